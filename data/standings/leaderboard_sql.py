"""Finds a page of a leaderboard, and a player's place on it, by counting along an index. Nothing is sorted."""

from collections.abc import Collection, Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from bot.model.ranking import LEADERS_A_PAGE, MEDAL_PLACES, paged

_EXCLUDED = "FROM excluded AS left_out WHERE left_out.guild_id = :guild_id"
_NOT_EXCLUDED = f"user_id NOT IN (SELECT user_id {_EXCLUDED})"


class LeaderboardQuery(NamedTuple):
    """The pieces of SQL that define one leaderboard. Players whom a moderator has excluded are never on it."""

    table: str
    where: str
    """The condition that picks this leaderboard's rows. With a `user_id`, it makes up the table's key."""
    values: Mapping[str, Any]
    """The parameters of `where`, which include `guild_id`."""
    keys: Sequence[str]
    """What players are ranked by, highest first, in order of weight. Those equal in all of them share a place."""
    listed: str = "TRUE"
    """Which of the rows are on the leaderboard."""
    then_by: str = "user_id"
    """The order within a place."""

    def of_one(self, value: str, user: str, condition: str = "") -> str:
        """Build a query for one player's value, which is NULL or absent unless they are listed and meet the condition.

        With those tests in its WHERE, PostgreSQL would look for the player all along the leaderboard's index.
        """
        return (
            f"SELECT CASE WHEN {self.listed}{condition} THEN {value} END"
            f" FROM {self.table} WHERE {self.where} AND user_id = {user}"
        )

    def count_sql(self, condition: str = "") -> str:
        """Build SQL that counts the listed players. Subtracting the excluded is twice as quick as testing each row."""
        everyone = f"SELECT count(*) FROM {self.table} WHERE {self.where} AND {self.listed}{condition}"
        return f"({everyone}) - (SELECT count(({self.of_one('1', 'left_out.user_id', condition)})) {_EXCLUDED})"


class Page(NamedTuple):
    places: dict[int, int]
    """Each player's place, best first."""
    number: int
    pages: int
    players: int
    tied_beyond: int
    """How many on later pages share a medal's place with the last on this one."""


def page_of(db: Connection, board: LeaderboardQuery, number: int) -> Page:
    """Return a page of a leaderboard, or the nearest page that exists."""
    (players,) = db.execute(f"SELECT {board.count_sql()}", board.values).fetchone()
    number, pages = paged(number, players, LEADERS_A_PAGE)
    skipped = number * LEADERS_A_PAGE
    rows = in_order(db, board, LEADERS_A_PAGE, skipped)
    # The first on a later page may share a place with some on earlier ones.
    by_keys = {rows[0][1:]: _place_with(db, board, rows[0][1:])} if skipped and rows else {}
    places = {row[0]: by_keys.setdefault(row[1:], at) for at, row in enumerate(rows, 1 + skipped)}
    tied_beyond = 0
    if number + 1 < pages and (last := places[rows[-1][0]]) <= MEDAL_PLACES:
        tied_beyond = last - 1 + _count_with(db, board, rows[-1][1:]) - skipped - len(rows)
    return Page(places, number, pages, players, tied_beyond)


def in_order(db: Connection, board: LeaderboardQuery, count: int, skipped: int = 0) -> list[tuple[int, ...]]:
    """Return a run of a leaderboard's rows, best first. Each is a player's id followed by their keys."""
    order = ", ".join(f"{key} DESC" for key in board.keys)
    return db.execute(
        f"SELECT user_id, {', '.join(board.keys)} FROM {board.table}"
        f" WHERE {board.where} AND {board.listed} AND {_NOT_EXCLUDED} ORDER BY {order}, {board.then_by}"
        f" LIMIT {count} OFFSET :skipped",
        {**board.values, "skipped": skipped},
    ).fetchall()


def place_of(db: Connection, board: LeaderboardQuery, user_id: int, top: int = 0) -> int:
    """Return a player's place on a leaderboard, or 0 if they are not on it or, given a `top`, not that high."""
    each_key = ", ".join(f"({board.of_one(key, ':user', f' AND {_NOT_EXCLUDED}')})" for key in board.keys)
    keys = db.execute(f"SELECT {each_key}", {**board.values, "user": user_id}).fetchone()
    if keys[0] is None or (top and any(keys < last[1:] for last in in_order(db, board, 1, top - 1))):
        return 0
    return _place_with(db, board, keys)


def details(
    db: Connection, board: LeaderboardQuery, columns: str, user_ids: Collection[int]
) -> dict[int, Sequence[Any]]:
    """Return, by player, their name followed by these columns. `user_ids` must not be empty."""
    users = {f"user{at}": user_id for at, user_id in enumerate(user_ids)}
    name = "SELECT name FROM names WHERE names.guild_id = :guild_id AND names.user_id = shown.user_id"
    rows = db.execute(
        f"SELECT user_id, coalesce(({name}), ''), {columns} FROM (SELECT * FROM {board.table} WHERE {board.where}"
        f" AND user_id IN ({', '.join(f':{each}' for each in users)})) AS shown",
        {**board.values, **users},
    )
    return {user_id: values for user_id, *values in rows}


def _count_with(db: Connection, board: LeaderboardQuery, keys: Sequence[int]) -> int:
    """Count the players who have exactly these key values."""
    level = "".join(f" AND {key} = :key{at}" for at, key in enumerate(board.keys))
    values = {**board.values, **{f"key{at}": value for at, value in enumerate(keys)}}
    return int(db.execute(f"SELECT {board.count_sql(level)}", values).fetchone()[0])


def _place_with(db: Connection, board: LeaderboardQuery, keys: Sequence[int]) -> int:
    """Return the place for these key values. For each key it counts those who tie on all earlier ones and beat it."""
    counts, level = [], ""
    for at, key in enumerate(board.keys):
        counts.append(board.count_sql(f"{level} AND {key} > :key{at}"))
        level += f" AND {key} = :key{at}"
    values = {**board.values, **{f"key{at}": value for at, value in enumerate(keys)}}
    return 1 + int(db.execute(f"SELECT {' + '.join(counts)}", values).fetchone()[0])
