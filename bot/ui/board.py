"""The board of a match that has begun."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.games.core import Choice
from bot.locales import Phrase, _, plural
from bot.model.match import Match, names_of
from bot.model.view import View
from bot.odds.judge import Odds
from bot.table.turns import FINISH_TURN, MISSES_ALLOWED, ROLL
from bot.ui import commentary, ids, result, text
from bot.ui.look import LOOKS, Look
from bot.ui.pictures import board as pictures
from bot.ui.pictures.moment import Moment
from bot.ui.screen import Button, Picture, Screen, Style, embed, lines, rows_of
from bot.ui.seats import MARKERS

SEAL_DIGITS = 32
NEWS_LINES = 3
_ROOMY = 4
"""Up to so many players, a board with no picture gives each a second line, with a bar."""


def look_of(match: Match, *, markup: bool = True) -> Look[Any, Any]:
    look = LOOKS[match.game](match.position.rules, names_of(match.seats), markup=markup)
    look.order = match.played.order or look.order
    return look


def board(view: View, deadline: float = 0, odds: Odds | None = None, exact: bool = True) -> Screen:
    match, look = view.match, look_of(view.match)
    title = look.heading(match.house, match.mode)
    footer = _("Seal: {seal}", seal=view.seal[:SEAL_DIGITS]) if _is_first(match) else ""
    state, news = match.position.state, _news(match, look)
    notes = lines(*([] if match.over else [look.scene(state), _billing(match)]))
    rows = [_player(match, look, at, odds, exact) for at in look.lineup(state)]

    def body(players: Sequence[str]) -> dict[str, Any]:
        return embed(title, lines(*_by_team(match, look, players), notes, *news), colour=look.colour, footer=footer)

    scores = [f"{name} {look.score(state, at)}{rest}" for at, name, rest in rows]
    bars = [f"{name}{rest}\n{look.status(state, at)}" for at, name, rest in rows] if len(rows) <= _ROOMY else scores
    content = result.announcement(match, look) if match.over else _call(match, look, deadline)
    return Screen(content, body(scores), _controls(match, look), picture=_picture(match), text_embed=body(bars))


def afterwards(match: Match, number: int | None = None) -> list[Button]:
    """Review and Record. In a list of matches, they carry its number."""
    labels = (_("Review"), _("Record"))
    review, record = labels if number is None else (f"{label} {number}" for label in labels)
    return [
        *([Button(review, ids.Review(match.id))] if match.phase == "finished" else []),
        Button(record, ids.Record(match.id)),
    ]


def _is_first(match: Match) -> bool:
    return not match.over and not match.news_from and not any(seat.acted or seat.missed for seat in match.seats)


def _call(match: Match, look: Look[Any, Any], deadline: float) -> str:
    need = match.position.need
    prompt = look.prompt(match.position.state, need) if isinstance(need, Choice) else _("your turn.")
    player = f"<@{match.to_act.user_id}>"
    return _("{player}, {prompt} ({deadline})", player=player, prompt=prompt, deadline=text.relative(deadline))


def _player(match: Match, look: Look[Any, Any], at: int, odds: Odds | None, exact: bool) -> tuple[int, str, str]:
    """The seat, what stands before its score, and what stands after."""
    seat, rest = match.seats[at], ""
    if seat.resigned:
        rest = " · " + _("resigned")
    elif match.over:
        rest = " 🏆" * (at in match.winners)
    else:
        rest = " · " + _("win {chance}", chance=text.percent(odds[at], exact)) if odds else ""
        rest += " · " + _("auto") if seat.auto else ""
    return at, f"{MARKERS[at].emoji}{look.badge(match.position.state, at)} **{look.names[at]}**", rest


def _by_team(match: Match, look: Look[Any, Any], players: Sequence[str]) -> Sequence[str]:
    """Where two teams are listed one after the other, a line between them."""
    team_of = match.position.team_of
    if len(players) == len(set(team_of)):
        return players
    teams = [team_of[at] for at in look.lineup(match.position.state)]
    first = teams.count(teams[0])
    return [*players[:first], "*" + _("against") + "*", *players[first:]] if teams[0] not in teams[first:] else players


def _news(match: Match, look: Look[Any, Any]) -> list[str]:
    notices = []
    if _is_first(match):
        caution = look.caution(match.house, match.mode)
        notices.append(f"⚠️ {caution}" if caution else f"🎯 {look.goal()}")
    elif match.timed_out is not None:
        notices.append(f"⏰ {_absence(match, look, match.timed_out)}")
    room = 1 if _is_first(match) else NEWS_LINES - len(notices)
    return [*notices, *commentary.news(look, match.played, match.news_from, room)]


def _absence(match: Match, look: Look[Any, Any], at: int) -> str:
    name, missed = look.names[at], match.seats[at].missed
    if missed >= MISSES_ALLOWED:
        return plural("{player} has missed {n} turn.", "{player} has missed {n} turns in a row.", missed, player=name)
    return _("{player} ran out of time ({missed}/{most}).", player=name, missed=missed, most=MISSES_ALLOWED)


def _billing(match: Match) -> str:
    if match.title is None:
        return ""
    if match.title.holder is None:
        return "👑 " + _("Title match for the vacant belt")
    return "👑 " + _("Title match: {player} defends", player=MARKERS[match.title.holder].emoji)


def _picture(match: Match) -> Picture | None:
    if match.over and match.phase != "finished":
        return None
    look, state = look_of(match, markup=False), match.position.state
    players = [f"{MARKERS[at].emoji} {look.names[at]} {look.score(state, at)}" for at in look.lineup(state)]
    turns = match.played.turns
    latest = commentary.recap(look, turns[-1], match.news_from).replace("*", "") if turns else ""
    said = Phrase("{game}: {players}. {latest}")
    if match.winners:
        said = Phrase("{game}, won by {winners}: {players}. {latest}")
    winners = text.series([look.names[at] for at in match.winners])
    alt_text = _(said, game=_(look.game.title), winners=winners, players="; ".join(players), latest=latest)
    moment = Moment.of(match.played, match.news_from, match.winners if match.over else None, match.resigned)
    return Picture(partial(pictures.draw, moment), alt_text)


def _controls(match: Match, look: Look[Any, Any]) -> list[Sequence[Button]]:
    details = Button(_("Details"), ids.Details(match.id))
    if match.over:
        return [[Button(_("Rematch"), ids.Rematch(match.id), Style.PRIMARY), *afterwards(match)], [details]]
    position, steps = match.position, len(match.played.steps)
    if isinstance(need := position.need, Choice):
        labels = {choice: look.label(position.state, choice) for choice in need.choices}
    else:
        labels = {ROLL: look.roll_label(position.state)}
    moves = [Button(label, ids.Move(match.id, steps, action), Style.PRIMARY) for action, label in labels.items()]
    if position.rules.can_finish_turn:
        moves.append(Button(_("Finish turn"), ids.Move(match.id, steps, FINISH_TURN), Style.SUCCESS))
    extras = [details]
    if look.waits_for_rolls(position.state):
        switched_on = sum(seat.auto << at for at, seat in enumerate(match.seats))
        extras.append(Button(_("Auto-roll"), ids.AutoRoll(match.id, switched_on)))
    if match.kind != "people" and isinstance(need, Choice):
        extras.append(Button(_("Hint"), ids.Hint(match.id, steps)))
    return [*rows_of(moves), extras]
