"""Stores belts, and the challenges that their holders have dodged."""

import math
from collections.abc import Mapping
from sqlite3 import Connection

from bot.model import belt as rules
from bot.model.belt import Belt
from bot.model.changes import BeltNews, Changes
from bot.model.match import Match, Title
from bot.model.ranking import Champion
from bot.model.results import Result
from bot.model.standing import ALL_TIME
from data.lock_scope import writes_server_rows
from data.standings import moderation, seasons
from data.standings.seasons import CURRENT_NUMBER, Season


def load(db: Connection, guild_id: int, game: str) -> Belt | None:
    row = db.execute(
        "SELECT user_id, defences, won_at, seq, forfeited FROM belts"
        f" WHERE guild_id = :guild AND season = {CURRENT_NUMBER} AND game = :game",
        {"guild": guild_id, "game": game},
    ).fetchone()
    if row is None:
        return None
    pair = frozenset(user_id for (user_id,) in db.execute("SELECT user_id FROM seats WHERE seq = ?", (row[3],)))
    return Belt(*row)._replace(pair=pair)


def store(db: Connection, season: Season, game: str, belt: Belt) -> None:
    key = season.guild_id, season.number, game
    db.execute("DELETE FROM belts WHERE guild_id = ? AND season = ? AND game = ?", key)
    db.execute(
        "INSERT INTO belts VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (*key, belt.user_id, belt.defences, belt.won_at, belt.seq, int(belt.forfeited)),
    )


def replace_all(db: Connection, season: Season, replayed: Mapping[str, Belt]) -> None:
    """Replace a season's belts with those from a replay, allowing for any that were forfeited since."""
    db.execute("DELETE FROM belts WHERE guild_id = ? AND season = ?", (season.guild_id, season.number))
    for game, belt in replayed.items():
        store(db, season, game, after_forfeit(db, season.guild_id, game, belt, math.inf))


def champions(db: Connection, guild_id: int, now: float, season: Season | None = None) -> dict[str, Champion]:
    """Return the current champions by game, or those with whom a past season ended."""
    season = season or seasons.current(db, guild_id)
    rows = db.execute(
        "SELECT game, name, user_id, defences, won_at FROM belts JOIN names USING (guild_id, user_id)"
        " WHERE guild_id = :guild AND season = :season AND forfeited = 0"
        " AND user_id NOT IN (SELECT user_id FROM excluded WHERE guild_id = :guild) ORDER BY game",
        {"guild": guild_id, "season": season.number},
    )
    return {game: Champion(name, Belt(*belt)) for game, name, *belt in rows if Belt(*belt).held(season.ended_at or now)}


def contested(db: Connection, guild_id: int, game: str) -> bool:
    """Whether a live match is for this belt."""
    return bool(db.execute("SELECT 1 FROM live WHERE guild_id = ? AND belt = ?", (guild_id, game)).fetchone())


def at_stake(db: Connection, match: Match, now: float) -> Title | None:
    """Return the title that a match would be for, if any. A forgotten or excluded holder's belt counts as vacant."""
    guild_id, players = match.place.guild_id, [seat.user_id for seat in match.seats]
    belt = load(db, guild_id, match.game)
    if belt and (belt.user_id < 0 or moderation.is_excluded(db, guild_id, belt.user_id)):
        belt = None
    title = rules.title_of(match, belt, now)
    if title is None or any(moderation.is_excluded(db, guild_id, player) for player in players):
        return None
    others = "SELECT 1 FROM standings WHERE guild_id = ? AND period = ? AND game = ? AND wins + losses > 0"
    if belt and belt.bars(players, now):
        period = seasons.current(db, guild_id).stored(ALL_TIME)
        wanted = db.execute(f"{others} AND user_id NOT IN (?, ?) LIMIT 1", (guild_id, period, match.game, *players))
        return None if wanted.fetchone() else title
    return title


