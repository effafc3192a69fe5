"""Splits the result of a finished match into what was due to luck and what to the players' choices.

Every step moves each seat's win chance, and each move is booked once, under what caused it. So for every seat,
opening + luck + guessing - cost + ungraded + assisted + others + resigning + folding = result.

Doubling changes what a game is worth and not who wins it, so it is graded apart, in the chance of the series.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from bot.games.core import Choice, Die, Picks, rules_for
from bot.games.engine.play import Play
from bot.games.engine.position import Position
from bot.games.engine.record import Record
from bot.games.engine.series import NO_DOUBLE
from bot.odds.judge import PRECISION, Judge, Odds, certain
from bot.odds.series.judge import SeriesJudge, best


class Mistake(NamedTuple):
    cost: float
    turn: int
    chosen: str
    better: str
    position: Position


class Verdict(NamedTuple):
    """The grade of one doubling decision: a double, an answer to one, or a double that was missed."""

    at: int
    """The index of its step or, for a missed double, of the turn's first."""
    turn: int
    chosen: str
    best: str
    options: dict[str, float]
    """The player's chance of winning the series after each option."""
    cost: float
    """The series chance that the decision lost, or 0 if that is within the judge's error."""


@dataclass
class Account:
    """How one seat's win chance changed over a match, added up by cause."""

    opening: float
    result: float = 0.0
    luck: float = 0.0
    guessing: float = 0.0
    """The change from exchanges in which the player made their own secret pick, before any die was rolled."""
    cost: float = 0.0
    """The chance lost by the player's own mistakes, counting those larger than the judge's error."""
    ungraded: float = 0.0
    """The change from the player's other choices. It is 0 where the odds are exact."""
    assisted: float = 0.0
    """The change from choices that Finish turn or the clock made for the player."""
    others: float = 0.0
    """The change from the choices of other seats."""
    resigning: float = 0.0
    left_in: int | None = None
    """The turn in which the player resigned from a match that went on, or 0 if its record does not say when."""
    folding: float = 0.0
    """The win chance that a fold gave up, or handed over."""
    choices: int = 0
    """How many choices the player made whose options differed by more than the judge's error."""
    close_calls: int = 0
    """How many choices had options that differed, but by too little for an estimate to be sure."""
    worst: Mistake | None = None
    verdicts: list[Verdict] = field(default_factory=list)
    """The grades of the player's doubling decisions, in a game of a series."""

    def present_in(self, turn: int) -> bool:
        return self.left_in is None or turn < self.left_in

    @property
    def doubling_cost(self) -> float:
        return sum(verdict.cost for verdict in self.verdicts)


class Swing(NamedTuple):
    turn: int
    seat: int
    before: float
    after: float


@dataclass
class Review:
    accounts: list[Account]
    curve: list[Odds] = field(default_factory=list)
    """The odds after each turn, leaving aside a resignation or fold that ended the game. Turn 0 is the roll-off."""

    @property
    def turning_point(self) -> Swing | None:
        """The turn that did most for a winner or, if the dice did not settle it, the biggest swing.

        It is None if no turn changed a chance as it is shown, in whole percentages.
        """
        swings = [
            Swing(turn, seat, before[seat], after[seat])
            for turn, (before, after) in enumerate(pairwise(self.curve), 1)
            for seat in range(len(self.accounts))
            if round(100 * after[seat]) != round(100 * before[seat]) and self.accounts[seat].present_in(turn)
        ]
        if not any((each.resigning and each.left_in is None) or each.folding for each in self.accounts):
            gains = [swing for swing in swings if self.accounts[swing.seat].result and swing.after > swing.before]
            swings = gains or swings
        return max(swings, key=_swing_rank, default=None)


def _swing_rank(swing: Swing) -> tuple[float, bool]:
    """Rank swings by size, with a gain ahead of an equal loss."""
    return round(abs(swing.after - swing.before), 9), swing.after > swing.before


