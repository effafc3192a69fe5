"""What answers "who will win from here?", and the look-ahead that lets a solution cover only some states."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, ClassVar, Generic, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.games.core import Choice, Rules, Setup
from bot.games.engine.position import Position

__all__ = [
    "PRECISION",
    "SOLVERS",
    "Array",
    "Ints",
    "Judge",
    "Odds",
    "Solution",
    "Solver",
    "Table",
    "by_seat",
    "certain",
    "head_to_head",
]

Odds = tuple[float, ...]
"""Each seat's chance of winning."""
Array = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]
Solution = dict[str, Array]
"""The named arrays that a solver works out once, and looks odds up in."""
Table = Solution  # its name in 1.0.0

PRECISION = 1e-6


class Judge(ABC):
    error: float = 0.0
    """How far off an estimate may be (docs/figures.md), or 0 where the odds are exact."""

    @property
    def exact(self) -> bool:
        return not self.error

    @abstractmethod
    def odds(self, position: Position) -> Odds:
        """Each seat's chance with best play, at any position after the roll-off."""

    def remembering(self) -> "Judge":
        """For going through one match: a judge that may keep all that it works out, for as long as it is kept."""
        return self

    def options(self, position: Position) -> dict[str, float]:
        """The chooser's chance after each choice on offer."""
        need = position.need
        assert isinstance(need, Choice)
        return {choice: self.odds(position.choose(choice)[0])[need.seat] for choice in need.choices}

    def best(self, position: Position, preferred: str) -> str:
        """The best choice. Where it makes no difference, as in a hopeless position, that is `preferred`."""
        options = self.options(position)
        return max(options, key=lambda choice: (options[choice], choice == preferred))

    def outlook(self, position: Position, resigned: Collection[int] = ()) -> Odds:
        """The odds in a match where some seats may have resigned."""
        winners = position.winners(resigned)
        if winners is not None:
            return certain(position.rules.players, winners)
        odds = self.odds(position)
        return tuple(0.0 if seat in resigned else chance for seat, chance in enumerate(odds)) if resigned else odds


R = TypeVar("R", bound=Rules[Any])
S = TypeVar("S")

SOLVERS: list[type["Solver[Any, Any]"]] = []


class Solver(Judge, Generic[R, S]):
    """A judge backed by a solution, which is built once for classic and once for house. Subclassing registers it."""

    game: ClassVar[type[Rules[Any]]]
    _seen: dict[S, Odds] | None = None

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        SOLVERS.append(cls)

    def __init__(self, rules: R, table: Solution) -> None:
        self.rules = rules
        self.solution = self.table = table  # `table` is its name in 1.0.0

    @classmethod
    def serves(cls, setup: Setup) -> bool:
        return True

    @classmethod
    @abstractmethod
    def build(cls, house: bool) -> Solution: ...

    @abstractmethod
    def known(self, state: S) -> Odds | None:
        """The odds from the solution, or None to look ahead. Every turn's first state that rolls must be known."""

    def odds(self, position: Position) -> Odds:
        return self._look_ahead(position, {} if self._seen is None else self._seen)

    def remembering(self) -> Self:
        twin = copy.copy(self)
        twin._seen = {}
        return twin

    def _look_ahead(self, position: Position, seen: dict[S, Odds]) -> Odds:
        state, need = position.state, position.need
        if need is None:
            return certain(self.rules.players, state.winners)
        if odds := seen.get(state):
            return odds
        odds = self.known(state)
        if odds is None and isinstance(need, Choice):
            after = (self._look_ahead(position.choose(choice)[0], seen) for choice in need.choices)
            odds = max(after, key=lambda option: option[need.seat])
        elif odds is None:
            total = [0.0] * self.rules.players
            for weight, rolled in position.rolls():
                for seat, chance in enumerate(self._look_ahead(rolled, seen)):
                    total[seat] += weight * chance
            odds = tuple(total)
        seen[state] = odds
        return odds


def certain(players: int, winners: Collection[int]) -> Odds:
    return tuple(float(seat in winners) for seat in range(players))


def head_to_head(seat: int, chance: float) -> Odds:
    """Two players' odds, from one's."""
    return (1 - chance, chance) if seat else (chance, 1 - chance)


def by_seat(players: int, order: tuple[int, ...], chances: Array) -> Odds:
    """Odds from chances that are listed in `order`. Seats left out have none."""
    odds = [0.0] * players
    for seat, chance in zip(order, chances.tolist(), strict=True):
        odds[seat] = min(1.0, max(0.0, chance))
    return tuple(odds)
