"""The home channel's posts that tell of the daily: the morning post, and the podium of a month or a season."""

from datetime import date

from bot.locales import _, plural
from bot.model.daily import DAY, Scoreboard, closes_at
from bot.model.ranking import Leaderboard
from bot.model.standing import ALL_TIME
from bot.puzzles.daily_screens import has_medal, play_button, podium_steps, scorer_rows, title
from bot.ui import names, text
from bot.ui.menus import menu
from bot.ui.screen import Screen, card, embed, lines
from bot.ui.standings.leaderboard import MEASURES, period_name
from bot.ui.standings.medals import MEDALS, podium_picture


def morning(today: date, yesterday: Scoreboard) -> Screen:
    turnout = plural("{n} person played.", "{n} people played.", yesterday.players)
    rows = lines(_best_at_daily(yesterday, str(today - DAY)), turnout) if yesterday.players else ""
    about = _("Five positions, one try, two minutes. It closes {when}.", when=text.relative(closes_at(today)))
    body = embed(title(today), about, [(_("Yesterday's best"), rows)])
    return Screen("☀️ " + _("The daily is ready."), body, [[play_button(_("Play"))]])


def month_end(month: str, matches: Leaderboard, dailies: Scoreboard, season: int = 0) -> Screen | None:
    """Build the month's podium, or return None if nobody scored. It covers one `season`, if there have been several."""
    screen = _podium(month, period_name(month, season), _("The monthly leaderboards start afresh."), matches, dailies)
    return screen._replace(content=_("Here is last month's podium.")) if screen.picture else None


def season_end(number: int, matches: Leaderboard, dailies: Scoreboard) -> Screen:
    about = _("Leaderboards, ratings and belts start afresh. `/leaderboard` keeps the old ones.")
    screen = _podium(ALL_TIME, period_name(ALL_TIME, number), about, matches, dailies)
    return screen._replace(
        content=_("Season {number} is over, and season {next} has begun.", number=number, next=number + 1)
    )


def _podium(period: str, name: str, about: str, matches: Leaderboard, dailies: Scoreboard) -> Screen:
    picture = podium_picture(MEASURES["wins"].steps(matches) or podium_steps(dailies))
    fields = [
        (_("Best in matches"), _best_in_matches(matches)),
        (_("Best at the daily"), _best_at_daily(dailies, period)),
    ]
    buttons = [menu.play_button(), menu.daily_button(), menu.puzzle_button()]
    return card(embed(f"🏆 {name}", about, fields), [buttons], picture)


def _best_in_matches(found: Leaderboard) -> str:
    wins = MEASURES["wins"]
    best = list(filter(wins.has_medal, found.leaders))
    rows = map(wins.row, best, names.apart([each.name for each in best], _name_limit(len(best))))
    return lines(*rows, _more(best[-1].rank, found.tied_beyond) if best and best == found.leaders else "")


def _best_at_daily(found: Scoreboard, period: str) -> str:
    best = list(filter(has_medal, found.leaders))
    rows = scorer_rows(best, period, _name_limit(len(best)))
    return lines(*rows, _more(best[-1].rank, found.tied_beyond) if best and best == found.leaders else "")


def _name_limit(rows: int) -> int:
    """Shorten the names in a long list, which must fit in one field."""
    return names.NAME if rows <= 5 else names.SHORT_NAME


def _more(place: int, count: int) -> str:
    return f"{MEDALS[place]} {plural('and {n} more', 'and {n} more', count)}" if count else ""
