"""The one gate between a match and anyone who looks at it. Boards, records and exports are made from a View alone."""

from typing import NamedTuple

from bot.games.engine.dice import commitment
from bot.model.match import Match


class View(NamedTuple):
    match: Match
    """Without its seed, until it is over."""
    seal: str
    """The hash of the seed, or nothing in a lobby."""


def view(match: Match) -> View:
    return View(match if match.over else match._replace(seed=b""), commitment(match.seed) if match.seed else "")
