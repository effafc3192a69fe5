"""Saving and loading matches. Ending one, counting its result and owing its last board are a single transaction."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from bot.model import results
from bot.model.debt import Debt
from bot.model.match import Match, Place
from bot.model.results import RATED_A_DAY, Result
from bot.model.standing import day_of
from data import arenas, belts, changes, codec, debts, guilds, names, tournaments
from data.codec import COLUMNS
from data.errors import Conflict


class Listing(NamedTuple):
    """All that is needed to run a live match's clock without loading it."""

    place: Place
    phase: str
    shown: bool


def listings(db: Connection) -> list[Listing]:
    rows = db.execute("SELECT phase, shown = revision, guild_id, channel_id, message_id FROM live")
    return [Listing(Place(*place), phase, bool(shown)) for phase, shown, *place in rows]


def live(db: Connection, channel_id: int) -> Match | None:
    row = db.execute(f"SELECT {COLUMNS} FROM live WHERE channel_id = ?", (channel_id,)).fetchone()
    return codec.decode(row) if row else None


def ended(db: Connection, guild_id: int, match_id: int) -> Match | None:
    row = db.execute(
        f"SELECT {COLUMNS} FROM matches WHERE match_id = ? AND guild_id = ?", (match_id, guild_id)
    ).fetchone()
    return codec.decode(row) if row else None


def save(db: Connection, match: Match, now: float, beginning: bool = False) -> Match:
    """Store a match's next revision and return it as stored. Its `beginning` is when a belt can be put at stake."""
    if match.revision == 1:
        _create(db, match)
    key = (match.place.channel_id, match.id, match.revision - 1)
    if beginning:
        match = _billed(db, match, now)
    if not match.over:
        changed = db.execute(
            "UPDATE live SET revision = ?, phase = ?, doc = ? WHERE channel_id = ? AND match_id = ? AND revision = ?",
            (match.revision, match.phase, codec.document(match), *key),
        )
    else:
        changed = db.execute("DELETE FROM live WHERE channel_id = ? AND match_id = ? AND revision = ?", key)
    if not changed.rowcount:
        raise Conflict
    if match.over:
        debts.add(db, Debt("result", match.id, match.place, now))
        return _archive(db, match, now) if match.play else belts.note_dodge(db, match, now)
    return match


def attach(db: Connection, match: Match) -> None:
    """Note which message is the board."""
    values = (match.place.message_id, match.place.channel_id, match.id)
    for table in ("live", "matches"):
        db.execute(f"UPDATE {table} SET message_id = ? WHERE channel_id = ? AND match_id = ?", values)


def note_shown(db: Connection, boards: Iterable[tuple[int, int, int]]) -> None:
    """Each as its revision, channel and match."""
    db.executemany("UPDATE live SET shown = ? WHERE channel_id = ? AND match_id = ?", boards)


def set_aside(db: Connection, channel_id: int) -> None:
    """Free a channel of a match that cannot be read. If it was a tournament's, that pairing is played again."""
    db.execute("INSERT INTO unreadable SELECT match_id, guild_id, doc FROM live WHERE channel_id = ?", (channel_id,))
    db.execute("DELETE FROM bouts WHERE match_id = (SELECT match_id FROM live WHERE channel_id = ?)", (channel_id,))
    db.execute("DELETE FROM live WHERE channel_id = ?", (channel_id,))


def _create(db: Connection, match: Match) -> None:
    """Take the channel with an empty revision 0, which `save` then moves on from."""
    guilds.note_in_use(db, match.place.guild_id)
    db.execute(
        f"INSERT INTO live ({COLUMNS}, phase) VALUES (?, ?, ?, 0, 0, '', '') ON CONFLICT DO NOTHING",
        (match.id, match.place.guild_id, match.place.channel_id),
    )
    if match.tournament:
        tournaments.begin_fixture(db, match)
    arenas.check_seats(db, match)


def _billed(db: Connection, match: Match, now: float) -> Match:
    title = belts.at_stake(db, match, now)
    if title is None or belts.contested(db, match.place.guild_id, match.game):
        return match
    db.execute("UPDATE live SET belt = ? WHERE channel_id = ?", (match.game, match.place.channel_id))
    return match._replace(title=title)


def _archive(db: Connection, match: Match, now: float) -> Match:
    guild_id, entries = match.place.guild_id, results.entries(match)
    kind = match.kind if match.phase == "finished" and match.scope is not None else None
    # The belt is read again, as it may have lapsed or been reset during the match.
    title = belts.at_stake(db, match, now) if match.title and match.winners else None
    unrated = kind == "people" and _rated_so_far(db, match, day_of(now)) >= RATED_A_DAY
    rated = kind == "people" and not unrated
    match = match._replace(title=title, unrated=unrated)
    (seq,) = db.execute(
        f"INSERT INTO matches ({COLUMNS}, game, kind, title, ended_at, weighed)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1) RETURNING seq",
        (*codec.encode(match), match.game, kind, bool(title), now),
    ).fetchone()
    db.executemany(
        "INSERT INTO seats (seq, seat, guild_id, kind, rated_day, user_id, side, won, resigned, counted, cost, choices)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
        [(seq, seat, guild_id, kind, day_of(now) if rated else None, *entry) for seat, entry in entries.items()],
    )
    names.note(db, guild_id, match.seats)
    if kind:
        result = Result(match.game, kind, now, bool(title), rated, [*entries.values()], seq)
        match = match._replace(changes=changes.count(db, guild_id, result))
        db.execute("UPDATE matches SET doc = ? WHERE seq = ?", (codec.document(match), seq))
        db.execute("INSERT INTO ungraded VALUES (?)", (seq,))
    if match.tournament:
        tournaments.end_fixture(db, match)
    return match


def _rated_so_far(db: Connection, match: Match, day: str) -> int:
    """That day's rated matches since the last reset, of any game, between exactly these players."""
    guild_id = match.place.guild_id
    lineups = db.execute(
        "SELECT group_concat(others.user_id) FROM seats AS mine INDEXED BY seats_rated JOIN seats AS others USING (seq)"
        " WHERE mine.user_id = ? AND mine.guild_id = ? AND mine.rated_day = ? AND seq > ? GROUP BY seq",
        (match.seats[0].user_id, guild_id, day, guilds.reset_after(db, guild_id)),
    )
    players = {str(seat.user_id) for seat in match.seats}
    return sum(set(lineup.split(",")) == players for (lineup,) in lineups)
