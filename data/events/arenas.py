"""Stores arenas. They are never cached: every change reads and writes within one transaction."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Any

from bot.model.arena import Arena, Comeback, Format, Pairing, PairingResult, Player, in_order, scored
from bot.model.match import Match, Place
from data.errors import Conflict
from data.events.revisions import revise
from data.lock_scope import writes_server_rows
from data.servers import guilds

_PLAYER = ", ".join(Player._fields)
_PAIRINGS = "SELECT match_id, first_entry, second_entry, game, paired_at, channel_id, called FROM arena_pairings"


def format_row(played_as: Format) -> tuple[str, int, int]:
    return " ".join(played_as.games), int(played_as.house), played_as.minutes


def format_of(games: str, house: int, minutes: int) -> Format:
    return Format(tuple(games.split()), bool(house), minutes)


@writes_server_rows
def create(db: Connection, arena: Arena, night: float | None = None) -> None:
    """Store a new arena. Raises Conflict if its channel has one that is not over."""
    guilds.note_in_use(db, arena.place.guild_id)
    if going_on(db, arena.place.channel_id):
        raise Conflict
    db.execute(
        "INSERT INTO arenas VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'waiting', 0, 0, 0, 0, ?, 0)",
        (arena.id, *arena.place, *format_row(arena.format), arena.host_id, arena.starts_at, arena.role_id, night),
    )
    change(db, arena.id, lambda _empty: arena)


def load(db: Connection, arena_id: int) -> Arena | None:
    key = (arena_id,)
    row = db.execute(
        "SELECT guild_id, channel_id, message_id, games, house, minutes, host_id, starts_at, role_id, phase, ends_at,"
        " podium_id, revision, shown FROM arenas WHERE id = ?",
        key,
    ).fetchone()
    if row is None:
        return None
    host_id, starts_at, role_id, phase, ends_at, podium_id, revision, shown = row[6:]
    players = db.execute(f"SELECT {_PLAYER} FROM arena_players WHERE arena_id = ? ORDER BY entry", key)
    pairings = db.execute(f"{_PAIRINGS} WHERE arena_id = ? ORDER BY paired_at, match_id", key)
    results = db.execute("SELECT winner, loser, thrown FROM arena_results WHERE arena_id = ?", key).fetchall()
    return Arena(
        id=arena_id,
        place=Place(*row[:3]),
        format=format_of(*row[3:6]),
        host_id=host_id,
        starts_at=starts_at,
        role_id=role_id,
        phase=phase,
        ends_at=ends_at,
        players=tuple(map(Player._make, players)),
        pairings=tuple(map(_pairing, pairings)),
        gifts=frozenset((winner, loser) for winner, loser, thrown in results if thrown),
        meetings=tuple(sorted(in_order(winner, loser) for winner, loser, _thrown in results)),
        podium_id=podium_id,
        revision=revision,
        shown=shown,
    )


def going_on(db: Connection, channel_id: int) -> Arena | None:
    """Load the channel's arena that is not over, if there is one."""
    query = "SELECT id FROM arenas WHERE channel_id = ? AND phase IN ('waiting', 'running', 'overtime')"
    row = db.execute(query, (channel_id,)).fetchone()
    return load(db, row[0]) if row else None


def latest(db: Connection, channel_id: int) -> Arena | None:
    """Load the channel's current arena, or else the last that finished there."""
    query = "SELECT id FROM arenas WHERE channel_id = ? AND phase = 'finished' ORDER BY starts_at DESC LIMIT 1"
    row = db.execute(query, (channel_id,)).fetchone()
    return going_on(db, channel_id) or (load(db, row[0]) if row else None)


def is_pairing_players_of(db: Connection, match: Match) -> bool:
    """Whether a match was played in a running arena's channel or threads, by one of that arena's players."""
    players = db.execute(
        "SELECT user_id FROM arena_players WHERE arena_id IN (SELECT id FROM arenas WHERE closed = 0"
        " AND phase IN ('running', 'overtime')"
        " AND (channel_id = :channel OR id IN (SELECT arena_id FROM arena_threads WHERE thread_id = :channel)))",
        {"channel": match.place.channel_id},
    )
    return any(match.seat_of(user_id) is not None for (user_id,) in players.fetchall())


def unclosed(db: Connection) -> dict[int, Place]:
    """Return, by id, the place of each arena that is running or has still to be tidied up."""
    rows = db.execute("SELECT id, guild_id, channel_id FROM arenas WHERE closed = 0")
    return {arena_id: Place(*place) for arena_id, *place in rows}


@writes_server_rows
def change(db: Connection, arena_id: int, edit: Callable[[Arena], Arena]) -> Arena:
    """Apply an edit to the stored arena. Any change raises its revision, so that its standings are shown again."""
    return revise(load(db, arena_id), edit, partial(_store, db))


def _store(db: Connection, before: Arena, after: Arena) -> None:
    db.execute(
        "UPDATE arenas SET phase = ?, ends_at = ?, revision = ? WHERE id = ?",
        (after.phase, after.ends_at, after.revision, after.id),
    )
    for entry, player in enumerate(after.players):
        if (player,) != before.players[entry : entry + 1]:
            db.execute("DELETE FROM arena_players WHERE arena_id = ? AND entry = ?", (after.id, entry))
            db.execute(
                f"INSERT INTO arena_players (arena_id, entry, {_PLAYER}) VALUES (?, ?{', ?' * len(player)})",
                (after.id, entry, *player[:3], int(player.paused), *player[4:]),
            )
    for pairing in set(before.pairings) - set(after.pairings):
        db.execute("DELETE FROM arena_pairings WHERE match_id = ?", (pairing.match_id,))
    for match_id, entries, game, paired_at, channel_id, called in set(after.pairings) - set(before.pairings):
        db.execute(
            "INSERT INTO arena_pairings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (match_id, after.id, *entries, game, paired_at, channel_id, int(called)),
        )


