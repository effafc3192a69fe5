"""The picture on a match's board."""

import random
from contextlib import suppress
from typing import Any

import bot.ui.pictures.scenes  # noqa: F401 (registers every game's scene)
from bot.games.core import Die, RuleError, Rules, Setup, rules_for
from bot.games.engine.play import Play
from bot.ui.pictures import result
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.moment import Moment
from bot.ui.pictures.plain import scene_for
from bot.ui.pictures.scene import SCENES

_REHEARSALS, _MOST_STEPS = 4, 120


def _compose(moment: Moment) -> Canvas:
    scene = scene_for(moment.rules.key)
    if moment.winners is not None:
        return result.draw(scene, moment)
    canvas = Canvas(scene.backdrop(moment.rules.players))
    scene.draw(canvas, moment)
    return canvas


def draw(moment: Moment) -> bytes:
    """A PNG of the game's scene or, once the match is over, of its result."""
    return _compose(moment).png()


def _rehearse(rules: Rules[Any], rng: random.Random) -> None:
    play = Play.of(rules)
    while (need := play.position.need) and (since := len(play.steps)) < _MOST_STEPS:
        play.apply(f"d{need.sides}:{rng.randint(1, need.sides)}" if isinstance(need, Die) else rng.choice(need.choices))
        if not play.position.in_roll_off:
            _compose(Moment.of(play, since, play.position.winners()))


def warm_up() -> None:
    """Make the sprites that most boards need, by drawing a few duels of each game and throwing the pictures away."""
    rng = random.Random(0)
    for game in [scene.game for scene in SCENES.values()] * _REHEARSALS:
        with suppress(RuleError):  # a game that two cannot play is left to draw its sprites as it needs them
            _rehearse(rules_for(Setup(game.key, 2, game.has_house, "".join(game.modes[:1]))), rng)
