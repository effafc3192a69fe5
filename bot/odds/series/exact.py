"""One turn of each game whose series are solved exactly. Tables are from the side of the player whose turn begins."""

from abc import abstractmethod
from itertools import product
from typing import Any

import numpy as np

from bot.games import bottom_to_top, boxing, four_six_eight, kite, mongoose_and_cobra, tortoise_and_hare, wrestling
from bot.odds.judge import Array
from bot.odds.maths import chain_damage
from bot.odds.series.solve import TurnModel
from bot.odds.solvers.bottom_to_top import _turn as climb_turn
from bot.odds.solvers.boxing import CHANCES
from bot.odds.solvers.four_six_eight import ANY_THROW, HANDS, MOST
from bot.odds.solvers.four_six_eight import _throws as countdown_throws
from bot.odds.solvers.wrestling import CHOP, EARNS, move_chances, move_damage


class ExactModel(TurnModel):
    @abstractmethod
    def index(self, state: Any) -> tuple[int, ...]:
        """Where a state that begins a turn stands in the tables."""


class LongTurns(ExactModel):
    """For a game with too many ways through a turn to look ahead by its rules."""

    @abstractmethod
    def in_mid_turn(self, state: Any, theirs: Array) -> float:
        """The share of a player who is about to roll, given the other's shares as their turn begins."""


def _left(size: int, losses: range) -> Any:
    """[points, loss]: the points that are left."""
    return np.maximum(0, np.arange(size)[:, None] - np.array(losses))


class BoxingTurns(ExactModel):
    """[my points, theirs, my hit chance, theirs]"""

    shape = (boxing.BODY_POINTS + 1,) * 2 + (len(CHANCES),) * 2

    def __init__(self, house: bool) -> None:
        super().__init__(house)
        die, size = boxing.PUNCH_DIE, self.shape[0]
        damage = [chain_damage(die, {die: chance / 100}, boxing.BODY_POINTS) for chance in CHANCES]
        self._hits = [np.eye(size)[_left(size, range(size))].T.transpose(0, 2, 1) @ spread for spread in damage]

    def play(self, mine: Array, theirs: Array) -> Array:
        waiting, shares = 1 - theirs.transpose(1, 0, 3, 2), np.zeros(self.shape)
        waiting[:, 0] = 1
        for me, you in product(range(len(CHANCES)), repeat=2):
            slowed, chance = (me, max(0, you - 1)), CHANCES[me] / 100
            hit = waiting[:, :, *(slowed if any(slowed) else (-1, -1))] @ self._hits[me]
            shares[:, :, me, you] = chance * hit + (1 - chance) * waiting[:, :, me, you]
        shares[0], shares[:, 0] = 0, 1
        return shares

    def opening(self, mine: Array, theirs: Array) -> float:
        return mine.item(-1)

    def index(self, state: boxing.Bout) -> tuple[int, ...]:
        seats = state.boxer, 1 - state.boxer
        return *(state.scores[seat] for seat in seats), *(CHANCES.index(state.chances[seat]) for seat in seats)


class KiteTurns(ExactModel):
    """[my height, theirs]"""

    shape = (kite.TOP, kite.TOP)

    def __init__(self, house: bool) -> None:
        super().__init__(house)
        gusts = [way * face for way in (-1, 1) for face in range(1, kite.GUST_DIE + 1)]
        heights = np.clip(np.arange(kite.TOP)[:, None] + gusts, 0, kite.TOP)
        self._flights: Array = np.eye(kite.TOP + 1)[heights].mean(axis=1)

    def play(self, mine: Array, theirs: Array) -> Array:
        return self._flights @ np.vstack([np.zeros(kite.TOP), 1 - theirs.T[1:], np.ones(kite.TOP)])

    def opening(self, mine: Array, theirs: Array) -> float:
        return mine.item((kite.HOUSE_START * self.house,) * 2)

    def index(self, state: kite.Sky) -> tuple[int, ...]:
        return tuple(state.scores[seat] for seat in state.flying)


