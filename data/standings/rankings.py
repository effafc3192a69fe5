"""Reads the standings, for leaderboards, profiles and histories."""

from collections import defaultdict
from dataclasses import replace
from sqlite3 import Connection

from bot.games.core import GAMES, VARIANTS
from bot.model.ranking import (
    MEDAL_PLACES,
    MOST_MEDALLISTS,
    History,
    Leader,
    Leaderboard,
    Profile,
    Ranking,
    Rivalry,
)
from bot.model.standing import ALL_GAMES, ALL_TIME, BENEFIT, MIN_GRADED, MIN_RATED, Standing
from bot.model.view import View, view
from data.errors import Unreadable
from data.events import arenas
from data.matches import codec, crowds
from data.servers import guilds
from data.standings import achievements, belts, histories, leaderboard_sql, moderation, names, seasons
from data.standings.seasons import Season
from data.standings.standings import COLUMNS, of_all_seasons
from data.wrestlers import lockers


def _whole(value: str) -> str:
    """Build SQL that rounds a value to an integer, with halves away from zero. PostgreSQL needs NUMERIC for that."""
    return f"CAST(round(CAST({value} AS NUMERIC)) AS BIGINT)"


_ORDERS = {
    "wins": ("wins + losses > 0", [_whole("10 * points"), "wins", "-losses"]),
    "rating": ("rated > 0", [f"CASE WHEN rated >= {MIN_RATED} THEN 1 ELSE 0 END", _whole("mu")]),
    "streak": ("best_streak > 0", ["run", "best_run"]),
    "accuracy": (
        f"graded >= {MIN_GRADED}",
        [_whole(f"1000 * (difficulty + {BENEFIT}) / (difficulty + cost + {2 * BENEFIT})")],
    ),
    "luck": ("reviewed > 0", [_whole("100 * luck")]),
}
"""Who is listed, and by what. Values are rounded as they are shown, so that what looks like a tie is one.

Each has an index, which is used only if it is spelled the same. So a change here takes a migration.
"""
_PAGE = "guild_id = :guild_id AND period = :period AND game = :game"


def _leaderboard_query(season: Season, ranking: Ranking) -> leaderboard_sql.LeaderboardQuery:
    listed, keys = _ORDERS[ranking.by]
    page = ranking._replace(period=season.stored(ranking.period))._asdict()
    # The forgotten have negative ids. The `+` keeps SQLite from taking the primary key for a better index.
    return leaderboard_sql.LeaderboardQuery("standings", _PAGE, page, keys, f"+user_id > 0 AND {listed}")


def place(db: Connection, season: Season, user_id: int, top: int = 0) -> int:
    """Return a player's place by rating, over all games and all time, or 0 if they have none or are below a `top`."""
    board = _leaderboard_query(season, Ranking(season.guild_id, ALL_GAMES, "rating", ALL_TIME))
    return leaderboard_sql.place_of(db, board, user_id, top)


def medallists(db: Connection, season: Season) -> dict[int, int]:
    """Return the place of each player who has a medal on a season's leaderboard of wins."""
    board = _leaderboard_query(season, Ranking(season.guild_id, ALL_GAMES, "wins", ALL_TIME))
    rows = [row for row in leaderboard_sql.in_order(db, board, MOST_MEDALLISTS) if row[1] > 0]
    keys = [row[1:] for row in rows]
    places = {row[0]: 1 + keys.index(row[1:]) for row in rows}
    return {user_id: place for user_id, place in places.items() if place <= MEDAL_PLACES}


def leaderboard(db: Connection, ranking: Ranking, page: int, caller_id: int, now: float) -> Leaderboard:
    season = seasons.numbered(db, ranking.guild_id, ranking.season)
    board = _leaderboard_query(season, ranking)
    found = leaderboard_sql.page_of(db, board, page)
    rank = found.places.get(caller_id) or leaderboard_sql.place_of(db, board, caller_id)
    details = leaderboard_sql.details(db, board, COLUMNS, [*found.places, caller_id])

    def leader(user_id: int, rank: int) -> Leader:
        name, *values = details[user_id]
        return Leader(rank, user_id, name, Standing(*values))

    return Leaderboard(
        [leader(*each) for each in found.places.items()],
        leader(caller_id, rank) if rank else None,
        found.number,
        found.pages,
        belts.champions(db, ranking.guild_id, now, season),
        found.tied_beyond,
    )


