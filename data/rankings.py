"""Reading the standings: leaderboards, profiles and histories."""

from sqlite3 import Connection
from typing import NamedTuple

from data import belts, matches
from data.belts import Belt
from data.errors import Unreadable
from data.model import Match, decode
from data.standings import ALL_TIME, COLUMNS, Standing

MIN_RATED = 10
MIN_GRADED = 5
LEADERS_A_PAGE, MATCHES_A_PAGE = 10, 4

_ORDERS = {
    "wins": ("wins + losses > 0", "wins DESC, losses"),
    "rating": (f"rated >= {MIN_RATED}", "round(mu) DESC"),
    "streak": ("best_streak > 0", "streak DESC, best_streak DESC"),
    "accuracy": (f"graded >= {MIN_GRADED}", "round(cost / choices, 4)"),
    "luck": ("reviewed > 0", "round(luck, 2) DESC"),
}
"""Who is listed, and in what order. Values are rounded as they are shown, so that what looks like a tie is one."""


class Board(NamedTuple):
    """Which leaderboard."""

    guild_id: int
    game: str
    by: str
    period: str


class Leader(NamedTuple):
    place: int
    user_id: int
    name: str
    standing: Standing


class Leaderboard(NamedTuple):
    leaders: list[Leader]
    caller: Leader | None
    page: int
    pages: int
    belts: dict[str, Belt]


class Profile(NamedTuple):
    standings: dict[str, Standing]
    belts: dict[str, Belt]
    tournaments_won: dict[str, int]
    head_to_head: tuple[int, int]
    """The caller's wins and losses against this player."""


class History(NamedTuple):
    name: str | None
    matches: list[tuple[float, Match | None]]
    """With the time at which each ended. None stands for one that cannot be read."""
    page: int
    pages: int


def _paged(page: int, rows: int, size: int) -> tuple[int, int]:
    pages = max(1, -(-rows // size))
    return min(max(0, page), pages - 1), pages


def leaderboard(db: Connection, board: Board, page: int, caller_id: int, now: float) -> Leaderboard:
    listed, order = _ORDERS[board.by]
    where = "guild_id = :guild_id AND period = :period AND game = :game"
    ranked = db.execute(
        f"SELECT user_id, rank() OVER (ORDER BY {order}) FROM standings WHERE {where} AND user_id > 0 AND {listed}",
        board._asdict(),
    ).fetchall()

    def leader(user_id: int, place: int) -> Leader:
        name, *values = db.execute(
            f"SELECT name, {COLUMNS} FROM standings JOIN names USING (guild_id, user_id)"
            f" WHERE {where} AND user_id = :user",
            board._asdict() | {"user": user_id},
        ).fetchone()
        return Leader(place, user_id, name, Standing(*values))

    page, pages = _paged(page, len(ranked), LEADERS_A_PAGE)
    leaders = [leader(*row) for row in ranked[page * LEADERS_A_PAGE : (page + 1) * LEADERS_A_PAGE]]
    caller = next((leader(*row) for row in ranked if row[0] == caller_id), None)
    return Leaderboard(leaders, caller, page, pages, belts.held(db, board.guild_id, now))


def profile(db: Connection, guild_id: int, user_id: int, caller_id: int, now: float) -> Profile:
    who = {"guild": guild_id, "user": user_id, "caller": caller_id, "period": ALL_TIME}
    rows = db.execute(
        f"SELECT game, {COLUMNS} FROM standings INDEXED BY standings_by_user"
        " WHERE user_id = :user AND guild_id = :guild AND period = :period",
        who,
    )
    standings = {game: Standing(*values) for game, *values in rows}
    held = {game: belt for game, belt in belts.held(db, guild_id, now).items() if belt.user_id == user_id}
    won = db.execute(
        "SELECT game, count(*) FROM tournaments WHERE champion_id = :user AND guild_id = :guild GROUP BY game", who
    )
    # One look-up for each of the caller's matches. Without the `+`, SQLite would make each of them a range scan.
    head_to_head = db.execute(
        "SELECT ifnull(sum(mine.won), 0), ifnull(sum(theirs.won), 0)"
        " FROM seats AS mine CROSS JOIN seats AS theirs INDEXED BY seats_by_user"
        " ON theirs.user_id = :user AND theirs.guild_id = :guild AND theirs.seq = mine.seq"
        " WHERE :caller != :user AND mine.user_id = :caller AND mine.guild_id = :guild"
        " AND mine.kind = 'people' AND mine.side != theirs.side"
        " AND +mine.seq > (SELECT reset_after FROM guilds WHERE guild_id = :guild)",
        who,
    ).fetchone()
    return Profile(standings, held, dict(won), head_to_head)


def history(db: Connection, guild_id: int, user_id: int, page: int) -> History:
    mine, who = "FROM seats WHERE user_id = ? AND guild_id = ? AND kind NOT NULL", (user_id, guild_id)
    page, pages = _paged(page, db.execute(f"SELECT count(*) {mine}", who).fetchone()[0], MATCHES_A_PAGE)
    rows = db.execute(
        f"SELECT ended_at, {matches.COLUMNS} FROM matches"
        f" WHERE seq IN (SELECT seq {mine} ORDER BY seq DESC LIMIT ? OFFSET ?) ORDER BY seq DESC",
        (*who, MATCHES_A_PAGE, page * MATCHES_A_PAGE),
    )
    listed: list[tuple[float, Match | None]] = []
    for row in rows:
        try:
            listed.append((row[0], decode(row[1:])))
        except Unreadable:
            listed.append((row[0], None))
    name = db.execute("SELECT name FROM names WHERE user_id = ? AND guild_id = ?", who).fetchone()
    return History(name[0] if name else None, listed, page, pages)