def review(record: Record, judge: Judge, series_judge: SeriesJudge | None = None) -> Review:
    """Review a record that has got past its roll-off. Doubling is graded only given a series judge."""
    rules = rules_for(record.setup)
    played = Play.of(rules, record.steps, record.series) if record.series else None
    calls = {call.at for call in played.calls} if played else set()
    position, steps = Position.first(rules), (each for each in enumerate(record.steps) if each[0] not in calls)
    while position.in_roll_off:
        position, _ = position.apply(next(steps)[1])
    odds, assisted = judge.odds(position), set(record.assisted)
    result, resignations = Review([Account(chance) for chance in odds]), record.resignations
    gone: list[int] = []
    for seat, when in resignations.items():
        result.accounts[seat].left_in = 0 if when is None else None

    def book(after: Odds, cause: str, but: Collection[int] = ()) -> Odds:
        for seat, account in enumerate(result.accounts):
            if seat not in but:
                setattr(account, cause, getattr(account, cause) + after[seat] - odds[seat])
        return after

    rolled = False  # a run of dice is booked in one piece, which saves looking up the states inside it
    for index, step in steps:
        need = position.need
        assert need is not None
        if rolled and (need.opens or isinstance(need, Choice)):
            odds = book(judge.outlook(position, gone), "luck")
        if need.opens:
            result.curve.append(odds)
        for seat, when in resignations.items():
            if when is not None and when <= index and seat not in gone:
                odds = book(judge.outlook(position, gone), "luck")
                gone.append(seat)
                odds = book(judge.outlook(position, gone), "resigning")
                result.accounts[seat].left_in = len(result.curve)
        before, rolled = position, isinstance(need, Die)
        position, _ = position.apply(step)
        if isinstance(need, Picks):
            after, first = judge.outlook(position, gone), index - len(need.listed)
            late = [each.seat for at, each in enumerate(need.asked, first) if at in assisted]
            for seat in late:
                result.accounts[seat].assisted += after[seat] - odds[seat]
            odds = book(after, "guessing", but=late)
        elif not rolled:
            after, chooser = judge.outlook(position, gone), need.seat
            if index in assisted or chooser in gone:
                result.accounts[chooser].assisted += after[chooser] - odds[chooser]
            else:
                chances = odds[chooser], after[chooser]
                _grade(result.accounts[chooser], before, step, judge, *chances, turn=len(result.curve))
            odds = book(after, "others", but=[chooser])
    odds = book(judge.outlook(position, gone), "luck")
    result.curve.append(odds)
    if played and played.cube.folded and not record.resigned:
        odds = book(certain(rules.players, played.winners() or ()), "folding")
    else:
        odds = book(judge.outlook(position, record.resigned), "resigning")
    if record.series and series_judge:
        _grade_doubling(result.accounts, record, series_judge)
    for account, chance in zip(result.accounts, odds, strict=True):
        account.result = chance
    return result


def _grade_doubling(accounts: list[Account], record: Record, judge: SeriesJudge) -> None:
    play, assisted = Play.of(rules_for(record.setup), series=record.series), set(record.assisted)
    for index, step in enumerate(record.steps):
        if play.need and index not in assisted and (options := judge.options(play.situation)):
            chosen, better = step if step in options else NO_DOUBLE, best(options)
            shortfall = options[better] - options[chosen]
            cost = shortfall if shortfall > (judge.error or PRECISION) else 0.0
            if cost or chosen != NO_DOUBLE:
                verdict = Verdict(index, play.turn_number, chosen, better if cost else chosen, options, cost)
                accounts[play.need.seat].verdicts.append(verdict)
        play.apply(step)


def _grade(account: Account, position: Position, chosen: str, judge: Judge, due: float, got: float, turn: int) -> None:
    """Add a player's own choice to their account. It took their win chance from `due` to `got`."""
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
