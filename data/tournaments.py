"""Stored tournaments. They are never cached: every change reads and writes within one transaction."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Literal, NamedTuple

from data import guilds
from data.errors import Conflict
from data.model import Match
from data.standings import ALL_TIME


class Entrant(NamedTuple):
    user_id: int
    name: str


class Bout(NamedTuple):
    match_id: int | None = None
    channel_id: int | None = None
    winner: int | None = None
    """0 for the better seed, 1 for the other."""
    walkover: bool = False


class Tournament(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    message_id: int
    game: str
    house: bool
    host_id: int
    phase: Literal["signup", "running", "finished", "cancelled"]
    touched_at: float
    champion_id: int | None
    entrants: tuple[Entrant, ...]
    """In the order of signing up and, once running, of seeding."""
    bouts: dict[int, Bout]
    """By slot."""

    @property
    def over(self) -> bool:
        return self.phase in ("finished", "cancelled")


def create(
    db: Connection, guild_id: int, channel_id: int, game: str, house: bool, host: Entrant, now: float
) -> Tournament:
    guilds.note_present(db, guild_id)
    created = db.execute(
        "INSERT OR IGNORE INTO tournaments (guild_id, channel_id, game, house, host_id, phase, touched_at)"
        " VALUES (?, ?, ?, ?, ?, 'signup', ?)",
        (guild_id, channel_id, game, house, host.user_id, now),
    )
    if not created.rowcount or not created.lastrowid:
        raise Conflict
    return change(db, created.lastrowid, lambda tournament: tournament._replace(entrants=(host,)))


def load(db: Connection, tournament_id: int) -> Tournament | None:
    key = (tournament_id,)
    row = db.execute(f"SELECT {', '.join(Tournament._fields[:-2])} FROM tournaments WHERE id = ?", key).fetchone()
    if row is None:
        return None
    entrants = db.execute("SELECT user_id, name FROM entrants WHERE tournament_id = ? ORDER BY place", key)
    bouts = db.execute("SELECT slot, match_id, channel_id, winner, walkover FROM bouts WHERE tournament_id = ?", key)
    return Tournament._make((*row, tuple(map(Entrant._make, entrants)), {slot: Bout(*bout) for slot, *bout in bouts}))


def latest(db: Connection, channel_id: int) -> Tournament | None:
    return load(db, db.execute("SELECT max(id) FROM tournaments WHERE channel_id = ?", (channel_id,)).fetchone()[0])


def unfinished(db: Connection) -> list[tuple[int, int, int]]:
    """Each as its id, server and channel."""
    return db.execute(
        "SELECT id, guild_id, channel_id FROM tournaments WHERE phase IN ('signup', 'running')"
    ).fetchall()


def change(db: Connection, tournament_id: int, edit: Callable[[Tournament], Tournament]) -> Tournament:
    """Apply an edit to the stored tournament. An edit may add bouts, but not alter them."""
    before = load(db, tournament_id)
    if before is None:
        raise Conflict
    after = edit(before)
    if after == before:
        return after
    db.execute(
        "UPDATE tournaments SET message_id = :message_id, host_id = :host_id, phase = :phase,"
        " touched_at = :touched_at, champion_id = :champion_id WHERE id = :id",
        after._asdict(),
    )
    db.execute("DELETE FROM entrants WHERE tournament_id = ?", (after.id,))
    db.executemany(
        "INSERT INTO entrants VALUES (?, ?, ?, ?)",
        [(after.id, *entrant, place) for place, entrant in enumerate(after.entrants)],
    )
    db.executemany(
        "INSERT OR IGNORE INTO bouts VALUES (?, ?, ?, ?, ?, ?)",
        [(after.id, slot, *bout) for slot, bout in after.bouts.items()],
    )
    return after


def ratings(db: Connection, tournament: Tournament) -> dict[int, float]:
    """The ratings of those entrants who have played the tournament's game."""
    rows = db.execute(
        "SELECT user_id, mu FROM entrants JOIN standings USING (user_id)"
        " WHERE guild_id = ? AND period = ? AND game = ? AND tournament_id = ?",
        (tournament.guild_id, ALL_TIME, tournament.game, tournament.id),
    )
    return dict(rows)


def begin_bout(db: Connection, match: Match) -> None:
    """Refused if the pairing has begun already, or the tournament or its entrants have changed since it was read."""
    tournament = load(db, match.tournament)
    if tournament is None or tournament.phase != "running" or match.slot in tournament.bouts:
        raise Conflict
    if not {seat.user_id for seat in match.seats} <= {entrant.user_id for entrant in tournament.entrants}:
        raise Conflict
    db.execute(
        "INSERT INTO bouts (tournament_id, slot, match_id, channel_id) VALUES (?, ?, ?, ?)",
        (match.tournament, match.slot, match.id, match.channel_id),
    )


def end_bout(db: Connection, match: Match) -> None:
    """Without a result the better seed, in seat 0, goes through, unless they alone were missing turns."""
    winner = match.winners[0] if match.winners else int(bool(match.seats[0].missed) and not match.seats[1].missed)
    db.execute("UPDATE bouts SET winner = ?, walkover = ? WHERE match_id = ?", (winner, not match.winners, match.id))
