"""The board of a match that has begun."""

from collections.abc import Sequence
from typing import Any

from bot.games.core import Choice
from bot.games.engine.dice import commitment
from bot.odds.judge import Odds
from bot.table.turns import FINISH_TURN, MISSES_ALLOWED, ROLL
from bot.ui import commentary, text
from bot.ui.look import LOOKS, Look
from bot.ui.screen import Button, Screen, Style, embed, rows_of
from data.model import Match

SEAL_DIGITS = 32


def look_of(match: Match) -> Look[Any, Any]:
    return LOOKS[match.game](match.position.rules, [seat.name for seat in match.seats])


def board(match: Match, deadline: float = 0, odds: Odds | None = None, exact: bool = True) -> Screen:
    look, state = look_of(match), match.position.state
    standings = "\n".join([_player(match, look, at, odds, exact) for at in look.lineup(state)])
    description = "\n\n".join(
        filter(None, [_billing(match, look), standings, look.scene(state), _absence(match, look)])
    )
    footer = f"Dice seal (SHA-256): {commitment(match.seed)[:SEAL_DIGITS]}"
    fields = [("Latest", commentary.latest(look, match.begun, match.fresh))]
    if match.over:
        fields.append(("Seed", f"`{match.seed.hex()}`"))
    elif not exact and any(seat.level == "perfect" for seat in match.seats):
        footer += " · Odds here are estimates (≈), and Perfect Bot plays its best estimate."
    picture = embed(look.heading(match.house, match.mode), description, fields, colour=look.colour, footer=footer)
    if match.over:
        rematch = Button("Rematch", f"rematch:{match.id:x}", Style.PRIMARY)
        return Screen(result(match), picture, [[rematch, *keepsakes(match)]])
    need = match.position.need
    prompt = look.prompt(state, need) if isinstance(need, Choice) else "your turn."
    return Screen(f"<@{match.to_act.user_id}>, {prompt} ({text.relative(deadline)})", picture, _controls(match, look))


def keepsakes(match: Match, suffix: str = "") -> list[Button]:
    review = [Button(f"Review{suffix}", f"review:{match.id:x}")] if match.phase == "finished" else []
    return [*review, Button(f"Record{suffix}", f"record:{match.id:x}")]


def result(match: Match) -> str:
    if match.phase == "cancelled":
        return "This match was cancelled, and counts for nothing."
    if match.phase == "lapsed":
        return "Nobody made a move, so this match has lapsed and counts for nothing."
    winners = [f"**{text.escaped(match.seats[at].name)}**" for at in match.winners]
    if not winners:
        return "It's over, and there is no winner."
    by_resignation = " by resignation" if match.position.need else ""
    return f"🏆 {text.series(winners)} {'wins' if len(winners) == 1 else 'win'}{by_resignation}!"


def _player(match: Match, look: Look[Any, Any], at: int, odds: Odds | None, exact: bool) -> str:
    seat, position = match.seats[at], match.position
    line = f"{look.badge(position.state, at)} **{text.escaped(seat.name)}**".lstrip()
    if seat.level:
        line += " 🤖"
    if seat.resigned:
        line += " · resigned"
    elif match.over:
        line += " 🏆" * (at in match.winners)
    else:
        line += f" · win {text.percent(odds[at], exact)}" if odds else ""
        line += " · auto-roll" * seat.auto
        line += " 👈" if position.need and position.need.seat == at else ""
    return f"{line}\n{look.status(position.state, at)}"


def _billing(match: Match, look: Look[Any, Any]) -> str:
    title = match.title
    if title is None or (match.over and not match.winners):
        return ""
    if not match.over:
        stake = "for the vacant belt" if title.holder is None else f"{look.names[title.holder]} defends the belt"
        return f"👑 **Title match:** {stake}"
    if match.winners[0] == title.holder:
        return f"👑 {look.names[match.winners[0]]} keeps the belt: {text.count(title.defences + 1, 'defence')}."
    return f"👑 {look.names[match.winners[0]]} is the new champion!"


def _absence(match: Match, look: Look[Any, Any]) -> str:
    if match.absent is None:
        return ""
    name, missed = look.names[match.absent], match.seats[match.absent].missed
    if missed >= MISSES_ALLOWED:
        return f"⏰ {name} has missed {missed} turns in a row."
    return f"⏰ {name} ran out of time, and the turn was played for them ({missed} of {MISSES_ALLOWED})."


def _controls(match: Match, look: Look[Any, Any]) -> list[Sequence[Button]]:
    position = match.position
    need, here = position.need, f"{match.id:x}:{len(match.begun.steps)}"
    if isinstance(need, Choice):
        moves = [
            Button(look.label(position.state, each), f"move:{here}:{each}", Style.PRIMARY) for each in need.choices
        ]
    else:
        moves = [Button(look.roll_label(position.state), f"move:{here}:{ROLL}", Style.PRIMARY)]
    if position.rules.can_finish_turn:
        moves.append(Button("Finish turn", f"move:{here}:{FINISH_TURN}", Style.SUCCESS))
    extras = []
    if look.waits_for_rolls(position.state):
        switched_on = sum(seat.auto << at for at, seat in enumerate(match.seats))
        extras.append(Button("Auto-roll", f"auto:{match.id:x}:{switched_on}"))
    if match.kind != "people":
        extras.append(Button("Hint", f"hint:{here}"))
    return rows_of(moves) + rows_of(extras)