class TortoiseTurns(ExactModel):
    """[the turns that the Hare has still to miss, or last for the Hare's own turn; my total; theirs]"""

    def __init__(self, house: bool) -> None:
        super().__init__(house)
        finish = tortoise_and_hare.FINISH
        self.shape = (2 + (tortoise_and_hare.HOUSE_NAP if house else tortoise_and_hare.NAP), finish, finish)

        def runs(faces: range, sides: int) -> Array:
            moves: Array = np.sum([np.eye(finish, k=face) / sides for face in faces], axis=0)
            return moves

        slow, fast = tortoise_and_hare.TORTOISE_DIE, tortoise_and_hare.HARE_DIE
        self._plod = runs(range(1, slow + 1), slow)
        self._doze, self._dash = runs(range(1, 2), fast), runs(range(2, fast + 1), fast)

    def play(self, mine: Array, theirs: Array) -> Array:
        """Worked out as the other's share, of which a run past the finish leaves nothing."""
        hare = self._doze @ theirs[-2].T + self._dash @ theirs[0].T
        others: Array = np.stack([self._plod @ theirs[-1].T, *(self._plod @ (1 - mine[:-2])), hare])
        return 1 - others

    def opening(self, mine: Array, theirs: Array) -> float:
        return mine.item(0)

    def index(self, state: tortoise_and_hare.Track) -> tuple[int, ...]:
        me, you = state.order
        return -1 if me in state.hares else state.naps[you], state.scores[me], state.scores[you]


class MongooseTurns(ExactModel):
    """[I am the Cobra, my points, theirs]"""

    shape = (2, mongoose_and_cobra.BODY_POINTS + 1, mongoose_and_cobra.BODY_POINTS + 1)

    def play(self, mine: Array, theirs: Array) -> Array:
        animals, shares = (mongoose_and_cobra.MONGOOSE, mongoose_and_cobra.COBRA), np.zeros(self.shape)
        for index, (me, you) in enumerate([animals, animals[::-1]]):
            left = _left(self.shape[1], range(1, me.bite + 1))
            again, waiting = mine[index].copy(), 1 - theirs[1 - index].T
            again[:, 0] = waiting[:, 0] = 1
            dodge = you.skill / 10 * again + (1 - you.skill / 10) * again[:, left].mean(axis=2)
            hit = np.minimum(dodge, waiting[:, left].mean(axis=2))
            shares[index] = me.skill / 10 * hit + (1 - me.skill / 10) * waiting
        shares[:, 0], shares[:, :, 0] = 0, 1
        return shares

    def opening(self, mine: Array, theirs: Array) -> float:
        points = mongoose_and_cobra.HOUSE_BODY_POINTS if self.house else mongoose_and_cobra.BODY_POINTS
        return float((1 - theirs if self.house else mine)[:, points, points].max())

    def index(self, state: mongoose_and_cobra.Duel) -> tuple[int, ...]:
        me = state.attacker
        return int(me != state.mongoose), state.scores[me], state.scores[1 - me]


class WrestlingTurns(ExactModel):
    """[I am dazed, my points, theirs]"""

    shape = (2, wrestling.BODY_POINTS + 1, wrestling.BODY_POINTS + 1)

    def __init__(self, house: bool) -> None:
        super().__init__(house)
        self._chances, self._damage = move_chances(house)[..., None, None], move_damage(house)

    def play(self, mine: Array, theirs: Array) -> Array:
        size, waiting = self.shape[1], 1 - theirs.transpose(0, 2, 1)
        left, dealt = _left(size, range(size)), np.arange(size)
        passed = np.where(dealt >= wrestling.DAZE_AT, waiting[1][:, left], waiting[0][:, left])
        after = np.where(left == 0, 1, np.where(dealt >= wrestling.STUN_AT, mine[0][:, left], passed))
        hit, shares = np.einsum("mzd,abd->mzab", self._damage, after), np.ones(self.shape)
        for low in range(1, size, EARNS):  # a chop's extra attack is on a weaker victim, who is solved by then
            band = slice(low, low + EARNS)
            extra = shares[0][:, left[band, EARNS]] - after[:, band, EARNS]
            hit[CHOP, ..., band] += self._damage[CHOP, :, EARNS, None, None] * extra
            shares[..., band] = (self._chances * hit[..., band] + (1 - self._chances) * waiting[0, :, band]).max(axis=0)
        shares[:, 0] = 0
        return shares

    def opening(self, mine: Array, theirs: Array) -> float:
        return mine.item(0, -1, -1)

    def index(self, state: wrestling.Ring) -> tuple[int, ...]:
        return int(state.dazed), state.scores[state.attacker], state.scores[state.defender]


