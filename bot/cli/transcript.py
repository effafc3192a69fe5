"""What `dicehall replay` prints for a record."""

from typing import Any

from bot.games.core import Choice
from bot.games.engine.dice import commitment
from bot.games.engine.play import Play
from bot.games.engine.record import Record
from bot.odds.judge import Judge, certain
from bot.ui import commentary, text
from bot.ui.look import LOOKS


def story(record: Record, play: Play) -> str:
    position = play.position
    look = LOOKS[record.setup.game](position.rules, record.players, markup=False)
    lines = [f"{look.heading(record.setup.house, record.setup.mode)}: {', '.join(look.names)}"]
    after = [*(turn.scores for turn in play.turns[1:]), position.scores]
    for turn, scores in zip(play.turns, after, strict=False):
        told = " ".join(commentary.sentences(look, turn)) or "The turn has begun."
        lines.append(f"{turn.number:3}. {told} [{' '.join(map(str, scores))}]")
    lines += [f"{look.names[seat]} resigned." for seat in record.resigned]
    winners, need = position.winners(record.resigned), position.need
    if winners is not None:
        lines.append(
            f"Won by {text.series([look.names[seat] for seat in winners])}." if winners else "Over, with no winner."
        )
    elif record.seed:  # which is given out only once a match has ended
        lines.append("Ended early, with no result.")
    elif need:
        action = f"choose: {', '.join(need.choices)}" if isinstance(need, Choice) else f"roll a d{need.sides}"
        lines.append(f"Not over: {look.names[need.seat]} is to {action}.")
    if record.seed:
        lines += [f"All {play.dice} dice match the seed.", f"SHA-256 of the seed: {commitment(record.seed)}"]
    else:
        lines.append("The record has no seed, so its dice cannot be checked.")
    return "\n".join(lines)


def needs_judge(record: Record, play: Play) -> bool:
    return not play.position.in_roll_off and play.position.winners(record.resigned) is None


def facts(record: Record, play: Play, judge: Judge | None) -> dict[str, Any]:
    """The `--json` line (docs/records.md). The judge may be None unless `needs_judge`."""
    position = play.position
    winners, need = position.winners(record.resigned), position.need
    following: dict[str, Any] | None = None
    if winners is None and need:
        following = {
            "seat": need.seat,
            **({"choices": need.choices} if isinstance(need, Choice) else {"die": need.sides}),
        }
    odds = None
    if winners is not None:
        odds = certain(len(record.players), winners)
    elif judge:
        odds = judge.outlook(position, record.resigned)
    line = {
        "over": winners is not None,
        "winners": winners or (),
        "scores": position.scores,
        "next": following,
        "odds": odds and [round(chance, 9) for chance in odds],
        "odds_exact": judge is None or judge.exact,
    }
    return line | ({"seed_sha256": commitment(record.seed)} if record.seed else {})
