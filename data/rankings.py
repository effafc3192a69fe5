"""Reading the standings: leaderboards, profiles and histories."""

from sqlite3 import Connection

from bot.model.achievements import earned
from bot.model.ranking import (
    LEADERS_A_PAGE,
    MATCHES_A_PAGE,
    History,
    Leader,
    Leaderboard,
    Profile,
    Ranking,
    Rivalry,
    paged,
)
from bot.model.standing import ALL_GAMES, ALL_TIME, BENEFIT, MIN_GRADED, MIN_RATED, Standing
from bot.model.view import View, view
from data import achievements, arenas, belts, codec, guilds, moderation, names
from data.errors import Unreadable
from data.standings import COLUMNS

_ACCURACY = f"(difficulty + {BENEFIT}) / (difficulty + cost + {2 * BENEFIT})"
_ORDERS = {
    "wins": ("wins + losses > 0", "round(10 * points) DESC, wins DESC, losses"),
    "rating": ("rated > 0", f"rated >= {MIN_RATED} DESC, round(mu) DESC"),
    "streak": ("best_streak > 0", "run DESC, best_run DESC"),
    "accuracy": (f"graded >= {MIN_GRADED}", f"round(1000 * {_ACCURACY}) DESC"),
    "luck": ("reviewed > 0", "round(100 * luck) DESC"),
}
"""Who is listed, and in what order. Values are rounded as they are shown, so that what looks like a tie is one."""
_SHOWN = "user_id > 0 AND user_id NOT IN (SELECT user_id FROM excluded WHERE guild_id = :guild_id)"


def place(db: Connection, guild_id: int, user_id: int, standing: Standing) -> int:
    """Where a standing comes by rating, over all games and all time, or 0. It reads only an index, as a move waits."""
    if not standing.rated or user_id < 0 or moderation.is_excluded(db, guild_id, user_id):
        return 0
    ahead = f"(rated >= {MIN_RATED} {'OR' if standing.provisional else 'AND'} mu >= :above)"
    (count,) = db.execute(
        "SELECT count(*) FROM standings INDEXED BY standings_by_rating"
        f" WHERE guild_id = :guild_id AND period = 'all' AND game = '' AND rated > 0 AND {ahead}"
        f" AND user_id != :user AND {_SHOWN}",
        {"guild_id": guild_id, "user": user_id, "above": round(standing.mu) + 0.5},
    ).fetchone()
    return 1 + int(count)


def leaderboard(db: Connection, ranking: Ranking, page: int, caller_id: int, now: float) -> Leaderboard:
    listed, order = _ORDERS[ranking.by]
    where = "guild_id = :guild_id AND period = :period AND game = :game"
    ranked = db.execute(
        f"SELECT user_id, rank() OVER (ORDER BY {order}) FROM standings WHERE {where} AND {_SHOWN} AND {listed}",
        ranking._asdict(),
    ).fetchall()

    def leader(user_id: int, rank: int) -> Leader:
        name, *values = db.execute(
            f"SELECT name, {COLUMNS} FROM standings JOIN names USING (guild_id, user_id)"
            f" WHERE {where} AND user_id = :user",
            ranking._asdict() | {"user": user_id},
        ).fetchone()
        return Leader(rank, user_id, name, Standing(*values))

    page, pages = paged(page, len(ranked), LEADERS_A_PAGE)
    leaders = [leader(*row) for row in ranked[page * LEADERS_A_PAGE : (page + 1) * LEADERS_A_PAGE]]
    caller = next((leader(*row) for row in ranked if row[0] == caller_id), None)
    return Leaderboard(leaders, caller, page, pages, belts.champions(db, ranking.guild_id, now))


def profile(db: Connection, guild_id: int, user_id: int, caller_id: int, now: float) -> Profile:
    reset_after = guilds.reset_after(db, guild_id)
    who = {"guild": guild_id, "user": user_id, "caller": caller_id, "period": ALL_TIME, "reset": reset_after}
    rows = db.execute(
        f"SELECT game, {COLUMNS} FROM standings INDEXED BY standings_by_user"
        " WHERE user_id = :user AND guild_id = :guild AND period = :period",
        who,
    )
    standings = {game: Standing(*values) for game, *values in rows}
    held = {game: belt for game, (_, belt) in belts.champions(db, guild_id, now).items() if belt.user_id == user_id}
    won = db.execute(
        "SELECT game, count(*) FROM tournaments WHERE champion_id = :user AND guild_id = :guild GROUP BY game", who
    )
    # One look-up for each of the caller's matches. Without the `+`, SQLite would make each of them a range scan.
    (met,) = db.execute(
        "SELECT count(*)"
        " FROM seats AS mine CROSS JOIN seats AS theirs INDEXED BY seats_by_user"
        " ON theirs.user_id = :user AND theirs.guild_id = :guild AND theirs.seq = mine.seq"
        " WHERE :caller != :user AND mine.user_id = :caller AND mine.guild_id = :guild"
        " AND mine.kind = 'people' AND mine.side != theirs.side AND +mine.seq > :reset",
        who,
    ).fetchone()
    before_reset = db.execute(
        "SELECT 1 FROM seats WHERE user_id = :user AND guild_id = :guild AND seq <= :reset AND kind = 'people'", who
    ).fetchone()
    wins = (
        "SELECT coalesce(sum(won), 0) FROM pairings"
        " WHERE guild_id = ? AND period = 'all' AND game = '' AND user_id = ? AND rival_id = ?"
    )
    score = [db.execute(wins, (guild_id, *pair)).fetchone()[0] for pair in ((caller_id, user_id), (user_id, caller_id))]
    overall = standings.get(ALL_GAMES, Standing())
    return Profile(
        standings,
        held,
        dict(won),
        Rivalry(met, *score),
        bool(before_reset),
        achievements=earned(overall, achievements.feats_of(db, guild_id, user_id)),
        place=place(db, guild_id, user_id, overall),
        excluded=moderation.is_excluded(db, guild_id, user_id),
        trophies=arenas.trophies(db, guild_id, user_id),
    )


def history(db: Connection, guild_id: int, user_id: int, page: int) -> History:
    mine, who = "FROM seats WHERE user_id = ? AND guild_id = ? AND kind IS NOT NULL", (user_id, guild_id)
    page, pages = paged(page, db.execute(f"SELECT count(*) {mine}", who).fetchone()[0], MATCHES_A_PAGE)
    rows = db.execute(
        f"SELECT ended_at, voided, {codec.COLUMNS} FROM matches"
        f" WHERE seq IN (SELECT seq {mine} ORDER BY seq DESC LIMIT ? OFFSET ?) ORDER BY seq DESC",
        (*who, MATCHES_A_PAGE, page * MATCHES_A_PAGE),
    ).fetchall()
    listed: list[tuple[float, View | None]] = []
    for row in rows:
        try:
            listed.append((row[0], view(codec.decode(row[2:]))))
        except Unreadable:
            listed.append((row[0], None))
    return History(
        names.known(db, guild_id, [user_id]).get(user_id), listed, page, pages, {row[2] for row in rows if row[1]}
    )
