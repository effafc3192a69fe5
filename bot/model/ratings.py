"""Ratings, tuned for games that are mostly luck.

openskill's defaults assume that skill decides most matches, and its ordinal subtracts the uncertainty, which rewards
playing often. Here players start much closer together than a match is noisy, and are ranked by the mean alone.
bench/ratings.py measures the effect.
"""

import math
from collections.abc import Sequence

from openskill.models import PlackettLuce

MU, SIGMA = 1000.0, 50.0
MODEL = PlackettLuce(mu=MU, sigma=SIGMA, beta=120.0, tau=1.0)

Rating = tuple[float, float]


def rate(teams: Sequence[Sequence[Rating]], ranks: list[float]) -> list[list[Rating]]:
    """Each team's (mu, sigma) pairs after a match. A lower rank is better."""
    rated = MODEL.rate([[MODEL.rating(mu, sigma) for mu, sigma in team] for team in teams], ranks=ranks)
    return [[(player.mu, player.sigma) for player in team] for team in rated]


def rate_two(winner: Rating, loser: Rating) -> tuple[Rating, Rating]:
    """What `rate` gives for a one-on-one, at a fraction of the time, which would otherwise be most of a recount's."""
    one, other = (math.sqrt(sigma * sigma + MODEL.tau**2) for _, sigma in (winner, loser))
    spread = math.sqrt((one**2 + MODEL.beta**2) + (other**2 + MODEL.beta**2))
    mine, theirs = math.exp(winner[0] / spread), math.exp(loser[0] / spread)
    return (
        _moved(winner[0], one, spread, expected=mine / (mine + theirs), scored=1),
        _moved(loser[0], other, spread, expected=theirs / (mine + theirs), scored=0),
    )


def _moved(mu: float, sigma: float, spread: float, expected: float, scored: int) -> Rating:
    learnt = expected * (1 - expected) * (sigma**2 / spread**2) * (sigma / spread)
    return mu + (scored - expected) * (sigma**2 / spread), sigma * math.sqrt(max(1 - learnt, MODEL.kappa))
