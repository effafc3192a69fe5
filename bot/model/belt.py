"""Each game's champion in a server."""

from typing import NamedTuple

from bot.model.match import Match, Title

IDLE_SECONDS = 30 * 86_400


class Belt(NamedTuple):
    user_id: int
    defences: int
    won_at: float
    """When its holder last won a title match."""

    def held(self, now: float) -> bool:
        """A belt that has been idle too long is vacant, with no timer needed to make it so."""
        return self.won_at > now - IDLE_SECONDS


def title_of(match: Match, belt: Belt | None, now: float) -> Title | None:
    """What a match would be for, if no other match is already for that belt."""
    if match.scope is None or match.kind != "people" or len(match.seats) != 2:
        return None
    if belt is None or not belt.held(now):
        return Title(None, 0)
    holder = match.seat_of(belt.user_id)
    return None if holder is None else Title(holder, belt.defences)


def won_by(user_id: int, belt: Belt | None, now: float) -> Belt:
    defended = belt is not None and belt.user_id == user_id and belt.held(now)
    return Belt(user_id, belt.defences + 1 if belt and defended else 0, now)
