"""Something that was decided and has still to be shown. It is stored until Discord has taken it."""

from typing import Literal, NamedTuple

from bot.model.match import Place

DebtKind = Literal["result", "achievement", "welcome", "morning", "podium", "roles"]


class Debt(NamedTuple):
    kind: DebtKind
    subject: int
    """The id of the match whose last board is owed, or else of the server that is owed the post."""
    place: Place
    since: float