def check_seats(db: Connection, match: Match) -> None:
    """Raise Conflict if a new match is an arena's and one of its players has just asked to be forgotten."""
    if db.execute(
        "SELECT 1 FROM arena_pairings JOIN arena_players USING (arena_id)"
        " WHERE match_id = ? AND entry IN (first_entry, second_entry) AND user_id < 0",
        (match.id,),
    ).fetchone():
        raise Conflict


def not_in_play(db: Connection, arena_id: int) -> list[Pairing]:
    """List the pairings that have a channel, but whose match is not live in it."""
    rows = db.execute(
        f"{_PAIRINGS} WHERE arena_id = ? AND channel_id != 0 AND NOT EXISTS (SELECT 1 FROM live"
        " WHERE live.channel_id = arena_pairings.channel_id AND live.match_id = arena_pairings.match_id)",
        (arena_id,),
    )
    return [*map(_pairing, rows)]


@writes_server_rows
def score(db: Connection, arena_id: int, pairing: Pairing, outcome: PairingResult, now: float) -> None:
    """Apply a match's result to its arena, and keep it for the search for the greatest comeback."""
    arena = change(db, arena_id, lambda stored: scored(stored, pairing.match_id, outcome, now))
    if outcome.winner is not None and not arena.over:
        winner, loser = pairing.entries[outcome.winner], pairing.entries[1 - outcome.winner]
        db.execute(
            "INSERT INTO arena_results (match_id, arena_id, game, winner, loser, thrown) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (match_id) DO NOTHING",
            (pairing.match_id, arena_id, pairing.game, winner, loser, int(outcome.thrown)),
        )


@writes_server_rows
def unseat(db: Connection, arena_id: int, pairing: Pairing, now: float) -> None:
    """Take the channel away from a pairing that has no readable match, so that it waits for another.

    If its match did begin, that id cannot be used again, and the pairing is dropped.
    """
    key = (pairing.match_id,)
    if any(
        db.execute(f"SELECT 1 FROM {table} WHERE match_id = ?", key).fetchone() for table in ("matches", "unreadable")
    ):
        score(db, arena_id, pairing, PairingResult(), now)
    else:
        change(db, arena_id, lambda stored: stored.with_pairing(pairing._replace(channel_id=0)))


@writes_server_rows
def note_called(db: Connection, match_id: int) -> None:
    """Record that a pairing's players have been pinged."""
    db.execute("UPDATE arena_pairings SET called = 1 WHERE match_id = ?", (match_id,))


@writes_server_rows
def attach(db: Connection, arena_id: int, message_id: int) -> None:
    db.execute("UPDATE arenas SET message_id = ? WHERE id = ?", (message_id, arena_id))


@writes_server_rows
def note_shown(db: Connection, arena_id: int, revision: int) -> None:
    db.execute("UPDATE arenas SET shown = ? WHERE id = ?", (revision, arena_id))


@writes_server_rows
def note_podium(db: Connection, arena_id: int, message_id: int) -> None:
    db.execute("UPDATE arenas SET podium_id = ? WHERE id = ?", (message_id, arena_id))


@writes_server_rows
def close(db: Connection, arena_id: int) -> None:
    """Mark an arena as tidied up, and delete its threads and pairings."""
    db.execute("UPDATE arenas SET closed = 1 WHERE id = ?", (arena_id,))
    for table in ("arena_threads", "arena_pairings"):
        db.execute(f"DELETE FROM {table} WHERE arena_id = ?", (arena_id,))


def unweighed(db: Connection, arena_id: int) -> list[int]:
    """List the arena's matches whose winner's lowest chance has not been worked out yet."""
    rows = db.execute("SELECT match_id FROM arena_results WHERE arena_id = ? AND lowest_chance IS NULL", (arena_id,))
    return [match_id for (match_id,) in rows]


@writes_server_rows
def weigh(db: Connection, match_id: int, chance: float, exact: bool) -> None:
    """Store the lowest chance that a match's winner had."""
    values = (chance, int(exact), match_id)
    db.execute("UPDATE arena_results SET lowest_chance = ?, exact = ? WHERE match_id = ?", values)


def greatest_comeback(db: Connection, arena_id: int) -> Comeback | None:
    """Find the match that was won from the lowest chance, if any was won from behind."""
    row = db.execute(
        "SELECT match_id, game, winner, loser, lowest_chance, exact FROM arena_results"
        " WHERE arena_id = ? AND lowest_chance < 0.495 ORDER BY lowest_chance, match_id LIMIT 1",
        (arena_id,),
    ).fetchone()
    return Comeback(*row) if row else None


def trophies(db: Connection, guild_id: int, user_id: int) -> dict[int, int]:
    """Count, by place, how often a player has come first, second and third in a server."""
    rows = db.execute(
        "SELECT trophy, count(*) FROM arena_players JOIN arenas ON id = arena_id"
        " WHERE user_id = ? AND guild_id = ? AND trophy IS NOT NULL GROUP BY trophy ORDER BY trophy",
        (user_id, guild_id),
    )
    return dict(rows)


def _pairing(row: tuple[Any, ...]) -> Pairing:
    match_id, first, second, game, paired_at, channel_id, called = row
    return Pairing(match_id, (first, second), game, paired_at, channel_id, bool(called))