def why_not_at_stake(db: Connection, match: Match, now: float) -> BeltNews:
    """Say why a one-on-one that was no title match did not bring its game's belt, or "" if someone else holds that."""
    belt = load(db, match.place.guild_id, match.game)
    if title := at_stake(db, match, now):
        return "taken" if title.holder is None else ""
    if match.turn_seconds and at_stake(db, match._replace(turn_seconds=0), now):
        return "slow"
    return "barred" if belt and belt.bars([seat.user_id for seat in match.seats], now) else ""


def store_after_title_match(db: Connection, season: Season, result: Result, belt: Belt | None) -> None:
    """Store a belt after a title match, and clear any dodges between its two players."""
    if belt:
        store(db, season, result.game, belt)
    one, other = (entry.user_id for entry in result.entries)
    db.executemany(
        "DELETE FROM dodges WHERE guild_id = ? AND game = ? AND user_id = ? AND challenger_id = ?",
        [(season.guild_id, result.game, one, other), (season.guild_id, result.game, other, one)],
    )


@writes_server_rows
def note_dodge(db: Connection, match: Match, now: float) -> Match:
    """Count a closed lobby as a dodge if a champion declined or ignored it.

    Returns the match with that change noted.
    """
    guild_id, seat = match.place.guild_id, rules.dodger(match)
    title = None if seat is None else at_stake(db, match, now)
    if title is None or title.holder != seat or contested(db, guild_id, match.game):
        return match
    challenger, champion = (each.user_id for each in match.seats)
    key, ignored = (guild_id, champion, match.game), match.phase == "lapsed"
    theirs = "FROM dodges WHERE guild_id = ? AND user_id = ? AND game = ?"
    expired = max(now - rules.DODGE_SECONDS, seasons.current_began_at(db, guild_id))
    db.execute(f"DELETE {theirs} AND dodged_at <= ?", (*key, expired))
    earlier = db.execute(f"SELECT challenger_id, ignored, dodged_at {theirs}", key).fetchall()
    if not _credible(db, guild_id, challenger) or any(
        who == challenger or (ignored and also and at > now - rules.IGNORED_SECONDS) for who, also, at in earlier
    ):
        return match
    if len(earlier) + 1 < rules.DODGES:
        db.execute("INSERT INTO dodges VALUES (?, ?, ?, ?, ?, ?)", (*key, challenger, int(ignored), now))
        return match._replace(changes=Changes(belt="dodged", dodges=len(earlier) + 1))
    belt = load(db, guild_id, match.game)
    assert belt is not None
    db.execute(f"DELETE {theirs}", key)
    db.execute(
        "INSERT INTO forfeits VALUES (?, ?, ?, ?) ON CONFLICT (guild_id, game, won_at) DO NOTHING",
        (guild_id, match.game, belt.won_at, now),
    )
    store(db, seasons.current(db, guild_id), match.game, belt.given_up(now))
    return match._replace(changes=Changes(belt="forfeited", dodges=rules.DODGES))


def after_forfeit(db: Connection, guild_id: int, game: str, belt: Belt, until: float) -> Belt:
    """Return a replayed belt as forfeited, if its holder had forfeited it by `until`."""
    row = db.execute(
        "SELECT forfeited_at FROM forfeits WHERE guild_id = ? AND game = ? AND won_at = ?",
        (guild_id, game, belt.won_at),
    ).fetchone()
    return belt.given_up(row[0]) if row and row[0] <= until else belt


def _credible(db: Connection, guild_id: int, user_id: int) -> bool:
    """Whether a challenger has played enough for a dodged challenge of theirs to count."""
    row = db.execute(
        "SELECT wins + losses FROM standings WHERE guild_id = ? AND period = ? AND game = '' AND user_id = ?",
        (guild_id, seasons.current(db, guild_id).stored(ALL_TIME), user_id),
    ).fetchone()
    return bool(row and row[0] >= rules.CREDIBLE_MATCHES)
