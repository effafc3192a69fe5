"""Finding a page of a leaderboard, and a player's place on it, by counting along an index. Nothing is sorted."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from bot.model.ranking import LEADERS_A_PAGE, paged

_EXCLUDED = "FROM excluded AS left_out WHERE left_out.guild_id = :guild_id"


class Listing(NamedTuple):
    """One leaderboard, in SQL. Those whom a moderator has left out are never on it."""

    table: str
    where: str
    values: Mapping[str, Any]
    """The parameters of `where`, which include `guild_id`."""
    keys: Sequence[str]
    """The higher the better, and the first counts most. Players who are equal in all of them share a place."""
    then_by: str = "user_id"
    """The order within a place."""

    @property
    def rows(self) -> str:
        return f"FROM {self.table} WHERE {self.where} AND user_id NOT IN (SELECT user_id {_EXCLUDED})"

    def number(self, condition: str = "") -> str:
        """Counts the rows. Taking off the few who are left out is twice as quick as asking that of each."""
        everyone = f"FROM {self.table} WHERE {self.where}{condition}"
        left_out = f"{_EXCLUDED} AND EXISTS (SELECT 1 {everyone} AND user_id = left_out.user_id)"
        return f"(SELECT count(*) {everyone}) - (SELECT count(*) {left_out})"


class Page(NamedTuple):
    places: dict[int, int]
    """By player, best first."""
    number: int
    pages: int
    players: int


def page_of(db: Connection, listing: Listing, number: int) -> Page:
    """Or the nearest that exists."""
    (players,) = db.execute(f"SELECT {listing.number()}", listing.values).fetchone()
    number, pages = paged(number, players, LEADERS_A_PAGE)
    skipped, order = number * LEADERS_A_PAGE, ", ".join(f"{key} DESC" for key in listing.keys)
    rows = db.execute(
        f"SELECT user_id, {', '.join(listing.keys)} {listing.rows}"
        f" ORDER BY {order}, {listing.then_by} LIMIT {LEADERS_A_PAGE} OFFSET :skipped",
        {**listing.values, "skipped": skipped},
    ).fetchall()
    # The first on a later page may share a place with some on earlier ones.
    by_keys = {rows[0][1:]: _place_with(db, listing, rows[0][1:])} if skipped and rows else {}
    places = {row[0]: by_keys.setdefault(row[1:], at) for at, row in enumerate(rows, 1 + skipped)}
    return Page(places, number, pages, players)


def place_of(db: Connection, listing: Listing, user_id: int) -> int:
    """0 for someone who is not on it."""
    keys = db.execute(
        f"SELECT {', '.join(listing.keys)} {listing.rows} AND user_id = :user", {**listing.values, "user": user_id}
    ).fetchone()
    return _place_with(db, listing, keys) if keys else 0


def _place_with(db: Connection, listing: Listing, keys: Sequence[int]) -> int:
    """Those who are ahead lie in one stretch of the index for each key: level in all before it, and better in it."""
    counts, level = [], ""
    for at, key in enumerate(listing.keys):
        counts.append(listing.number(f"{level} AND {key} > :key{at}"))
        level += f" AND {key} = :key{at}"
    values = {**listing.values, **{f"key{at}": value for at, value in enumerate(keys)}}
    return 1 + int(db.execute(f"SELECT {' + '.join(counts)}", values).fetchone()[0])
