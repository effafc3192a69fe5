"""Counts a season's standings again while play goes on, as after a match is voided.

The matches are replayed from snapshots, which hold nobody up. The rows that come out differently are then written a
few at a time. Each of those transactions first replays a few matches that have ended meanwhile, and adds their rows to
the list, so that the last leaves all as a rebuild would. Grades are plain sums, which voiding corrects by itself.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import islice, permutations
from operator import attrgetter
from sqlite3 import Connection
from typing import Any

from bot.model.ledger import pages_of
from data.lock_scope import writes_server_rows
from data.standings import belts, season_trophies, seasons, standings
from data.standings.disk_backed import DiskBackedDict, DiskBackedKeys, DiskBackedLedger, Key
from data.standings.seasons import Season
from data.standings.standings import HEAD_TO_HEAD_KEY, HEAD_TO_HEAD_NAMES, RESULT_NAMES, STANDING_KEY

Snapshots = Callable[[], AbstractContextManager[Connection]]

PART = 5000
"""How many matches or rows are read from one snapshot."""
BATCH = 50
"""How many rows one transaction writes."""
LATE_RESULTS = 3
"""How many of the matches that have ended meanwhile one transaction replays."""


class Outdated(Exception):
    """The recount must start again, because a voiding or an erasure has happened since it began."""


@dataclass(slots=True)
class Recount:
    """A recount in progress: the right totals, and which stored rows differ from them."""

    guild_id: int
    ticket: int
    ledger: DiskBackedLedger = field(default_factory=DiskBackedLedger)
    seq: int = 0
    """The `seq` of the last match in the ledger."""
    keys: DiskBackedKeys = field(default_factory=DiskBackedKeys)
    """The keys of the rows to write. Each head-to-head comes after the standings that it refers to."""

    def close(self) -> None:
        """Delete its files now, in the caller's thread, and not in whichever drops it last."""
        for file in (self.ledger.standings.file, self.ledger.head_to_heads.file, self.keys.file):
            file.close()


def request(db: Connection, season: Season) -> None:
    """Ask for a recount. The new ticket makes any recount of that season that is under way outdated."""
    db.execute(
        "INSERT INTO recounts VALUES (?, ?, ?) ON CONFLICT (guild_id, season) DO UPDATE SET ticket = excluded.ticket",
        (season.guild_id, season.number, secrets.randbits(60)),
    )


def requested(db: Connection) -> dict[int, int]:
    """Return the ticket of each server that is waiting for a recount. If it has several, the latest season's."""
    return dict(db.execute("SELECT guild_id, ticket FROM recounts ORDER BY season"))


def prepare(snapshot: Snapshots, recount: Recount, give_way: Callable[[], None]) -> Iterator[bool]:
    """Replay a season's matches and find the stored rows that differ. It only reads, but can take many minutes.

    It yields True after each part, when it has no snapshot open.
    """
    replayed = PART
    while replayed == PART:
        with snapshot() as db:
            season, replayed = _season_to_count(db, recount.guild_id, recount.ticket), 0
            for result in islice(standings.replay(db, season, recount.ledger, recount.seq), PART):
                recount.seq, replayed = result.seq, replayed + 1
                give_way()
        yield True
    tables: list[tuple[str, list[str], list[str], DiskBackedDict[Any]]] = [
        ("standings", STANDING_KEY, RESULT_NAMES, recount.ledger.standings),
        ("pairings", HEAD_TO_HEAD_KEY, HEAD_TO_HEAD_NAMES, recount.ledger.head_to_heads),
    ]
    for table, key_names, names, recounted in tables:
        figures_of = attrgetter(*names)
        for part in _stored(snapshot, season, table, key_names, names):
            for key, figures in part:
                give_way()
                if (right := recounted.tick_off(key)) is None or figures_of(right) != figures:
                    recount.keys.extend([key])
            yield True
        recount.keys.extend(recounted.not_ticked_off())


def _stored(
    snapshot: Snapshots, season: Season, table: str, key: list[str], names: list[str]
) -> Iterator[Iterator[tuple[Key, Key]]]:
    """Read a season's rows from a table, and yield them a part at a time, each row as its key and its figures."""
    order, last = ", ".join(key), ("", "", 0, 0)[: len(key)]
    query = (
        f"SELECT {order}, {', '.join(names)} FROM {table} WHERE guild_id = ?"
        f" AND ({order}) > ({', '.join('?' * len(key))}) ORDER BY {order} LIMIT {PART}"
    )
    while True:
        with snapshot() as db:
            rows = db.execute(query, (season.guild_id, *last)).fetchall()
        if not rows:
            return
        last = rows[-1][: len(key)]
        yield (((period, *row[1 : len(key)]), row[len(key) :]) for row in rows if (period := season.period_of(row[0])))


@writes_server_rows
def write_some(db: Connection, recount: Recount, start: int) -> int | None:
    """Write the next batch of corrected rows, and return the next `start`, or None when done. It is safe to repeat."""
    season, ledger = _season_to_count(db, recount.guild_id, recount.ticket), recount.ledger
    late = 0
    for result in islice(standings.replay(db, season, ledger, recount.seq), LATE_RESULTS):
        late += 1
        users, pages = [entry.user_id for entry in result.entries], pages_of(result.game, result.ended_at)
        recount.seq = result.seq
        recount.keys.extend((*page, user) for page in pages for user in users)
        recount.keys.extend((*page, *pair) for page in pages for pair in permutations(users, 2))
    if late == LATE_RESULTS:  # there may be more, and the ledger must not be written while it is behind
        return start
    keys = recount.keys.part(start, BATCH)
    rows = [(key, ledger.standings[key]) for key in keys if key in ledger.standings]
    standings.store_standings(db, season, rows, RESULT_NAMES)
    standings.store_head_to_heads(
        db, season, [(key, ledger.head_to_heads[key]) for key in keys if key in ledger.head_to_heads]
    )
    for key in keys:
        if key not in ledger.standings and key not in ledger.head_to_heads:
            table, names = (
                ("standings", STANDING_KEY) if len(key) == len(STANDING_KEY) else ("pairings", HEAD_TO_HEAD_KEY)
            )
            where = " AND ".join(f"{name} = ?" for name in names)
            values = season.guild_id, season.stored(key[0]), *key[1:]
            db.execute(f"DELETE FROM {table} WHERE guild_id = ? AND {where}", values)
    ledger.spill()
    if recount.keys.part(start + BATCH, 1):
        return start + BATCH
    belts.replace_all(db, season, ledger.belts)
    season_trophies.award(db, season)
    db.execute("DELETE FROM recounts WHERE guild_id = ? AND season = ?", (season.guild_id, season.number))
    return None


def _season_to_count(db: Connection, guild_id: int, ticket: int) -> Season:
    """Return the season that a ticket is for. Raises Outdated if it was replaced, or a player there is being erased."""
    row = db.execute("SELECT season FROM recounts WHERE guild_id = ? AND ticket = ?", (guild_id, ticket)).fetchone()
    erasing = db.execute(
        "SELECT 1 FROM erasures WHERE (SELECT 1 FROM names WHERE guild_id = ? AND user_id = erasures.user_id) = 1",
        (guild_id,),
    ).fetchone()
    if erasing or row is None:
        raise Outdated
    return seasons.numbered(db, guild_id, row[0])
