"""A match's steps so far, with the position they lead to and their events grouped into turns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.games.core import Die, Event, Rules
from bot.games.position import Position


class Turn(NamedTuple):
    first: int
    """The index of its first step."""
    scores: tuple[int, ...]
    """The scores as it began."""
    events: tuple[Event, ...]


@dataclass(slots=True)
class Play:
    """Mutable, so whoever may have to take steps back works on a `copy`."""

    position: Position
    steps: list[str] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)
    dice: int = 0

    @classmethod
    def of(cls, rules: Rules[Any], steps: Iterable[str] = ()) -> "Play":
        play = cls(Position.first(rules))
        for step in steps:
            play.apply(step)
        return play

    def copy(self) -> "Play":
        return Play(self.position, self.steps.copy(), self.turns.copy(), self.dice)

    def apply(self, step: str) -> None:
        before = self.position
        self.position, events = before.apply(step)
        assert before.need is not None
        if before.need.opens or not self.turns:
            self.turns.append(Turn(len(self.steps), before.scores, events))
        else:
            first, scores, earlier = self.turns[-1]
            self.turns[-1] = Turn(first, scores, earlier + events)
        self.steps.append(step)
        self.dice += isinstance(before.need, Die)

    def forget_turns(self, *, before_step: int, keep: int) -> None:
        """Free the events of turns that ended before a step, except for the last `keep` turns. The steps stay."""
        while len(self.turns) > keep and self.turns[1].first <= before_step:
            del self.turns[0]