def profile(db: Connection, guild_id: int, user_id: int, caller_id: int, now: float) -> Profile:
    who = {"guild": guild_id, "user": user_id, "reset": guilds.reset_after(db, guild_id)}
    season, every_season = seasons.current(db, guild_id), of_all_seasons(db, guild_id, user_id)
    held = {game: belt for game, (_, belt) in belts.champions(db, guild_id, now).items() if belt.user_id == user_id}
    won = db.execute(
        "SELECT game, count(*) FROM tournaments WHERE champion_id = :user AND guild_id = :guild GROUP BY game", who
    )
    before_reset = db.execute(
        "SELECT 1 FROM seats WHERE user_id = :user AND guild_id = :guild AND seq <= :reset AND kind = 'people' LIMIT 1",
        who,
    ).fetchone()
    podiums = db.execute(
        "SELECT season, place FROM season_trophies WHERE user_id = :user AND guild_id = :guild ORDER BY season DESC",
        who,
    ).fetchall()
    return Profile(
        _current_standings(season, every_season),
        held,
        dict(won),
        rivalry(db, season, caller_id, user_id),
        bool(before_reset),
        achievements=achievements.of(db, guild_id, user_id),
        place=place(db, season, user_id),
        excluded=moderation.is_excluded(db, guild_id, user_id),
        trophies=arenas.trophies(db, guild_id, user_id),
        season_trophies=tuple(podiums),
        wrestler=lockers.wrestler(db, user_id),
        rumbles_won=crowds.trophies(db, user_id, guild_id),
    )


def _current_standings(season: Season, every_season: dict[tuple[str, str], Standing]) -> dict[str, Standing]:
    """Return, by game, a player's standings in this season together with what earlier seasons carry over."""
    found: defaultdict[str, Standing] = defaultdict(Standing)
    found |= {game: replace(each) for (period, game), each in every_season.items() if season.period_of(period)}
    for (period, game), each in every_season.items():
        if not season.period_of(period):
            found[game].carry_over(each)
    return {game: each for game, each in found.items() if each != Standing()}


def rivalry(db: Connection, season: Season, caller_id: int, user_id: int) -> Rivalry:
    """Count a season's matches between two players, and each one's wins, including those that earned no points."""
    query = (
        "SELECT faced, won FROM pairings"
        " WHERE guild_id = ? AND period = ? AND game = '' AND user_id = ? AND rival_id = ?"
    )
    mine, theirs = (
        db.execute(query, (season.guild_id, season.stored(ALL_TIME), *pair)).fetchone() or (0, 0)
        for pair in ((caller_id, user_id), (user_id, caller_id))
    )
    won = mine[1] + _wins_for_no_points(db, season, caller_id, user_id)
    return Rivalry(mine[0] + theirs[0], won, theirs[1] + _wins_for_no_points(db, season, user_id, caller_id))


def _wins_for_no_points(db: Connection, season: Season, winner_id: int, loser_id: int) -> int:
    """Count one player's wins over another by an early resignation, which `won` leaves out.

    They are summed game by game, because the row for all games also has wins from before `met` was kept.
    """
    games = GAMES | VARIANTS
    rows = db.execute(  # for `game IN (...)`, PostgreSQL would read all of the server's pairings
        "SELECT (SELECT met - won FROM pairings WHERE guild_id = ? AND period = ? AND user_id = ? AND rival_id = ?"
        f" AND game = games.column1) FROM (VALUES {','.join(['(?)'] * len(games))}) AS games",
        (season.guild_id, season.stored(ALL_TIME), winner_id, loser_id, *games),
    )
    return sum(count or 0 for (count,) in rows)


def history(db: Connection, guild_id: int, user_id: int, page: int) -> History:
    seqs, page, pages = histories.page_of(db, guild_id, user_id, page)
    query = f"SELECT ended_at, voided, {codec.COLUMNS} FROM matches WHERE seq = ?"
    rows = [row for seq in seqs for row in db.execute(query, (seq,))]
    listed: list[tuple[float, View | None]] = []
    for row in rows:
        try:
            listed.append((row[0], view(codec.decode(row[2:]))))
        except Unreadable:
            listed.append((row[0], None))
    return History(
        names.known(db, guild_id, [user_id]).get(user_id), listed, page, pages, {row[2] for row in rows if row[1]}
    )
