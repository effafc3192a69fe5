"""Adds a result to the standings as it is stored."""

from copy import copy
from sqlite3 import Connection

from bot.model import achievements
from bot.model.changes import Changes, Movement
from bot.model.ledger import OVERALL
from bot.model.results import Result
from bot.model.standing import ALL_GAMES, ALL_TIME, Standing
from data.servers import home
from data.standings import belts, histories, rankings, seasons, standings
from data.standings.seasons import Season

TOP_PLACES = 500
"""How far down a result tells its players' places. Every move waits while they are counted."""


def count(db: Connection, guild_id: int, result: Result) -> Changes:
    """Add a result to its players' standings and to the belt, and return what changed, for the last board."""
    users = [entry.user_id for entry in result.entries]
    season = seasons.current(db, guild_id)
    histories.lengthen(db, guild_id, users)
    with standings.editing(db, season, result.game, result.ended_at, users) as ledger:
        if result.title and (belt := belts.load(db, guild_id, result.game)):
            ledger.belts[result.game] = belt
        before = [copy(ledger.standings[*OVERALL, user]) for user in users]
        places = [_place(db, season, result, seat) for seat in range(len(users))]
        verdict = ledger.enter(result)
    if result.kind != "people":
        return Changes()
    if result.title:
        belts.store_after_title_match(db, season, result, ledger.belts.get(result.game))
    if verdict.belt == "won":
        home.announce_champion(db, result.seq)
    if not verdict.fresh:
        db.execute("UPDATE seats SET fresh = 0 WHERE seq = ?", (result.seq,))
    movements, earned = [], []
    for seat, (user, old) in enumerate(zip(users, before, strict=True)):
        new = ledger.standings[*OVERALL, user]
        earlier = _earlier_seasons(db, season, user)
        had, has = (achievements.earned(achievements.career([*earlier, each]), ()) for each in (old, new))
        earned += [(seat, key) for key in sorted(has - had)]
        if result.entries[seat].counted and new.rated:
            place, gain = _place(db, season, result, seat), round(new.mu) - round(old.mu)
            movements.append(Movement(seat, round(new.mu), gain, new.provisional, place, places[seat], new.streak))
    _met, *score = rankings.rivalry(db, season, *users) if len(users) == 2 else (0,)
    return Changes(
        tuple(movements), verdict.worth, verdict.too_far_ahead, tuple(score), verdict.belt, achievements=tuple(earned)
    )


def _earlier_seasons(db: Connection, season: Season, user_id: int) -> list[Standing]:
    """List a player's standings over all games in each season before the current one."""
    found = standings.of_all_seasons(db, season.guild_id, user_id) if season.number > seasons.FIRST else {}
    return [each for (period, game), each in found.items() if game == ALL_GAMES and period != season.stored(ALL_TIME)]


def _place(db: Connection, season: Season, result: Result, seat: int) -> int:
    """Return a seat's place by rating, or 0 if the board omits it.

    It shows both in a one-on-one, or a lone winner's.
    """
    winners = [at for at, entry in enumerate(result.entries) if entry.won]
    told = result.kind == "people" and (len(result.entries) == 2 or winners == [seat])
    return rankings.place(db, season, result.entries[seat].user_id, TOP_PLACES) if told else 0
