"""Keeps all of a bot's processes together within Discord's limits on logging in, whatever restarts them.

Discord takes one login every five seconds, and resets the token after 1,000 in a day. Each shard's counts.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

log = logging.getLogger(__name__)

GAP_SECONDS = 5
A_DAY, DAY_SECONDS = 900, 86_400


def reserve(folder: Path, shard: int, now: float) -> float:
    """Book the next free moment for a shard's login in a file beside the shard locks, and return it."""
    book = folder / "logins"
    with FileLock(folder / "logging-in", timeout=10):
        booked = []
        for line in book.read_text("ascii", "replace").splitlines() if book.exists() else ():
            with contextlib.suppress(ValueError):
                at, by = line.split()
                booked.append((float(at), int(by)))
        booked = sorted(each for each in booked if now - DAY_SECONDS < each[0] < now + DAY_SECONDS)
        moment = max([now, *(at + GAP_SECONDS for at, by in booked if by != shard)])
        if len(booked) >= A_DAY:
            moment = max(moment, booked[-A_DAY][0] + DAY_SECONDS)
        book.write_text("".join(f"{at} {by}\n" for at, by in [*booked, (moment, shard)]))
    return moment


async def take_turn(folder: Path, now: Callable[[], float], shard: int) -> None:
    try:
        wait = await asyncio.to_thread(reserve, folder, shard, now()) - now()
    except OSError as error:
        log.warning("Cannot count logins in %s (%s).", folder, error.strerror)
        wait = GAP_SECONDS
    if wait > 60:
        log.warning("Waiting %d minutes to log in, or Discord would reset the token.", wait // 60)
    await asyncio.sleep(max(0, wait))
