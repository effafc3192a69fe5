"""Which writes may run side by side, across all processes.

SQLite has one writer at a time, and the queries count on that: they read, decide and write. Here a write waits for just
those others that could touch its rows. Each process has one writer, and only a server's owner changes that server's
rows, so most writes need wait for nobody. A query that is not listed runs alone, which is always right.
"""

from collections.abc import Callable
from enum import IntEnum
from typing import Any

from bot.model.match import Match
from data.backend import Job

_DICE = int.from_bytes(b"Dice", "big") << 32
SCHEMA, LOGINS, EVERYTHING, PLAYERS = range(_DICE, _DICE + 4)
"""The keys of advisory locks. Whoever takes several takes them in this order."""


class Reach(IntEnum):
    SERVER = 1
    """Rows of the process's own servers and matches."""
    PLAYER = 2
    """Also rows that follow a player from server to server, or that all processes share."""
    ALL = 3
    """Any row, as an erasure does."""


_MODULES = {
    Reach.SERVER: "arena_threads arenas debts grades home matches moderation names recounts resets schedules "
    "tournaments voiding",
    Reach.PLAYER: "daily guilds puzzles registrations sitters",
}
_REACHES = {f"data.{module}": reach for reach, modules in _MODULES.items() for module in modules.split()}

TAKE = {
    Reach.SERVER: f"SELECT pg_advisory_xact_lock_shared({EVERYTHING})",
    Reach.PLAYER: f"SELECT pg_advisory_xact_lock_shared({EVERYTHING}), pg_advisory_xact_lock({PLAYERS})",
    Reach.ALL: f"SELECT pg_advisory_xact_lock({EVERYTHING})",
}


def reach_of(job: Job[Any], covers: Callable[[int], bool]) -> Reach:
    """`covers` says whether a server is this process's."""
    if any(isinstance(each, Match) and each.scope and not covers(each.scope) for each in job.args):
        return Reach.ALL
    return _REACHES.get(getattr(job.query, "__module__", ""), Reach.ALL)
