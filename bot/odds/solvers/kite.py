"""Solves Go Fly A Kite exactly, as a race.

`ends[wind, reached the top or crashed, height, t]` is the chance that a flight ends that way within t turns.
"""

from collections.abc import Collection

import numpy as np

from bot.games.engine.position import Position
from bot.games.kite import GUST_DIE, TOP, Kite, Sky
from bot.odds.judge import Array, Odds, Solution, Solver, by_seat
from bot.odds.maths import race

TURNS = 350  # fewer than one kite in a billion is still flying after this many


class KiteSolver(Solver[Kite, Sky]):
    game = Kite

    @classmethod
    def build(cls, house: bool) -> Solution:
        """Build `ends`, whose first index is 0 before the turn's d6 is rolled, 1 if it is odd and 2 if even."""
        ends = np.zeros((3, 2, TOP, TURNS + 1))
        gusts = np.array([-1, 1])[:, None, None] * np.arange(1, GUST_DIE + 1)
        heights = np.clip(np.arange(TOP)[:, None] + gusts, 0, TOP)
        for turn in range(TURNS):
            after = np.column_stack([[0, 1], ends[0, :, 1:, turn], [1, 0]])
            ends[1:, :, :, turn + 1] = after[:, heights].mean(axis=3).transpose(1, 0, 2)
            ends[0, :, :, turn + 1] = ends[1:, :, :, turn + 1].mean(axis=0)
        return {"ends": ends}

    def known(self, sky: Sky) -> Odds:
        ends = self._ends(sky)
        return by_seat(self.rules.players, sky.flying, race(ends[:, 0], ends[:, 1] if len(ends) > 1 else None))

    def outlook(self, position: Position, resigned: Collection[int] = ()) -> Odds:
        """Allow for resigned kites, which end the match by reaching the top, but which nobody has to outlast."""
        if not resigned or position.winners(resigned) is not None:
            return super().outlook(position, resigned)
        flying, ends = position.state.flying, self._ends(position.state)
        kites = np.arange(len(flying))
        own_turns = (np.arange(len(kites) * TURNS + 1) + kites[::-1, None]) // len(kites)  # after each turn of anyone's
        top, down = (np.take_along_axis(ends[:, end], own_turns, axis=1) for end in (0, 1))
        playing, chances = ~np.isin(flying, list(resigned)), np.zeros(len(kites))
        unspoilt = (1 - top[~playing]).prod(axis=0)
        for kite in kites[playing]:
            rivals = playing & (kites != kite)
            all_down = down[rivals].prod(axis=0)
            contested, aloft = (1 - top[rivals]).prod(axis=0) - all_down, 1 - top[kite] - down[kite]
            chances[kite] = (np.diff(top[kite]) * contested[1:] + np.diff(all_down) * aloft[1:]) @ unspoilt[1:]
        return by_seat(self.rules.players, flying, chances)

    def _ends(self, sky: Sky) -> Array:
        """Return each flying kite's part of `ends`, in turn order."""
        winds = [sky.wind and 2 - sky.wind % 2] + [0] * (len(sky.flying) - 1)
        return self.solution["ends"][winds, :, [sky.scores[seat] for seat in sky.flying]]
