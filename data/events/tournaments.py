"""Stores tournaments. They are never cached: every change reads and writes within one transaction."""

from collections.abc import Callable, Iterable
from functools import partial
from sqlite3 import Connection

from bot.model.match import Match, Place
from bot.model.standing import ALL_TIME
from bot.model.tournament import Entrant, Fixture, Plan, Tournament, after_match
from data.errors import Conflict
from data.events.revisions import revise
from data.lock_scope import writes_server_rows
from data.servers import guilds
from data.standings import seasons


@writes_server_rows
def create(db: Connection, place: Place, game: str, house: bool, host: Entrant, now: float, plan: Plan) -> Tournament:
    """Store a new tournament with its host signed up. Raises Conflict if the channel has one that is not over."""
    guilds.note_in_use(db, place.guild_id)
    created = db.execute(
        "INSERT INTO tournaments (guild_id, channel_id, game, house, host_id, phase, touched_at,"
        " target, doubling, starts_at)"
        " VALUES (?, ?, ?, ?, ?, 'signup', ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        (place.guild_id, place.channel_id, game, house, host.user_id, now, *plan),
    ).fetchone()
    if not created:
        raise Conflict
    return change(db, created[0], lambda tournament: tournament._replace(entrants=(host,)))


def load(db: Connection, tournament_id: int) -> Tournament | None:
    key = (tournament_id,)
    row = db.execute(
        "SELECT game, house, host_id, phase, touched_at, champion_id, stalls, revision, shown,"
        " target, doubling, starts_at, called_off, guild_id, channel_id, message_id FROM tournaments WHERE id = ?",
        key,
    ).fetchone()
    if row is None:
        return None
    game, house, host_id, phase, touched_at, champion_id, stalls, revision, shown, *rest = row
    target, doubling, starts_at, called_off, *place = rest
    entrants = db.execute("SELECT user_id, name FROM entrants WHERE tournament_id = ? ORDER BY place", key)
    fixtures = db.execute(
        "SELECT slot, match_id, channel_id, winner, walkover FROM bouts WHERE tournament_id = ? ORDER BY slot", key
    )
    return Tournament(
        id=tournament_id,
        place=Place(*place),
        game=game,
        house=bool(house),
        host_id=host_id,
        phase=phase,
        touched_at=touched_at,
        champion_id=champion_id,
        entrants=tuple(map(Entrant._make, entrants)),
        fixtures={slot: Fixture(*fixture) for slot, *fixture in fixtures},
        stalls=stalls,
        revision=revision,
        shown=shown,
        plan=Plan(target, bool(doubling), starts_at),
        called_off=called_off,
    )


def latest(db: Connection, channel_id: int) -> Tournament | None:
    return load(db, db.execute("SELECT max(id) FROM tournaments WHERE channel_id = ?", (channel_id,)).fetchone()[0])


def unsettled(db: Connection) -> dict[int, Place]:
    """Return, by id, the place of each tournament that is not over, or whose end has not been shown."""
    select = "SELECT id, guild_id, channel_id, message_id FROM tournaments"
    rows = db.execute(f"{select} WHERE phase IN ('signup', 'running') UNION {select} WHERE shown < revision")
    return {tournament_id: Place(*place) for tournament_id, *place in rows}


@writes_server_rows
def change(db: Connection, tournament_id: int, edit: Callable[[Tournament], Tournament]) -> Tournament:
    """Apply an edit to the stored tournament. Any change raises its revision, so that its bracket is shown again."""
    return revise(load(db, tournament_id), edit, partial(_store, db))


def _store(db: Connection, before: Tournament, after: Tournament) -> None:
    columns = ("host_id", "phase", "touched_at", "champion_id", "stalls", "revision", "called_off")
    db.execute(
        f"UPDATE tournaments SET {', '.join(f'{column} = ?' for column in columns)} WHERE id = ?",
        (*(getattr(after, column) for column in columns), after.id),
    )
    for table in ("entrants", "bouts"):
        db.execute(f"DELETE FROM {table} WHERE tournament_id = ?", (after.id,))
    db.executemany(
        "INSERT INTO entrants VALUES (?, ?, ?, ?)",
        [(after.id, *entrant, place) for place, entrant in enumerate(after.entrants)],
    )
    db.executemany(
        "INSERT INTO bouts VALUES (?, ?, ?, ?, ?, ?)",
        [(after.id, slot, *fixture) for slot, fixture in after.fixtures.items()],
    )


@writes_server_rows
def attach(db: Connection, tournament_id: int, message_id: int) -> None:
    db.execute("UPDATE tournaments SET message_id = ? WHERE id = ?", (message_id, tournament_id))


@writes_server_rows
def note_shown(db: Connection, tournament_id: int, revision: int) -> None:
    db.execute("UPDATE tournaments SET shown = ? WHERE id = ?", (revision, tournament_id))


def ratings(db: Connection, tournament: Tournament) -> dict[int, float]:
    """Return, by user, the ratings of the entrants who have played the tournament's game."""
    guild_id = tournament.place.guild_id
    rows = db.execute(
        "SELECT user_id, mu FROM entrants JOIN standings USING (user_id)"
        " WHERE guild_id = ? AND period = ? AND game = ? AND tournament_id = ?",
        (guild_id, seasons.current(db, guild_id).stored(ALL_TIME), tournament.game, tournament.id),
    )
    return dict(rows)


def unused(db: Connection, channel_ids: Iterable[int]) -> list[int]:
    """Return those of these channels in which no tournament match is or was played."""
    query = "SELECT 1 FROM bouts WHERE channel_id = ?"
    return [channel_id for channel_id in channel_ids if not db.execute(query, (channel_id,)).fetchone()]


def begin_fixture(db: Connection, match: Match) -> None:
    """Record that a tournament's match has begun.

    Raises Conflict if its slot has begun already, the tournament is not running, or a player is no longer entered.
    """

    def begun(tournament: Tournament) -> Tournament:
        entered = {seat.user_id for seat in match.seats} <= {entrant.user_id for entrant in tournament.entrants}
        if tournament.phase != "running" or match.slot in tournament.fixtures or not entered:
            raise Conflict
        fixture = Fixture(match.id, match.place.channel_id)
        return tournament._replace(fixtures=tournament.fixtures | {match.slot: fixture})

    change(db, match.tournament, begun)


def end_fixture(db: Connection, match: Match) -> None:
    change(db, match.tournament, lambda tournament: after_match(tournament, match))
