"""The roles that follow a server's belts."""

from typing import Literal, NamedTuple

Obstacle = Literal["permission", "rank", "refused", "two-factor", "full"]
"""Why roles cannot be given. The first two can be seen without asking Discord, and so can be seen to have gone."""
VISIBLE: tuple[Obstacle, ...] = ("permission", "rank")


class ChampionRole(NamedTuple):
    role_id: int
    user_id: int | None = None
    """Who may have it. That is stored before it is given, so that a crash cannot lose track of it."""
    given: bool = False
