"""Saves and loads matches. One transaction ends a match, counts its result and queues its last board."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from bot.model import results
from bot.model.match import Match
from bot.model.outbox import OutboxItem
from bot.model.personal import NO_SERVER
from bot.model.results import RATED_A_DAY, Result
from bot.model.standing import day_of
from data.errors import Conflict
from data.events import arenas, tournaments
from data.lock_scope import writes_server_rows
from data.matches import codec, crowds, invitations, open_matches, scouting
from data.matches.codec import COLUMNS
from data.servers import activity, guilds, outbox
from data.standings import belts, changes, names
from data.wrestlers import careers, lockers


class NoRoom(Exception):
    """The person has as many matches open as anyone may, and nothing was changed."""


class LiveSummary(NamedTuple):
    """What is needed to run a live match's clock without loading the match."""

    table: int
    guild_id: int
    phase: str
    turn_seconds: int
    """The time for a turn, or 0 to use the server's setting."""
    starts_at: float
    """When a lobby begins by itself, or 0."""
    time_used: int
    """The seconds of the current turn that are known to have passed."""
    overdue_at: float | None
    shown: bool


def live_summaries(db: Connection) -> list[LiveSummary]:
    rows = db.execute(
        "SELECT channel_id, guild_id, phase, turn_seconds, starts_at, time_used,"
        " CASE WHEN overdue_revision = revision THEN overdue_at END, shown, revision FROM live"
    )
    return [LiveSummary._make([*values, shown == revision]) for *values, shown, revision in rows]


def counts(db: Connection) -> tuple[int, int]:
    """Count the live matches, and those that were set aside as unreadable."""
    playing, unreadable = db.execute("SELECT (SELECT count(*) FROM live), (SELECT count(*) FROM unreadable)").fetchone()
    return playing, unreadable


def live(db: Connection, table: int) -> Match | None:
    """Load the match that is going on at a table, if there is one."""
    row = db.execute(f"SELECT {COLUMNS}, language FROM live WHERE channel_id = ?", (table,)).fetchone()
    return codec.decode(row[:-1])._replace(language=row[-1]) if row else None


def ended(db: Connection, guild_id: int, match_id: int) -> Match | None:
    """Load a match that has ended, if it belongs to this server or to none."""
    row = db.execute(
        f"SELECT {COLUMNS} FROM matches WHERE match_id = ? AND guild_id IN (?, ?)", (match_id, guild_id, NO_SERVER)
    ).fetchone()
    return codec.decode(row) if row else None


@writes_server_rows
def save(
    db: Connection, match: Match, now: float, beginning: bool = False, newcomer: int = 0, same_turn: bool = False
) -> Match:
    """Store a match's next revision and return it as stored. Raises Conflict unless it follows the stored revision.

    `beginning` says that play starts with this save, which is when a belt can be put at stake. A `newcomer` is someone
    who takes a seat by this save. NoRoom is raised if they have too many matches open. A change within the
    `same_turn`, such as a cheer or a secret pick, leaves that turn's start and its time used as they are.
    """
    if newcomer and not open_matches.has_room(db, newcomer):
        raise NoRoom
    if match.revision == 1:
        _create(db, match)
    elif newcomer and match.by_invitation:
        invitations.accept(db, match.id, newcomer)
    key = (match.table, match.id, match.revision - 1)
    if beginning:
        match = lockers.dressed(db, scouting.frozen_into(db, _with_belt_at_stake(db, match, now)))
    if not match.over:
        new_turn, since = ("", ()) if same_turn else (", changed_at = ?, time_used = 0", (now,))
        changed = db.execute(
            f"UPDATE live SET revision = ?, phase = ?, doc = ?{new_turn}"
            " WHERE channel_id = ? AND match_id = ? AND revision = ?",
            (match.revision, match.phase, codec.document(match), *since, *key),
        )
    else:
        changed = db.execute("DELETE FROM live WHERE channel_id = ? AND match_id = ? AND revision = ?", key)
    if not changed.rowcount:
        raise Conflict
    if match.over:
        if not match.by_token:  # no token outlives a restart, so storing such an outbox item would be of no use
            outbox.add(db, OutboxItem("result", match.id, match.place, now))
        return _archive(db, match, now) if match.play else belts.note_dodge(db, match, now)
    if beginning or match.play is None:
        open_matches.note(db, match)
        if match.by_token or match.turn_seconds:
            timing = (match.own_turn_seconds, match.sign_up.starts_at, match.table)
            db.execute("UPDATE live SET turn_seconds = ?, starts_at = ? WHERE channel_id = ?", timing)
    return match


