"""Keeps all of a bot's processes together within Discord's limits on logging in, whatever restarts them.

Discord takes one login every five seconds, and resets the token after 1,000 in a day. Each shard's counts.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from filelock import FileLock

from data.connection import Database
from data.errors import StorageError

log = logging.getLogger(__name__)

GAP_SECONDS = 5.5
"""The least time between two logins. The half second allows for the network."""
LATELY_SECONDS, MOST_DOUBLINGS = 300, 5
"""A shard's gap doubles with each of its logins that came this shortly before its last."""
DAY_SECONDS = 86_400
PLENTY, RATION = 700, 200
"""After PLENTY logins in a day, RATION more are spread over a day. So they never run out, and no wait is long."""
SOCKET_SECONDS = 45
"""The longest wait that a connection is trusted to outlast, since nothing reads from it meanwhile."""

_uncounted: list[tuple[float, int]] = []
"""The times and shards of this process's logins that could not be booked, as on a full disk."""


def next_moment(booked: list[tuple[float, int]], shard: int, now: float) -> float:
    """Return when a shard may log in, given the times and shards of the last day's logins, in order."""
    past = [(at, by) for at, by in booked if at <= now]  # the clock may have been set back
    if not past:
        return now
    moment = past[-1][0] + (DAY_SECONDS / RATION if len(booked) >= PLENTY else GAP_SECONDS)
    if own := [at for at, by in past if by == shard]:
        doublings = sum(at > own[-1] - LATELY_SECONDS for at in own[:-1])
        moment = max(moment, own[-1] + GAP_SECONDS * 2 ** min(doublings, MOST_DOUBLINGS))
    return max(now, moment)


def book(folder: Path, shard: int, now: Callable[[], float]) -> float:
    """Note a login in a file beside the shard locks and return 0, or else return the seconds until one is allowed."""
    file = folder / "logins"
    with FileLock(folder / "logging-in", timeout=10):
        booked, moment = [], now()
        for line in file.read_text("ascii", "replace").splitlines() if file.exists() else ():
            with contextlib.suppress(ValueError):
                at, by = line.split()
                booked.append((float(at), int(by)))
        booked = sorted(each for each in booked if abs(each[0] - moment) < DAY_SECONDS)
        if not (wait := next_moment(booked, shard, moment) - moment):
            file.write_text("".join(f"{at} {by}\n" for at, by in [*booked, (moment, shard)]))
    return wait


async def take_turn(folder: Path, now: Callable[[], float], shard: int) -> None:
    """Wait for a shard's turn to log in, among the processes that share a SQLite file."""
    await _wait_for_turn(partial(asyncio.to_thread, book, folder, shard, now), now, shard)


async def take_turn_in(db: Database, now: Callable[[], float], shard: int) -> None:
    """Wait for a shard's turn to log in, booking it in PostgreSQL so that every host sees it."""
    assert db.lease_holder is not None
    await _wait_for_turn(partial(db.lease_holder.book_login, shard, next_moment), now, shard)


async def _wait_for_turn(try_to_book: Callable[[], Awaitable[float]], now: Callable[[], float], shard: int) -> None:
    """Wait until a login is booked. None is booked ahead, because discord.py gives up on long waits and asks again."""
    waited = 0.0
    try:
        while waited <= SOCKET_SECONDS and (wait := await try_to_book()):
            if wait > 2 * GAP_SECONDS:
                log.warning("Waiting %d seconds to log in, since there have been many logins lately.", wait)
            await asyncio.sleep(wait)
            waited += wait
    except (OSError, StorageError) as error:
        log.warning("Cannot count this login. %s", error)
        await asyncio.sleep(wait := max(GAP_SECONDS, next_moment(_uncounted, shard, now()) - now()))
        if (waited := waited + wait) <= SOCKET_SECONDS:
            _uncounted[:] = [each for each in _uncounted if each[0] > now() - DAY_SECONDS] + [(now(), shard)]
    if waited > SOCKET_SECONDS:
        raise TimeoutError("The wait to log in is over, and it needs a new connection.")
