"""Saving and loading matches. Ending one and counting its result are a single transaction."""

import time
from collections.abc import Mapping
from sqlite3 import Connection
from typing import NamedTuple

from data import belts, guilds, standings, tournaments
from data.errors import Conflict
from data.model import Match, decode, encode
from data.standings import Entry, Result

RATED_A_DAY = 5
COLUMNS = "match_id, guild_id, channel_id, message_id, revision, doc"


class Listing(NamedTuple):
    """All that is needed to run a live match's clock without loading it."""

    channel_id: int
    guild_id: int
    message_id: int
    phase: str


def listings(db: Connection) -> list[Listing]:
    return [Listing(*row) for row in db.execute("SELECT channel_id, guild_id, message_id, phase FROM live")]


def live(db: Connection, channel_id: int) -> Match | None:
    row = db.execute(f"SELECT {COLUMNS} FROM live WHERE channel_id = ?", (channel_id,)).fetchone()
    return decode(row) if row else None


def ended(db: Connection, guild_id: int, match_id: int) -> Match | None:
    row = db.execute(
        f"SELECT {COLUMNS} FROM matches WHERE match_id = ? AND guild_id = ?", (match_id, guild_id)
    ).fetchone()
    return decode(row) if row else None


def save(db: Connection, match: Match, now: float, entries: Mapping[int, Entry]) -> Match:
    """Store a match's next revision and return it as stored. `entries` holds, by seat, the people of an ended match."""
    if match.revision == 1:
        _create(db, match)
    if not match.over:
        changed = db.execute(
            "UPDATE live SET revision = ?, phase = ?, doc = ? WHERE channel_id = ? AND match_id = ? AND revision = ?",
            (match.revision, match.phase, encode(match), match.channel_id, match.id, match.revision - 1),
        )
    else:
        changed = db.execute(
            "DELETE FROM live WHERE channel_id = ? AND match_id = ? AND revision = ?",
            (match.channel_id, match.id, match.revision - 1),
        )
    if not changed.rowcount:
        raise Conflict
    return _archive(db, match, now, entries) if match.over and match.play else match


def attach(db: Connection, match: Match) -> None:
    """Note which message is the board."""
    db.execute(
        f"UPDATE {'matches' if match.over else 'live'} SET message_id = ? WHERE channel_id = ? AND match_id = ?",
        (match.message_id, match.channel_id, match.id),
    )


def set_aside(db: Connection, channel_id: int) -> None:
    """Free a channel of a match that cannot be read. If it was a tournament's, that pairing is played again."""
    db.execute("INSERT INTO unreadable SELECT match_id, guild_id, doc FROM live WHERE channel_id = ?", (channel_id,))
    db.execute("DELETE FROM bouts WHERE match_id = (SELECT match_id FROM live WHERE channel_id = ?)", (channel_id,))
    db.execute("DELETE FROM live WHERE channel_id = ?", (channel_id,))


def _create(db: Connection, match: Match) -> None:
    """Take the channel with an empty revision 0, which `save` then moves on from."""
    guilds.note_present(db, match.guild_id)
    db.execute(
        "INSERT OR IGNORE INTO live VALUES (?, ?, ?, 0, 0, '', '')", (match.channel_id, match.guild_id, match.id)
    )
    if match.tournament:
        tournaments.begin_bout(db, match)


def _archive(db: Connection, match: Match, now: float, entries: Mapping[int, Entry]) -> Match:
    kind = match.kind if match.phase == "finished" else None
    match = match._replace(title=belts.at_stake(db, match, now) if kind else None)
    day = time.strftime("%Y-%m-%d", time.gmtime(now))
    rated = kind == "people" and _rated_so_far(db, match, day) < RATED_A_DAY
    seq = db.execute(
        f"INSERT INTO matches ({COLUMNS}, game, kind, title, ended_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*match[:5], encode(match), match.game, kind, bool(match.title), now),
    ).lastrowid
    db.executemany(
        "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(seq, seat, match.guild_id, kind, day if rated else None, *entry) for seat, entry in entries.items()],
    )
    db.executemany(
        "INSERT INTO names VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name WHERE name != excluded.name",
        [(match.guild_id, seat.user_id, seat.name) for seat in match.seats if seat.user_id > 0],
    )
    if kind:
        standings.count(
            db, Result(match.guild_id, match.game, kind, now, bool(match.title), rated, [*entries.values()])
        )
    if match.tournament:
        tournaments.end_bout(db, match)
    return match


def _rated_so_far(db: Connection, match: Match, day: str) -> int:
    """That day's rated matches, of any game, between exactly these players."""
    lineups = db.execute(
        "SELECT group_concat(others.user_id) FROM seats AS mine INDEXED BY seats_rated JOIN seats AS others USING (seq)"
        " WHERE mine.user_id = ? AND mine.guild_id = ? AND mine.rated_day = ? GROUP BY seq",
        (match.seats[0].user_id, match.guild_id, day),
    )
    players = {str(seat.user_id) for seat in match.seats}
    return sum(set(lineup.split(",")) == players for (lineup,) in lineups)
