"""What a result changed. It is stored with the match, so that its last board always says the same."""

from typing import Literal, NamedTuple

BeltNews = Literal["", "won", "defended", "kept", "forfeited", "dodged"]
"""`kept` is without a defence being counted. `dodged` is for a challenge that brought a forfeit nearer."""


class Movement(NamedTuple):
    """One person's standing after a match, over all games and all time."""

    seat: int
    rating: int
    gain: int
    provisional: bool
    place: int
    """By rating, or 0 where it is not told."""
    place_before: int
    streak: int


class Changes(NamedTuple):
    movements: tuple[Movement, ...] = ()
    worth: float = 1.0
    """The points that the win earned. It is 0 only after a resignation from an open position."""
    too_far_ahead: bool = False
    """The ratings stayed as they were, because of the winner's lead over these opponents."""
    score: tuple[int, ...] = ()
    """In a one-on-one, each seat's wins over the other."""
    belt: BeltNews = ""
    dodges: int = 0
    achievements: tuple[tuple[int, str], ...] = ()
    """Each with the seat that has newly earned it."""
