"""Tells turns die by die, and shortens the telling where it would not fit."""

from typing import Any

from bot.games.engine import rolloff
from bot.games.engine.play import Play, Turn
from bot.ui.look import Look
from bot.ui.text import count, series

LIMIT = 1024
RECENT = 3
"""How many turns stay on the board, when the latest reply has fewer."""
_SUMMARY_ROOM = 420


def pieces(look: Look[Any, Any], turn: Turn) -> list[str]:
    if not isinstance(turn.events[0] if turn.events else None, rolloff.Rolled):
        return [look.tell(event) for event in turn.events]
    told = [f"Roll-off (d{look.rules.roll_off_die}):"]
    for event in turn.events:
        match event:
            case rolloff.Rolled(seat, face):
                told.append(f"{look.names[seat]} {look.die(face)},")
            case rolloff.Tied(seats):
                told.append(f"so {series([look.names[seat] for seat in seats])} roll again:")
            case rolloff.Ranked(order):
                told.append(f"and {look.names[order[0]]} wins it.")
    return told


def latest(look: Look[Any, Any], play: Play, fresh: int) -> str:
    """The turns since step `fresh`, after as many recent ones as fit. Those that do not fit are summarised."""
    turns = play.turns
    news = min(len(turns), 1 + sum(turn.first > fresh for turn in turns))
    lines: list[str] = []
    room = LIMIT
    for turn in reversed(turns[-max(news, RECENT) :]):
        line = _shortened(["▸", *pieces(look, turn)], LIMIT if news == 1 else LIMIT - _SUMMARY_ROOM)
        if len(line) > room:
            break
        lines.append(line)
        room -= len(line) + 1
    if len(lines) < news:
        while len(summary := _summary(look, turns[-news], turns[-len(lines)], news - len(lines))) > room:
            room += len(lines.pop()) + 1
        lines.append(summary)
    return "\n".join(reversed(lines))


def _summary(look: Look[Any, Any], first: Turn, next_told: Turn, turns: int) -> str:
    scores = zip(look.names, first.scores, next_told.scores, strict=True)
    changes = ", ".join(f"{name} {before} → {after}" for name, before, after in scores if before != after)
    return f"⏩ *{count(turns, 'turn')} earlier: {changes or 'no change'}.*"


def _shortened(told: list[str], limit: int) -> str:
    """One turn, with its middle left out if need be."""
    line = " ".join(told)
    if len(line) <= limit:
        return line
    head, tail, room = 0, 0, limit - 50
    while (room := room - len(told[head] if head <= tail else told[-1 - tail]) - 1) > 0:
        head, tail = (head + 1, tail) if head <= tail else (head, tail + 1)
    return " ".join([*told[:head], "*… (the record has the rest) …*", *told[len(told) - tail :]])