@writes_server_rows
def save_in_new_place(db: Connection, match: Match, now: float) -> Match:
    """Save a private match that its player has reopened elsewhere, perhaps in another server and language."""
    db.execute(
        "UPDATE live SET guild_id = ?, language = ? WHERE channel_id = ?",
        (match.place.guild_id, match.language, match.table),
    )
    return save(db, match, now)


@writes_server_rows
def save_at_new_table(db: Connection, table: int, match: Match, now: float, newcomer: int) -> Match:
    """Save an accepted invitation as it moves from `table` to a channel. Raises Conflict if that channel is taken."""
    if not db.execute(
        "UPDATE live SET channel_id = :new, message_id = :message WHERE channel_id = :old"
        " AND NOT EXISTS (SELECT 1 FROM live WHERE channel_id = :new)",
        {"old": table, "new": match.table, "message": match.place.message_id},
    ).rowcount:
        raise Conflict
    return save(db, match, now, True, newcomer)


@writes_server_rows
def attach(db: Connection, match: Match) -> None:
    """Store the id of the message that is a match's board."""
    for name, where in (("live", match.table), ("matches", match.place.channel_id)):
        db.execute(
            f"UPDATE {name} SET message_id = ? WHERE channel_id = ? AND match_id = ?",
            (match.place.message_id, where, match.id),
        )


@writes_server_rows
def note_overdue(db: Connection, match: Match, deadline: float) -> None:
    """Store the deadline that the current turn has missed. It does nothing if the match has moved on."""
    db.execute(
        "UPDATE live SET overdue_at = ?, overdue_revision = revision WHERE channel_id = ? AND revision = ?",
        (deadline, match.table, match.revision),
    )


@writes_server_rows
def note_time_used(db: Connection, turns: Iterable[tuple[int, int]], unchanged_since: float) -> None:
    """Store how much of each turn has passed, given as (seconds, table).

    A turn that began after `unchanged_since` is skipped, because the figure may be the previous turn's.
    """
    db.executemany(
        "UPDATE live SET time_used = ? WHERE channel_id = ? AND (changed_at IS NULL OR changed_at <= ?)",
        [(*turn, unchanged_since) for turn in turns],
    )


def idle_outside(db: Connection, before: float) -> list[tuple[int, int, float | None]]:
    """List the matches in play that hold no channel and are not known to have changed since `before`.

    Each is its table, its revision, and when it last changed if that was stored.
    """
    return db.execute(
        "SELECT channel_id, revision, changed_at FROM live"
        " WHERE channel_id < 0 AND phase = 'playing' AND (changed_at IS NULL OR changed_at <= ?)",
        (before,),
    ).fetchall()


@writes_server_rows
def note_changed(db: Connection, table: int, now: float) -> None:
    """Start the idle time of a match that was stored without the time of its last change."""
    db.execute("UPDATE live SET changed_at = ? WHERE channel_id = ?", (now, table))


@writes_server_rows
def note_shown(db: Connection, boards: Iterable[tuple[int, int, int]]) -> None:
    """Store which revision each board is showing, given as (revision, table, match id)."""
    db.executemany("UPDATE live SET shown = ? WHERE channel_id = ? AND match_id = ?", boards)


@writes_server_rows
def set_aside(db: Connection, channel_id: int) -> None:
    """Free a channel of a match that cannot be read. If it was a tournament's, that pairing is played again."""
    db.execute("INSERT INTO unreadable SELECT match_id, guild_id, doc FROM live WHERE channel_id = ?", (channel_id,))
    db.execute("DELETE FROM bouts WHERE match_id = (SELECT match_id FROM live WHERE channel_id = ?)", (channel_id,))
    db.execute("DELETE FROM live WHERE channel_id = ?", (channel_id,))


