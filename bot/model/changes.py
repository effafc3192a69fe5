"""What a result changed. It is stored with the match, so that its last board always says the same."""

from typing import Literal, NamedTuple

BeltNews = Literal["", "won", "defended", "kept", "forfeited", "dodged", "barred", "taken", "slow"]
"""What happened to a belt. `kept` is a win that counts as no defence, and `dodged` a step towards a forfeit.

The last three say why it was not at stake: a player had just let it go, it was not free as the match began, or the
pace was a day a turn.
"""


class Movement(NamedTuple):
    """One person's standing after a match, over all games and all time."""

    seat: int
    rating: int
    gain: int
    provisional: bool
    place: int
    """The place by rating, or 0 if the board does not show it."""
    place_before: int
    streak: int


class Changes(NamedTuple):
    movements: tuple[Movement, ...] = ()
    worth: float = 1.0
    """The points that the win earned. It is 0 only after a resignation from an open position."""
    too_far_ahead: bool = False
    """True if the ratings were left alone, because the winner is too many wins ahead of these opponents."""
    score: tuple[int, ...] = ()
    """In a one-on-one, each seat's wins over the other."""
    belt: BeltNews = ""
    dodges: int = 0
    achievements: tuple[tuple[int, str], ...] = ()
    """The newly earned achievements, as (seat, key)."""
