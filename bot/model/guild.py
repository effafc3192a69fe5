"""What a server can choose."""

from typing import NamedTuple

KEPT_SECONDS = 30 * 86_400
"""How long a server's data outlives the bot's removal from it."""


class GuildSettings(NamedTuple):
    house: bool = False
    turn_seconds: int = 120
    show_odds: bool = True
    pictures: bool = True