def _create(db: Connection, match: Match) -> None:
    """Insert an empty revision 0 if the table is free. If it is not, the update in `save` then finds no row."""
    if match.scope is not None:
        guilds.note_in_use(db, match.scope)
    db.execute(
        f"INSERT INTO live ({COLUMNS}, phase, language) VALUES (?, ?, ?, 0, 0, '', '', ?) ON CONFLICT DO NOTHING",
        (match.id, match.place.guild_id, match.table, match.language),
    )
    if match.tournament:
        tournaments.begin_fixture(db, match)
    arenas.check_seats(db, match)


def _with_belt_at_stake(db: Connection, match: Match, now: float) -> Match:
    """Make a match a title match, if its players may play for the belt and no other match is for it."""
    title = belts.at_stake(db, match, now)
    if title is None or belts.contested(db, match.place.guild_id, match.game):
        return match
    db.execute("UPDATE live SET belt = ? WHERE channel_id = ?", (match.game, match.place.channel_id))
    return match._replace(title=title)


def _archive(db: Connection, match: Match, now: float) -> Match:
    """Store an ended match with its seats, count its result, and return it with what that changed.

    A match that counts for no server has a `kind` only in its seats, which is enough for its players' histories.
    """
    guild_id, entries = NO_SERVER if match.scope is None else match.scope, results.entries(match)
    played_as = match.kind if match.phase == "finished" and not match.game_rules.for_crowds else None
    kind = None if match.scope is None else played_as
    # The belt is read again, as it may have lapsed or been reset during the match.
    title = belts.at_stake(db, match, now) if match.title and match.winners else None
    unrated = kind == "people" and _rated_so_far(db, match, day_of(now)) >= RATED_A_DAY
    rated = kind == "people" and not unrated and results.can_be_rated(match)
    rated_days = {seat: day_of(now) for seat in entries if rated and seat not in match.sidelined}
    match = match._replace(title=title, unrated=unrated)
    (seq,) = db.execute(
        f"INSERT INTO matches ({COLUMNS}, game, kind, title, ended_at, weighed)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1) RETURNING seq",
        (*codec.encode(match), match.game, kind, bool(title), now),
    ).fetchone()
    db.executemany(
        "INSERT INTO seats (seq, seat, guild_id, kind, rated_day, user_id, side, won, resigned, counted, cost, choices)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
        [(seq, seat, guild_id, played_as, rated_days.get(seat), *entry) for seat, entry in entries.items()],
    )
    scouting.note(db, match)
    crowds.note_cheers(db, seq, match)
    careers.note(db, match)
    if match.scope is not None:
        names.note(db, guild_id, match.seats)
        if match.phase == "finished":
            activity.note(db, guild_id, match, now)
    if kind:
        sidelined = frozenset(match.seats[at].user_id for at in match.sidelined)
        result = Result(match.game, kind, now, bool(title), rated, [*entries.values()], seq, sidelined=sidelined)
        changed = changes.count(db, guild_id, result)
        if kind == "people" and len(match.seats) == 2 and match.winners and not title:
            changed = changed._replace(belt=belts.why_not_at_stake(db, match, now))
        match = match._replace(changes=changed)
        db.execute("UPDATE matches SET doc = ? WHERE seq = ?", (codec.document(match), seq))
        db.execute("INSERT INTO ungraded VALUES (?)", (seq,))
    if match.tournament:
        tournaments.end_fixture(db, match)
    return match


def _rated_so_far(db: Connection, match: Match, day: str) -> int:
    """Count that day's rated matches between exactly these players, in any game, since the last reset."""
    guild_id, users = match.place.guild_id, [seat.user_id for seat in match.seats]
    rows = db.execute(
        "SELECT seq, others.user_id FROM seats AS mine INDEXED BY seats_rated JOIN seats AS others USING (seq)"
        f" WHERE mine.user_id IN ({','.join('?' * len(users))})"
        " AND mine.guild_id = ? AND mine.rated_day = ? AND seq > ?",
        (*users, guild_id, day, guilds.reset_after(db, guild_id)),
    )
    lineups: dict[int, set[int]] = {}
    for seq, user_id in rows:
        lineups.setdefault(seq, set()).add(user_id)
    return list(lineups.values()).count(set(users))