class CountdownTurns(LongTurns):
    """Classic Four, Six, Eight: [my points, theirs]"""

    shape = (four_six_eight.POINTS + 1,) * 2

    def __init__(self, house: bool) -> None:
        super().__init__(house)
        size = self.shape[0]
        ends = np.zeros((MOST - 1 + size, len(HANDS), size))  # by points left, after MOST - 1 rows for overshooting
        ends[..., 0] = 1
        for points in range(1, size):
            ends[MOST - 1 + points] = ANY_THROW @ ends[points - 1 : points - 1 + MOST].reshape(-1, size)
            ends[MOST - 1 + points, 0] = np.eye(size)[points]
        self._ends = ends[MOST - 1 :]  # [points, hand, points as the turn ends]

    def play(self, mine: Array, theirs: Array) -> Array:
        return self._ends[:, -1] @ self._ended(theirs)

    def opening(self, mine: Array, theirs: Array) -> float:
        return mine.item(-1)

    def index(self, state: four_six_eight.Countdown) -> tuple[int, ...]:
        return tuple(state.scores[seat] for seat in state.order)

    def in_mid_turn(self, state: four_six_eight.Countdown, theirs: Array) -> float:
        (me, you), throws = self.index(state), list(countdown_throws(state.dice, state.faces))
        hands = [HANDS.index(four_six_eight.not_set_aside(state.dice, faces)) for faces in throws]
        ends = self._ends[[max(0, me - sum(faces)) for faces in throws], hands].mean(axis=0)
        return float(ends @ self._ended(theirs)[:, you])

    def _ended(self, theirs: Array) -> Array:
        return np.vstack([np.ones(len(theirs)), 1 - theirs.T[1:]])


class ClimbTurns(LongTurns):
    """Classic Bottom to Top: [my total, theirs]"""

    shape = (bottom_to_top.TARGET,) * 2

    def play(self, mine: Array, theirs: Array) -> Array:
        return climb_turn(self._ended(theirs))[0, -1, :-1]

    def opening(self, mine: Array, theirs: Array) -> float:
        return mine.item(0)

    def index(self, state: bottom_to_top.Climb) -> tuple[int, ...]:
        return state.scores[state.seat], state.scores[1 - state.seat]

    def in_mid_turn(self, state: bottom_to_top.Climb, theirs: Array) -> float:
        me, you = self.index(state)
        return _rest_of_climb(state, self._ended(theirs)[me:, you])

    def _ended(self, theirs: Array) -> Array:
        return np.vstack([1 - theirs.T, np.ones(len(theirs))])


class HouseClimbTurns(LongTurns):
    """[my place in the round, my total, theirs]. A tie above the target is the same game as a tie at it."""

    shape = (2, *(bottom_to_top.HOUSE_TARGET + sum(bottom_to_top.DICE) + 1,) * 2)

    def play(self, mine: Array, theirs: Array) -> Array:
        return np.stack([climb_turn(ended)[0, -1] for ended in self._ended(theirs)])

    def opening(self, mine: Array, theirs: Array) -> float:
        return mine.item(0)

    def index(self, state: bottom_to_top.Climb) -> tuple[int, ...]:
        tied_above = max(0, state.scores[state.order[1]] - bottom_to_top.HOUSE_TARGET)
        return state.place, state.scores[state.seat] - tied_above, state.scores[1 - state.seat] - tied_above

    def in_mid_turn(self, state: bottom_to_top.Climb, theirs: Array) -> float:
        place, me, you = self.index(state)
        return _rest_of_climb(state, self._ended(theirs)[place][me:, you])

    def _ended(self, theirs: Array) -> tuple[Array, Array]:
        (me, you), target = np.indices(self.shape[1:]), bottom_to_top.HOUSE_TARGET
        decided = np.where(me == you, 1 - theirs[0, target, target], me > you)
        return 1 - theirs[1].T, np.where(np.maximum(me, you) >= target, decided, 1 - theirs[0].T)


def _rest_of_climb(state: bottom_to_top.Climb, ended: Array) -> float:
    """`ended` has the share for each total that the turn can add. Its last stands for that or more."""
    return climb_turn(ended).item(len(state.kept), state.rolls_left - 1, min(sum(state.kept), len(ended) - 1))
