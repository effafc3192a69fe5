"""Hides a match's secrets from anyone who looks at it. Boards, records and exports are made from a View alone."""

from typing import NamedTuple

from bot.games.engine.dice import commitment
from bot.model.match import Match, Pick


class View(NamedTuple):
    """What may be shown of a match."""

    match: Match
    """The match without its secrets.

    Its seed and its computers' styles are left out until that game is over, and a secret character's unless it was
    beaten. A waiting pick says only whose it is.
    """
    seal: str
    """The hash of the seed, or nothing in a lobby."""

    @property
    def may_show_odds(self) -> bool:
        """Whether win chances may be shown. They are hidden during a series' games, where judging them is the skill."""
        return self.match.series is None or self.match.between_games


def view(match: Match, viewer_id: int | None = None) -> View:
    """Return what anyone may see of a match or, given a viewer, that and their own waiting pick."""
    seal = commitment(match.seed) if match.seed else ""
    if not (match.over or (match.play and match.between_games)):
        match = match._replace(seed=b"", computers=())
    elif _has_unbeaten_secret(match):
        match = match._replace(computers=())
    if match.picks:
        own = match.seat_of(viewer_id) if viewer_id else None
        match = match._replace(picks=tuple(Pick(at, step if at == own else "") for at, step in match.picks))
    return View(match, seal)


def _has_unbeaten_secret(match: Match) -> bool:
    """Whether its styles would give away a weekly challenger's habits. In a Rumble, that character has none."""
    if match.game_rules.for_crowds:
        return False
    secret = {at for at, seat in enumerate(match.seats) if seat.has_secret_habits}
    return bool(secret) and not (match.winners and secret.isdisjoint(match.winners))
