"""What a finished match owed to luck and what to choices.

Every step moves each seat's win chance, and each move is booked once, under what caused it. So for every seat,
opening + luck - cost + ungraded + others + resigning = result.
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
    """Of the player's own choices that fell short by more than the judge's error."""
    ungraded: float = 0.0
    """From the player's other choices. Where odds are exact, that is nothing."""
    others: float = 0.0
    """From other players' choices, and from those made for this seat."""
    resigning: float = 0.0
    choices: int = 0
    """Those the player made themself, where it mattered which by more than the judge's error."""
    close_calls: int = 0
    """Those where the options seemed to differ, but by too little for an estimate to be sure."""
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
    """The odds after each turn, leaving resignations aside. Turn 0 is the roll-off."""

    @property
    def turning_point(self) -> Swing | None:
        """The turn that did most for a winner or, if the dice did not settle it, the biggest swing, if any."""
        swings = [
            Swing(turn, seat, before[seat], after[seat])
            for turn, (before, after) in enumerate(pairwise(self.curve), 1)
            for seat in range(len(self.accounts))
            if abs(after[seat] - before[seat]) > PRECISION
        ]
        if not any(account.resigning for account in self.accounts):
            gains = [swing for swing in swings if self.accounts[swing.seat].result and swing.after > swing.before]
            swings = gains or swings
        return max(swings, key=_size, default=None)


def _size(swing: Swing) -> tuple[float, bool]:
    """Of a gain and a loss that mirror each other, the gain makes the better story."""
    return round(abs(swing.after - swing.before), 9), swing.after > swing.before


def review(record: Record, judge: Judge) -> Review:
    """Review a record that has got past its roll-off."""
    position, steps = Position.first(rules_for(record.setup)), enumerate(record.steps)
    while position.in_roll_off:
        position, _ = position.apply(next(steps)[1])
    odds, assisted = judge.odds(position), set(record.assisted)
    result = Review([Account(chance) for chance in odds])

    def book(after: Odds, cause: str, chooser: int | None = None) -> Odds:
        for seat, account in enumerate(result.accounts):
            if seat != chooser:
                setattr(account, cause, getattr(account, cause) + after[seat] - odds[seat])
        return after

    rolled = False  # a run of dice is booked in one piece, which saves looking up the states inside it
    for index, step in steps:
        need = position.need
        assert need is not None
        if rolled and (need.opens or isinstance(need, Choice)):
            odds = book(judge.odds(position), "luck")
        if need.opens:
            result.curve.append(odds)
        before, rolled = position, not isinstance(need, Choice)
        position, _ = position.apply(step)
        if not rolled:
            after, chooser = judge.odds(position), None if index in assisted else need.seat
            if chooser is not None:
                chances = odds[chooser], after[chooser]
                _grade(result.accounts[chooser], before, step, judge, *chances, turn=len(result.curve))
            odds = book(after, "others", chooser)
    odds = book(judge.odds(position), "luck")
    result.curve.append(odds)
    odds = book(judge.outlook(position, record.resigned), "resigning")
    for account, chance in zip(result.accounts, odds, strict=True):
        account.result = chance
    return result


def _grade(account: Account, position: Position, chosen: str, judge: Judge, due: float, got: float, turn: int) -> None:
    """Book a player's own choice, which took their chance from `due` to `got`."""
    options, margin = judge.options(position), judge.error or PRECISION
    at_stake, cost = due - min(options.values()), due - options[chosen]
    account.choices += at_stake > margin
    account.close_calls += PRECISION < at_stake <= margin
    if cost <= margin:
        account.ungraded += got - due
        return
    account.cost += due - got
    if account.worst is None or cost > account.worst.cost:
        account.worst = Mistake(cost, turn, chosen, max(options, key=options.__getitem__), position)
