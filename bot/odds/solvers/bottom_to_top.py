"""Bottom to Top: exact for two, and estimated for more by assuming that all play for the highest expected total."""

import numpy as np

from bot.games.bottom_to_top import DICE, HOUSE_TARGET, ROLLS, TARGET, BottomToTop, Climb, expected
from bot.games.core import Setup
from bot.odds.judge import Array, Odds, Solver, Table, by_seat, head_to_head
from bot.odds.maths import delayed, fixed_point, race

MOST = sum(DICE)


def _turn(ended: Array) -> Array:
    """[die, rolls left - 1, total with the dice kept, theirs]: the value of rolling, given that of ending a turn."""
    values, rows = np.zeros((len(DICE), ROLLS, *ended.shape)), np.arange(len(ended))
    for die, sides in reversed(list(enumerate(DICE))):
        kept = ended[np.minimum(rows + np.arange(1, sides + 1)[:, None], rows[-1])]
        values[die, 0] = kept.mean(axis=0)
        for rolls in range(1, ROLLS):
            values[die, rolls] = (np.maximum(kept[:-1], values[die, rolls - 1]).sum(axis=0) + kept[-1]) / sides
        ended = values[die, -1]
    return values


def _classic() -> Table:
    def turn(start: Array) -> Array:
        return _turn(np.vstack([1 - start.T, np.ones((1, TARGET))]))

    start = fixed_point(lambda start: turn(start)[0, -1, :TARGET], np.zeros((TARGET, TARGET)))
    return {"0": turn(start).astype(np.float32)}


def _house() -> Table:
    """A table for each place in the round. A tie at the target or above is the same game as a tie at the target."""
    mine, theirs = np.indices((HOUSE_TARGET + MOST + 1,) * 2)

    def turns(start: Array) -> tuple[Array, Array]:
        decided = np.where(mine == theirs, 1 - start[HOUSE_TARGET, HOUSE_TARGET], mine > theirs)
        second = _turn(np.where(np.maximum(mine, theirs) >= HOUSE_TARGET, decided, 1 - start.T))
        return _turn(1 - second[0, -1].T), second

    start = fixed_point(lambda start: turns(start)[0][0, -1], np.full(mine.shape, 0.5))
    return {str(place): table.astype(np.float32) for place, table in enumerate(turns(start))}


class ClimbDuel(Solver[BottomToTop, Climb]):
    game = BottomToTop

    @classmethod
    def serves(cls, setup: Setup) -> bool:
        return setup.players == 2

    @classmethod
    def build(cls, house: bool) -> Table:
        return _house() if house else _classic()

    def known(self, climb: Climb) -> Odds | None:
        if climb.face:
            return None
        table = self.table[str(climb.place * self.rules.house)]
        tied_above = max(0, climb.scores[climb.order[1]] - self.rules.target)
        mine = min(climb.scores[climb.seat] + sum(climb.kept) - tied_above, table.shape[2] - 1)
        theirs = climb.scores[1 - climb.seat] - tied_above
        return head_to_head(climb.seat, table.item(len(climb.kept), climb.rolls_left - 1, mine, theirs))


class ClimbCrowd(Solver[BottomToTop, Climb]):
    """`rest[die, rolls left - 1]` is the spread of what a turn has still to add; `finished[total, t]` feeds the race."""

    game = BottomToTop
    error = 0.03

    @classmethod
    def serves(cls, setup: Setup) -> bool:
        return setup.players > 2

    @classmethod
    def build(cls, house: bool) -> Table:
        rest, later = np.zeros((len(DICE), ROLLS, MOST + 1)), np.eye(MOST + 1)[0]
        for die, sides in reversed(list(enumerate(DICE))):
            for rolls in range(ROLLS):
                for face in range(1, sides + 1):
                    keep = face >= expected(sides, rolls)
                    rest[die, rolls] += (np.roll(later, face) if keep else rest[die, rolls - 1]) / sides
            later = rest[die, -1]
        finished = np.ones((TARGET + 2 * MOST, 9))  # in eight turns, a match is as good as certain to be over
        for total in reversed(range(TARGET)):
            finished[total] = delayed(later @ finished[total : total + MOST + 1])
        return {"rest": rest, "finished": finished}

    def known(self, climb: Climb) -> Odds | None:
        if climb.face:
            return None
        order = climb.order[climb.place :] + climb.order[: climb.place]
        totals = [climb.scores[seat] for seat in order]
        totals[0] += sum(climb.kept)
        rest = self.table["rest"][len(climb.kept), climb.rolls_left - 1]
        if self.rules.house:
            return by_seat(len(order), order, self._highest(totals, rest, len(order) - climb.place))
        rows = self.table["finished"][totals]
        rows[0] = delayed(rest @ self.table["finished"][totals[0] : totals[0] + MOST + 1])
        return by_seat(len(order), order, race(rows))

    def _highest(self, totals: list[int], rest: Array, to_play: int) -> Array:
        """Each player's chance of leading after the round in which someone reaches the target. Ties are shared."""
        turn, chances = self.table["rest"][0, -1], np.zeros(len(totals))
        spreads = np.zeros((len(totals), max(HOUSE_TARGET, *totals) + MOST + 1))
        for place, total in enumerate(totals):
            adds = rest if not place else turn if place < to_play else np.ones(1)
            spreads[place, total : total + len(adds)] = adds
        while spreads.sum(axis=1).prod() > 1e-6:
            below = np.maximum(spreads.cumsum(axis=1) - spreads / 2, 1e-30)
            chances += (spreads * below.prod(axis=0) / below)[:, HOUSE_TARGET:].sum(axis=1)
            spreads = np.array([np.convolve(spread[:HOUSE_TARGET], turn) for spread in spreads])
        shares: Array = chances / chances.sum()
        return shares
