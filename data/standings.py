"""Stored standings and belts. They are a running total of the stored matches, and can be rebuilt from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from itertools import groupby
from operator import attrgetter
from sqlite3 import Connection

from bot.model import belt
from bot.model.results import Entry, Grade, Result
from bot.model.standing import ALL_GAMES, ALL_TIME, Ledger, Standing, enter, enter_grade, month_of
from data import belts, guilds

_NAMES = [field.name for field in fields(Standing)]
COLUMNS = ", ".join(_NAMES)
_values = attrgetter(*_NAMES)


def count(db: Connection, guild_id: int, result: Result) -> None:
    with editing(db, guild_id, result.game, result.ended_at, [entry.user_id for entry in result.entries]) as ledger:
        _enter(db, guild_id, ledger, result)


@contextmanager
def editing(db: Connection, guild_id: int, game: str, ended_at: float, users: Sequence[int]) -> Iterator[Ledger]:
    """The standings that one match bears on, stored again afterwards."""
    rows = db.execute(
        f"SELECT period, game, user_id, {COLUMNS} FROM standings"
        f" WHERE guild_id = ? AND period IN (?, ?) AND game IN (?, ?) AND user_id IN ({','.join('?' * len(users))})",
        (guild_id, ALL_TIME, month_of(ended_at), ALL_GAMES, game, *users),
    )
    ledger: Ledger = defaultdict(Standing, {row[:3]: Standing(*row[3:]) for row in rows})
    yield ledger
    _store(db, guild_id, ledger)


def reset(db: Connection, guild_id: int) -> None:
    """Start the leaderboards and belts afresh. The matches stay."""
    guilds.note_in_use(db, guild_id)
    db.execute(
        "UPDATE guilds SET reset_after = (SELECT coalesce(max(seq), 0) FROM matches) WHERE guild_id = ?", (guild_id,)
    )
    rows = db.execute(
        f"SELECT period, game, user_id, {COLUMNS} FROM standings"
        " WHERE guild_id = ? AND solo_wins + solo_losses + computer_wins + computer_losses > 0",
        (guild_id,),
    )
    kept: Ledger = defaultdict(Standing, {row[:3]: Standing(*row[3:]).after_reset() for row in rows})
    _clear(db, guild_id)
    _store(db, guild_id, kept)


def rebuild(db: Connection, guild_id: int) -> None:
    _clear(db, guild_id)
    rows = db.execute(
        "SELECT seq, game, matches.kind, ended_at, title, rated_day IS NOT NULL,"
        " user_id, side, won, resigned, counted, luck, cost, choices"
        " FROM matches JOIN seats USING (seq) WHERE matches.guild_id = ? AND matches.kind IS NOT NULL"
        " AND (seq > ? OR matches.kind != 'people') ORDER BY seq, seat",
        (guild_id, guilds.reset_after(db, guild_id)),
    )
    ledger: Ledger = defaultdict(Standing)
    for (_, game, kind, ended_at, title, rated), group in groupby(rows, key=lambda row: row[:6]):
        seats = [(Entry(*row[6:11]), Grade(*row[11:])) for row in group]
        _enter(db, guild_id, ledger, Result(game, kind, ended_at, title, rated, [entry for entry, _ in seats]))
        for entry, grade in seats:
            if grade.luck is not None:
                enter_grade(ledger, game, ended_at, entry.user_id, grade)
    _store(db, guild_id, ledger)


def _enter(db: Connection, guild_id: int, ledger: Ledger, result: Result) -> None:
    enter(ledger, result)
    if result.title:
        winner = next(entry.user_id for entry in result.entries if entry.won)
        before = belts.load(db, guild_id, result.game)
        belts.store(db, guild_id, result.game, belt.won_by(winner, before, result.ended_at))


def _store(db: Connection, guild_id: int, ledger: Ledger) -> None:
    db.executemany(
        f"INSERT INTO standings (guild_id, period, game, user_id, {COLUMNS}) VALUES (?, ?, ?, ?{', ?' * len(_NAMES)})"
        " ON CONFLICT (guild_id, period, game, user_id)"
        f" DO UPDATE SET ({COLUMNS}) = ({', '.join(f'excluded.{name}' for name in _NAMES)})",
        [(guild_id, *key, *_values(standing)) for key, standing in ledger.items()],
    )


def _clear(db: Connection, guild_id: int) -> None:
    db.execute("DELETE FROM standings WHERE guild_id = ?", (guild_id,))
    db.execute("DELETE FROM belts WHERE guild_id = ?", (guild_id,))
