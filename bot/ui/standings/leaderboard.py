"""Leaderboards, and how each measure of a standing is worded."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from babel import dates

from bot.locales import Phrase, _, current, plural
from bot.model.ranking import Leader, Leaderboard, Ranking
from bot.model.standing import ALL_GAMES, ALL_TIME, MIN_GRADED, MIN_RATED, Standing
from bot.ui import ids, names, text
from bot.ui.look import LOOKS
from bot.ui.screen import Button, Screen, card, embed, lines, page_number, pager
from bot.ui.standings.medals import MEDALS, Step, place_mark, podium_picture


class Measure(NamedTuple):
    name: Phrase
    figure: Callable[[Standing], str]
    """Gives the short figure that the podium picture shows for a standing."""
    show: Callable[[Standing], str]
    meaning: Phrase
    entry: Phrase
    """The sentence that says how to get on this leaderboard."""
    merits_medal: Callable[[Standing], bool] = lambda _standing: True
    """Whether a standing has achieved anything. One that has not gets no medal, however few are ahead of it."""

    def has_medal(self, leader: Leader) -> bool:
        return leader.rank in MEDALS and self.merits_medal(leader.standing)

    def row(self, leader: Leader, name: str) -> str:
        return f"{place_mark(leader.rank, self.has_medal(leader))} **{name}** · {self.show(leader.standing)}"

    def steps(self, found: Leaderboard) -> list[Step]:
        return [(each.rank, self.figure(each.standing)) for each in found.leaders if self.has_medal(each)]


def tally(wins: int, losses: int) -> str:
    return _("{wins}W {losses}L", wins=wins, losses=losses)


def _wins(standing: Standing) -> str:
    points = text.number(_tenths(standing) / 10, 1)
    return f"{tally(standing.wins, standing.losses)} · {_('{points} pts', points=points)}"


def _points(standing: Standing) -> str:
    tenths = _tenths(standing)
    return text.number(tenths / 10, 1 if tenths % 10 else 0)


def _tenths(standing: Standing) -> int:
    return int(10 * standing.points + 0.5)


def _rating(standing: Standing) -> str:
    slots = {"rating": round(standing.mu)}
    if standing.provisional:
        return _("{rating}? · provisional", **slots)
    return plural("{rating} · {n} rated", "{rating} · {n} rated", standing.rated, **slots)


def _streak(standing: Standing) -> str:
    if standing.run == standing.streak:
        return _("{streak} in a row · best {best}", streak=standing.streak, best=standing.best_streak)
    return plural(
        "{streak} in a row · {n} opponent", "{streak} in a row · {n} opponents", standing.run, streak=standing.streak
    )


def _accuracy(standing: Standing) -> str:
    return text.percent(standing.accuracy, digits=1)


MEASURES = {
    "wins": Measure(
        Phrase("wins"),
        _points,
        _wins,
        Phrase("Ranked by points: 1 for a win, halved for each repeat over the same person that month."),
        Phrase("Finish a match against another person to get on it."),
        lambda standing: _tenths(standing) > 0,
    ),
    "rating": Measure(
        Phrase("rating"),
        lambda standing: text.number(standing.mu),
        _rating,
        Phrase.plural(
            "Everyone starts at 1000. A rating is provisional, and listed last, until {n} rated match.",
            "Everyone starts at 1000. A rating is provisional, and listed last, until {n} rated matches.",
            MIN_RATED,
        ),
        Phrase("Finish a rated match against another person to get on it."),
        lambda standing: standing.wins > 0,
    ),
    "streak": Measure(
        Phrase("streak"),
        lambda standing: str(standing.run),
        _streak,
        Phrase("Wins in a row, ranked by how many different people they were over."),
        Phrase("Win a match against another person to get on it."),
        lambda standing: standing.run > 0,
    ),
    "accuracy": Measure(
        Phrase("accuracy"),
        _accuracy,
        _accuracy,
        Phrase("Hard choices weigh most: the rule of thumb scores 50%, and only outplaying it nears 100%."),
        Phrase.plural(
            "Play {n} match against other people, in a game with choices and exact odds, to get on it.",
            "Play {n} matches against other people, in a game with choices and exact odds, to get on it.",
            MIN_GRADED,
        ),
    ),
    "luck": Measure(
        Phrase("luck"),
        lambda standing: text.signed(standing.luck, 2),
        lambda standing: _("{wins} wins from the dice", wins=text.signed(standing.luck, 2)),
        Phrase("All the win chance that the dice have given or taken, where odds are exact."),
        Phrase("Finish a one-on-one against another person to get on it."),
        lambda standing: round(standing.luck, 2) > 0,
    ),
}


def leaderboard(ranking: Ranking, found: Leaderboard, caller_name: str, past: bool = False) -> Screen:
    """Show a page of a leaderboard. One of a `past` season does not say how to get on it."""
    measure = MEASURES[ranking.by]
    champions = {game: each for game, each in found.champions.items() if ranking.game in (game, ALL_GAMES)}
    people = {leader.user_id: leader.name for leader in [*found.leaders, *filter(None, [found.caller])]}
    people = dict(sorted((people | {belt.user_id: name for name, belt in champions.values()}).items()))
    shown = dict(zip(people, names.apart(list(people.values())), strict=True))

    def row(leader: Leader) -> str:
        return measure.row(leader, shown[leader.user_id])

    empty = f"{_('Nobody is on this leaderboard yet.')} {_(measure.entry)}"
    rows = lines(*map(row, found.leaders)) or (_("Nobody got on this leaderboard.") if past else empty)
    absent = f"{_('{player} is not on it yet.', player=names.escaped(caller_name))} {_(measure.entry)}"
    belts = [
        f"{LOOKS[game].heading()}: **{shown[belt.user_id]}** · {defences(belt.defences)}"
        for game, (_name, belt) in champions.items()
    ]
    vacant = _("Vacant: win a one-on-one to claim it.") if ranking.game and not past else ""
    fields = [
        (_("Your place"), (row(found.caller) if found.caller else "" if past else absent) if found.leaders else ""),
        ("👑 " + plural("Champion", "Champions", max(1, len(belts))), lines(*belts) or vacant),
    ]
    game = LOOKS[ranking.game].heading() if ranking.game else _("All games")
    title = f"{game} · {_(measure.name)} · {period_name(ranking.period, ranking.season)}"
    body = embed(title, rows, fields, footer=f"{_(measure.meaning)} {page_number(found.page, found.pages)}")
    buttons = pager(partial(page_id, ranking), found.page, found.pages)
    return card(body, buttons, None if found.page else podium_picture(measure.steps(found)))


def page_id(ranking: Ranking, page: int) -> ids.ButtonId:
    """Return the id of a button that leads to a page of a leaderboard."""
    fields = ranking.game, ranking.by, ranking.period, page
    return ids.SeasonLeaders(ranking.season, *fields) if ranking.season else ids.Leaders(*fields)


def season_buttons(ranking: Ranking, latest: int) -> list[Button]:
    """Build buttons to the whole of the seasons before and after a leaderboard's own."""
    return [
        Button(period_name(ALL_TIME, number), page_id(ranking._replace(period=ALL_TIME, season=number), 0))
        for number in (ranking.season - 1, ranking.season + 1)
        if 1 <= number <= latest
    ]


def defences(count: int) -> str:
    return plural("{n} defence", "{n} defences", count)


def period_name(period: str, season: int = 0) -> str:
    """Name all time, or a month that is given as `2027-01`, within a season if the server has had several."""
    within = _("Season {number}", number=season) if season else ""
    if period == ALL_TIME:
        return within or _("all time")
    month = dates.format_date(date.fromisoformat(f"{period}-01"), "LLLL y", current().locale)
    return f"{month} · {within}" if season else month
