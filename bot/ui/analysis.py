"""What the odds say about a match: the Hint during it, and the Review after it."""

from typing import Any

from bot.games.core import Choice
from bot.odds.judge import Judge
from bot.odds.review import Account, review
from bot.ui import chart, text
from bot.ui.board import look_of
from bot.ui.look import Look
from bot.ui.screen import Attachment, Screen, embed
from data.model import Match


def hint(match: Match, judge: Judge) -> Screen:
    look, position = look_of(match), match.position
    assert position.need is not None
    if not isinstance(position.need, Choice):
        chance = text.percent(judge.odds(position)[position.need.seat], judge.exact, 1)
        return Screen(f"There's nothing to choose yet: just roll. Your win chance is **{chance}**.")
    options = judge.options(position)
    lines = [
        f"**{text.percent(chance, judge.exact, 1)}** {_name(look, position.state, choice)}"
        + " ⭐" * (chance == max(options.values()))
        for choice, chance in options.items()
    ]
    return Screen("\n".join(["Your win chance after each choice, with best play from there:", *lines]))


def report(match: Match, judge: Judge) -> Screen:
    """Slow enough to belong off the event loop."""
    look, found = look_of(match), review(match.record, judge)
    seats, sides = range(len(match.seats)), match.position.sides
    teams = [[at for at in seats if sides[at] == side] for side in dict.fromkeys(sides)]
    lines = [[max(odds[at] for at in team) for odds in found.curve] for team in teams]
    swing = found.turning_point
    before, after = (text.percent(chance, judge.exact) for chance in (swing.before, swing.after))
    story = f"**Turning point:** turn {swing.turn}, when {look.names[swing.seat]} went from {before} to {after}."
    if not judge.exact:
        story += f"\nThe odds here are estimates (≈), so no choice within {judge.error:.0%} of the best is graded."
    accounts = [
        f"{chart.KEYS[line]} **{look.names[at]}** (line {line + 1})\n{_account(look, found.accounts[at])}"
        for line, team in enumerate(teams)
        for at in team
    ]
    footer = "In points of win chance. Luck is what all the dice gave or took after the roll-off."
    picture = embed(
        f"Review · {look.heading(match.house, match.mode)}",
        "\n\n".join([story, *accounts]),
        colour=look.colour,
        footer=footer,
    )
    picture["image"] = {"url": "attachment://review.png"}
    courses = [
        f"Line {number}, {look.label_name(team[0])}{' and team' * (len(team) > 1)}:"
        f" from {line[0]:.0%} to {line[-1]:.0%}, at best {max(line):.0%}."
        for number, (team, line) in enumerate(zip(teams, lines, strict=True), 1)
    ]
    alt_text = " ".join([f"Line chart of win chances over {text.count(len(found.curve) - 1, 'turn')}.", *courses])
    return Screen("", picture, attachment=Attachment("review.png", chart.chart(lines, swing.turn), alt_text))


def _name(look: Look[Any, Any], state: Any, choice: str) -> str:
    return text.escaped(look.label(state, choice).split(" · ")[0])


def _account(look: Look[Any, Any], account: Account) -> str:
    parts = [f"Start {100 * account.opening:.1f}", f"luck {text.signed(100 * account.luck, 1)}"]
    if account.choices:
        parts.append(f"choices {text.signed(-100 * account.cost, 1)}")
    if abs(account.rest) >= 0.0005:
        parts.append(f"others {text.signed(100 * account.rest, 1)}")
    line = f"{' · '.join(parts)} → {'won' if account.result else 'lost'}"
    if worst := account.worst:
        chosen, better = (_name(look, worst.position.state, choice) for choice in (worst.chosen, worst.better))
        return f"{line}\nWorst choice: {chosen} on turn {worst.turn} (−{100 * worst.cost:.1f}). Better: {better}."
    return line + (f"\nNo mistake in {text.count(account.choices, 'choice')}." if account.choices else "")
