"""Review: what decided a match, in plain words, with a chart of the win chances."""

from operator import attrgetter
from typing import Any

from bot.games.engine.play import Play
from bot.games.engine.series import NO_DOUBLE
from bot.locales import Phrase, _, plural
from bot.model.match import Match
from bot.model.view import View
from bot.odds.judge import Judge
from bot.odds.review import Account, Review, Verdict, review
from bot.odds.series.judge import SeriesJudge
from bot.ui import ids, text
from bot.ui.look import Look
from bot.ui.match import commentary, reading, series
from bot.ui.match.board import look_of
from bot.ui.names import escaped
from bot.ui.pictures import chart
from bot.ui.screen import Button, Screen, Style, card, embed, lines, rows_of
from bot.ui.seats import MARKERS

_MOST_SHOWN_TOGETHER = 2
"""With more players than this, a review shows one account, and has a button for each."""


def report(
    view: View,
    judge: Judge,
    reader_id: int | None = None,
    series_judge: SeriesJudge | None = None,
    games: int = 1,
    shown: int | None = None,
) -> Screen:
    """Build the review of a game, for one reader, who may share it, or for everyone. Run it off the event loop.

    The view is of one game. In a series, `games` is how many have ended. The account that comes first is that of the
    seat `shown`, or else the reader's, or else a winner's.
    """
    match, look = view.match, look_of(view.match)
    found, reader = review(match.record, judge, series_judge), match.seat_of(reader_id) if reader_id else None
    lineup = look.lineup(match.position.state)
    first = next(at for at in (shown, reader, *match.winners, *lineup) if at is not None and at in lineup)
    together = len(lineup) <= _MOST_SHOWN_TOGETHER
    accounts = [
        lines(
            _account(match, look, at, found.accounts[at], judge.exact),
            reading.reviewed(match, at, public=reader_id is None),
            _doubling(found.accounts[at], series_judge.exact) if series_judge else "",
        )
        for at in (sorted(lineup, key=lambda at: at != first) if together else [first])
    ]
    margin = _(
        "Odds here are estimates (≈), so no choice within {error} of the best is graded.",
        error=text.percent(judge.error),
    )
    game, heading = len(match.past_games), look.heading(match.house, match.mode)
    body = embed(
        _(
            Phrase("Review of game {number} · {game}") if match.series else Phrase("Review · {game}"),
            game=heading,
            number=game + 1,
        ),
        "\n\n".join(filter(None, [_story(match, look, found, judge.exact), *accounts])),
        colour=look.colour,
        footer="" if judge.exact else margin,
    )
    buttons = [Button(_("Share"), ids.ShareReview(match.id, game), Style.PRIMARY)]
    if reader is not None and found.accounts[reader].worst:
        buttons.append(Button(_("Retry"), ids.Retry(match.id, game), Style.SUCCESS))
    if match.series:
        buttons.append(Button(_("Record"), ids.GameRecord(match.id, game)))
    others = [
        Button(_("Game {number}", number=other + 1), ids.GameReview(match.id, other), disabled=other == game)
        for other in range(games if games > 1 else 0)
    ]
    seats = [
        Button(_seat_label(look, at), ids.SeatReview(match.id, game, at), disabled=at == first)
        for at in (() if together else lineup)
    ]
    rows = [buttons, *rows_of(others[-20:])] if reader_id else []
    return card(body, [*rows_of(seats, 4), *rows]).with_image("review.png", *_chart(match, look, found, judge.exact))


def _seat_label(look: Look[Any, Any], at: int) -> str:
    return MARKERS[at].emoji + (f" {look.label_name(at)}" if len(look.names) <= 4 else "")


def _story(match: Match, look: Look[Any, Any], found: Review, exact: bool) -> str:
    told = []
    if swing := found.turning_point:
        turns = Play.of(match.position.rules, match.played.steps, match.series).turns
        turn = next(turn for turn in turns if turn.number == swing.turn)
        settled = swing.turn == turns[-1].number and not match.position.need
        out = swing.seat in match.position.rules.knocked_out(match.position.state) and not swing.after
        before, after = text.percent(swing.before, exact), text.percent(swing.after, exact or settled or out)
        told += [
            "**" + _("Turning point: turn {number}", number=swing.turn) + "**",
            commentary.recap(look, turn),
            _("{player} went from {before} to {after}.", player=look.names[swing.seat], before=before, after=after),
        ]
    for at in match.resigned:
        account = found.accounts[at]
        said = Phrase("{player} resigned.") if account.left_in == 0 else Phrase("{player} resigned on {chance}.")
        told.append(_(said, player=look.names[at], chance=text.percent(-account.resigning, exact)))
    if match.played.cube.folded and not match.resigned:
        at = match.played.calls[-1].seat
        chance = text.percent(-found.accounts[at].folding, exact)
        told.append(_("{player} folded on {chance}.", player=look.names[at], chance=chance))
    return lines(*told)


