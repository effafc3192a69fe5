"""What a finished match owed to luck and what to choices.

Every step moves each seat's win chance, and each move is booked once: to the dice, to that seat's own choices, or to
the rest (other players' choices, choices made for the seat, resignations). So for every seat,
opening + luck - cost + rest = result.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from bot.games.core import Choice, rules_for
from bot.games.engine.position import Position
from bot.games.engine.record import Record
from bot.odds.judge import PRECISION, Judge, Odds


class Mistake(NamedTuple):
    cost: float
    turn: int
    chosen: str
    better: str
    position: Position


@dataclass
class Account:
    """One seat's match, in win chance."""

    opening: float
    result: float = 0.0
    luck: float = 0.0
    cost: float = 0.0
    rest: float = 0.0
    choices: int = 0
    """Those the player made themself, where it mattered which."""
    worst: Mistake | None = None


class Swing(NamedTuple):
    turn: int
    seat: int
    before: float
    after: float


@dataclass
class Review:
    accounts: list[Account]
    curve: list[Odds] = field(default_factory=list)
    """The odds after each turn. Turn 0 is the roll-off."""

    @property
    def turning_point(self) -> Swing:
        """The turn that did most for a winner or, where nobody won, most against anyone."""
        winners = [seat for seat, account in enumerate(self.accounts) if account.result]
        swings = [
            Swing(turn, seat, before[seat], after[seat])
            for turn, (before, after) in enumerate(pairwise(self.curve), 1)
            for seat in winners or range(len(self.accounts))
        ]
        return max(swings, key=lambda swing: (swing.after - swing.before) * (1 if winners else -1))


def review(record: Record, judge: Judge) -> Review:
    """Review a record that has got past its roll-off."""
    position, steps = Position.first(rules_for(record.setup)), enumerate(record.steps)
    while position.in_roll_off:
        position, _ = position.apply(next(steps)[1])
    odds, assisted = judge.odds(position), set(record.assisted)
    result = Review([Account(chance) for chance in odds])

    def book(after: Odds, *, dice: bool, chooser: int | None = None) -> Odds:
        for seat, account in enumerate(result.accounts):
            change = after[seat] - odds[seat]
            if dice:
                account.luck += change
            elif seat == chooser:
                account.cost -= change
            else:
                account.rest += change
        return after

    rolled = False  # a run of dice is booked in one piece, which saves looking up the states inside it
    for index, step in steps:
        need = position.need
        assert need is not None
        if rolled and (need.opens or isinstance(need, Choice)):
            odds = book(judge.odds(position), dice=True)
        if need.opens:
            result.curve.append(odds)
        before, rolled = position, not isinstance(need, Choice)
        position, _ = position.apply(step)
        if not rolled:
            account, due, turn = result.accounts[need.seat], odds[need.seat], len(result.curve)
            graded = index not in assisted and _grade(account, before, step, judge, due, turn)
            odds = book(judge.odds(position), dice=False, chooser=need.seat if graded else None)
    odds = book(judge.odds(position), dice=True)
    result.curve = result.curve or [odds]  # resigned before the first turn
    odds = book(judge.outlook(position, record.resigned), dice=False)
    result.curve.append(odds)
    for account, chance in zip(result.accounts, odds, strict=True):
        account.result = chance
    return result


def _grade(account: Account, position: Position, chosen: str, judge: Judge, due: float, turn: int) -> bool:
    """Note a player's own choice, and say whether it fell short of the chance `due` by more than the judge's error."""
    options, margin = judge.options(position), judge.error or PRECISION
    account.choices += due - min(options.values()) > margin
    cost = due - options[chosen]
    if cost > margin and (account.worst is None or cost > account.worst.cost):
        account.worst = Mistake(cost, turn, chosen, max(options, key=options.__getitem__), position)
    return cost > margin
