"""Computer players. They are given the position and nothing else, so they cannot know the seed."""

import random

from bot.games.core import Choice
from bot.games.engine.position import Position
from bot.odds.judge import Judge

LEVELS = ("easy", "normal", "perfect")

_whims = random.Random()


def choose(level: str, position: Position, judge: Judge | None = None, rng: random.Random = _whims) -> str:
    """The choice of a computer player. Without a judge, `perfect` falls back on the rule of thumb."""
    need = position.need
    assert isinstance(need, Choice)
    if level == "easy":
        return rng.choice(position.rules.impulse(position.state, need.choices))
    advised = rng.choice(position.rules.advice(position.state, need.choices))
    return advised if level == "normal" or judge is None else judge.best(position, advised)
