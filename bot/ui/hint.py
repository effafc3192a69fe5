"""Hint: each choice on offer, with its win chance."""

from bot.games.core import Choice
from bot.locales import _
from bot.model.view import View
from bot.odds.judge import Judge
from bot.ui import text
from bot.ui.board import look_of
from bot.ui.screen import Screen, lines


def hint(view: View, judge: Judge) -> Screen:
    look, position = look_of(view.match), view.match.position
    assert position.need is not None
    if not isinstance(position.need, Choice):  # boards of 1.0.0 offered it before a roll too
        chance = text.percent(judge.odds(position)[position.need.seat], judge.exact, 1)
        return Screen(_("There's nothing to choose yet: just roll. Your win chance is **{chance}**.", chance=chance))
    options = judge.options(position)
    rows = [
        f"**{text.percent(chance, judge.exact, 1)}** {text.escaped(look.choice_name(position.state, choice), 80)}"
        + " ⭐" * (chance == max(options.values()))
        for choice, chance in options.items()
    ]
    return Screen(lines(_("Your win chance after each choice, with best play from there:"), *rows))