def _doubling(account: Account, exact: bool) -> str:
    """Give a verdict on each of a player's doubles and answers, and on the costliest double that they missed."""
    missed = max((each for each in account.verdicts if each.chosen == NO_DOUBLE), key=attrgetter("cost"), default=None)
    return lines(*(_verdict(each, exact) for each in account.verdicts if each.chosen != NO_DOUBLE or each is missed))


def _verdict(verdict: Verdict, exact: bool) -> str:
    if not verdict.cost:
        return _("✅ Turn {turn}: *{chosen}* was right.", turn=verdict.turn, chosen=series.CALLS[verdict.chosen])
    return _(
        "❌ Turn {turn}: *{chosen}* left {got} of the series, and *{better}* {due}.",
        turn=verdict.turn,
        chosen=series.CALLS[verdict.chosen],
        better=series.CALLS[verdict.best],
        got=text.percent(verdict.options[verdict.chosen], exact, 1),
        due=text.percent(verdict.options[verdict.best], exact, 1),
    )


def _account(match: Match, look: Look[Any, Any], at: int, account: Account, exact: bool) -> str:
    """Show how a seat's win chance got from its start to its end, in whole percentages that add up.

    Each part is rounded to the nearest, so that it agrees with the same figure elsewhere, and the dice get the rest.
    """
    start, end = round(100 * account.opening), 100 * (at in match.winners)
    course = f"{text.percent(account.opening, exact)} → {text.percent(end / 100)}"
    heading = f"{MARKERS[at].emoji} **{look.names[at]}** {course}"
    if account.left_in == 0:
        return lines(heading, _("This older record does not say when they resigned."))
    unearned = end / 100 - account.result  # where the stored winners are not those that the dice alone give
    causes = {
        _("Guesses"): account.guessing,
        _("Mistakes"): -account.cost,
        _("Close calls"): account.ungraded,
        _("Automatic choices"): account.assisted,
        _("Others' choices"): account.others,
        _("Resignation"): account.resigning + max(0, unearned),
        _("Fold"): account.folding,
        _("Never moved"): min(0, unearned),
    }
    parts = {cause: points for cause, change in causes.items() if (points := round(100 * change))}
    parts = {_("Dice"): end - start - sum(parts.values())} | parts
    told = [f"{cause}\xa0{_('{number}%', number=text.signed(points))}" for cause, points in parts.items()]
    return lines(heading, " · ".join(told), _worst(look, account) or _no_mistake(account, exact))


def _no_mistake(account: Account, exact: bool) -> str:
    if not account.choices:
        return ""
    if exact:
        return plural("No mistake in {n} choice.", "No mistake in {n} choices.", account.choices)
    return plural("No mistake in {n} graded choice.", "No mistake in {n} graded choices.", account.choices)


def _worst(look: Look[Any, Any], account: Account) -> str:
    if not (worst := account.worst):
        return ""
    state = worst.position.state
    chosen, better = (escaped(look.choice_name(state, choice), 80) for choice in (worst.chosen, worst.better))
    return _(
        "Worst choice, on turn {turn}: *{chosen}*. Better by {points}: *{better}*.",
        turn=worst.turn,
        chosen=chosen,
        better=better,
        points=text.percent(worst.cost),
    )


def _chart(match: Match, look: Look[Any, Any], found: Review, exact: bool) -> tuple[bytes, str]:
    """Draw the chart of win chances, and return it with its alt text.

    A team has one line, in the colour of its first seat. Someone who resigned at an unknown time has none.
    """
    teams: dict[int, list[int]] = {}
    for at, team in enumerate(match.position.team_of):
        if found.accounts[at].left_in != 0:
            teams.setdefault(team, []).append(at)
    captains = [seats[0] for seats in teams.values()]
    curves = [[max(odds[at] for at in seats) for odds in found.curve] for seats in teams.values()]
    courses = [
        _(
            "{player}: from {first} to {last}, at best {best}.",
            player=look.label_name(at),
            first=text.percent(curve[0], exact),
            last=text.percent(curve[-1]),
            best=text.percent(max(curve)),
        )
        for at, curve in zip(captains, curves, strict=True)
    ]
    turns, swing = len(found.curve) - 1, found.turning_point
    title = plural("A chart of win chances over {n} turn.", "A chart of win chances over {n} turns.", turns)
    return chart.draw(curves, captains, swing.turn if swing else None), " ".join([title, *courses])
