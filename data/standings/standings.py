"""Stores the standings. They are a running total of the stored matches, and can be rebuilt from them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from itertools import groupby
from operator import attrgetter
from sqlite3 import Connection
from typing import Any

from bot.model.ledger import Ledger
from bot.model.results import Entry, Grade, Result
from bot.model.standing import ALL_GAMES, ALL_TIME, HeadToHead, Standing, month_of
from data.puzzles import daily_boards
from data.servers import guilds
from data.standings import belts, histories, seasons
from data.standings.disk_backed import DiskBackedLedger
from data.standings.seasons import Season

NAMES = [field.name for field in fields(Standing)]
COLUMNS = ", ".join(NAMES)
GRADE_NAMES = ["luck", "reviewed", "cost", "choices", "graded", "difficulty"]
RESULT_NAMES = [name for name in NAMES if name not in GRADE_NAMES]
HEAD_TO_HEAD_NAMES = [field.name for field in fields(HeadToHead)]
STANDING_KEY = ["period", "game", "user_id"]
HEAD_TO_HEAD_KEY = [*STANDING_KEY, "rival_id"]


@contextmanager
def editing(db: Connection, season: Season, game: str, ended_at: float, users: Sequence[int]) -> Iterator[Ledger]:
    """Load the standings and head-to-heads that one result affects, and store them again when the block ends."""
    ledger = _ledger_of(db, season, game, ended_at, users, with_head_to_heads=True)
    yield ledger
    store_standings(db, season, ledger.standings.items(), RESULT_NAMES)
    store_head_to_heads(db, season, ledger.head_to_heads.items())


def _ledger_of(
    db: Connection, season: Season, game: str, ended_at: float, users: Sequence[int], *, with_head_to_heads: bool
) -> Ledger:
    among = f"IN ({','.join('?' * len(users))})"
    where = f"WHERE guild_id = ? AND period IN (?, ?) AND game IN (?, ?) AND user_id {among}"
    periods = {season.stored(period): period for period in (ALL_TIME, month_of(ended_at))}
    values = (season.guild_id, *periods, ALL_GAMES, game, *users)
    ledger = Ledger()
    rows = db.execute(f"SELECT period, game, user_id, {COLUMNS} FROM standings {where}", values)
    for period, of_game, user, *figures in rows:
        ledger.standings[periods[period], of_game, user] = Standing(*figures)
    query = f"SELECT {', '.join(HEAD_TO_HEAD_KEY + HEAD_TO_HEAD_NAMES)} FROM pairings {where} AND rival_id {among}"
    for period, of_game, user, rival, *figures in db.execute(query, (*values, *users)) if with_head_to_heads else ():
        ledger.head_to_heads[periods[period], of_game, user, rival] = HeadToHead(*figures)
    return ledger


def count_grades(db: Connection, seq: int, sign: int) -> None:
    """Add a match's stored grades to the standings, or with `sign` -1 take them off. Skips one that does not count."""
    rows = db.execute(
        "SELECT matches.guild_id, game, ended_at, user_id, luck, cost, choices, difficulty"
        " FROM matches JOIN seats USING (seq) WHERE seq = ? AND voided = 0 AND fresh = 1 AND luck IS NOT NULL",
        (seq,),
    ).fetchall()
    if rows and seq > guilds.wiped_until(db, rows[0][0]):
        guild_id, game, ended_at = rows[0][:3]
        season = seasons.of_match(db, guild_id, seq)
        ledger = _ledger_of(db, season, game, ended_at, [row[3] for row in rows], with_head_to_heads=False)
        for row in rows:
            ledger.enter_grade(game, ended_at, row[3], Grade(*row[4:]), sign)
        store_standings(db, season, ledger.standings.items(), GRADE_NAMES)


def of_all_seasons(db: Connection, guild_id: int, user_id: int) -> dict[tuple[str, str], Standing]:
    """Return a player's standings for the whole of each season, by stored period and game."""
    rows = db.execute(  # a month begins with a digit, so it sorts before these periods
        f"SELECT period, game, {COLUMNS} FROM standings INDEXED BY standings_by_user"
        " WHERE user_id = ? AND guild_id = ? AND period >= ?",
        (user_id, guild_id, ALL_TIME),
    )
    return {row[:2]: Standing(*row[2:]) for row in rows}


def rebuild(db: Connection, guild_id: int) -> None:
    """Recompute a server's standings in one transaction, while play waits. `recounts` does so without the wait."""
    for table in ("pairings", "standings", "recounts"):
        db.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
    for season in seasons.all_of(db, guild_id):
        _rebuild_season(db, season)
    histories.rebuild(db, guild_id)
    daily_boards.rebuild(db, guild_id)
    db.execute("UPDATE erasures SET moving = 1")  # a half-erased player has been counted as two


def _rebuild_season(db: Connection, season: Season) -> None:
    ledger = DiskBackedLedger()
    for _ in replay(db, season, ledger):
        pass
    for some_standings in ledger.standings.batches():
        store_standings(db, season, some_standings, NAMES)
    for some_head_to_heads in ledger.head_to_heads.batches():
        store_head_to_heads(db, season, some_head_to_heads)
    belts.replace_all(db, season, ledger.belts)


def replay(db: Connection, season: Season, ledger: DiskBackedLedger, after: int = 0) -> Iterator[Result]:
    """Enter in a ledger each result of a season that counts and has a `seq` above `after`, yielding it once entered."""
    guild_id = season.guild_id
    rows = db.execute(
        "SELECT seq, weighed, game, matches.kind, ended_at, title, rated_day IS NOT NULL,"
        " user_id, side, won, resigned, counted, fresh, luck, cost, choices, difficulty"
        " FROM matches JOIN seats USING (seq) WHERE matches.guild_id = :guild"
        " AND matches.kind IS NOT NULL AND voided = 0"
        # PostgreSQL does not carry a bound across a join, and would read the seats from the first.
        " AND matches.seq > :after AND seats.seq > :after AND seq <= :last"
        " AND (seq > :wiped OR matches.kind != 'people') ORDER BY seq, seat",
        {
            "guild": guild_id,
            "after": max(after, season.after_seq),
            "last": season.last_seq,
            "wiped": guilds.wiped_until(db, guild_id),
        },
    )
    for (seq, weighed, game, kind, ended_at, title), group in groupby(rows, key=lambda row: row[:6]):
        seats = [(Entry(*row[7:12]), row[6], row[12], Grade(*row[13:])) for row in group]
        entries, rated = [entry for entry, *_ in seats], any(seat_rated for _, seat_rated, *_ in seats)
        sidelined = frozenset(entry.user_id for entry, seat_rated, *_ in seats if rated and not seat_rated)
        result = Result(game, kind, ended_at, title, rated, entries, seq, weighed, sidelined=sidelined)
        if title and game in ledger.belts:
            ledger.belts[game] = belts.after_forfeit(db, guild_id, game, ledger.belts[game], ended_at)
        ledger.enter(result)
        for entry, _, fresh, grade in seats:
            if fresh and grade.luck is not None:
                ledger.enter_grade(game, ended_at, entry.user_id, grade)
        ledger.spill()
        yield result


def store_standings(db: Connection, season: Season, rows: Iterable[tuple[Any, Standing]], changed: list[str]) -> None:
    """Insert or update standings. An update writes only the `changed` columns, which spares the others' indexes."""
    _upsert(db, "standings", STANDING_KEY, NAMES, changed, season, rows)


def store_head_to_heads(db: Connection, season: Season, rows: Iterable[tuple[Any, HeadToHead]]) -> None:
    """Insert or update head-to-head records, whose table is called `pairings`."""
    _upsert(db, "pairings", HEAD_TO_HEAD_KEY, HEAD_TO_HEAD_NAMES, HEAD_TO_HEAD_NAMES, season, rows)


def _upsert(
    db: Connection,
    table: str,
    key: list[str],
    names: list[str],
    changed: list[str],
    season: Season,
    rows: Iterable[tuple[Any, object]],
) -> None:
    values = attrgetter(*names)
    db.executemany(
        f"INSERT INTO {table} (guild_id, {', '.join(key + names)}) VALUES (?{', ?' * len(key + names)})"
        f" ON CONFLICT (guild_id, {', '.join(key)})"
        f" DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in changed)}",
        [(season.guild_id, season.stored(period), *at, *values(row)) for (period, *at), row in rows],
    )
