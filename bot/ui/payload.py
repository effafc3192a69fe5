"""Turns a Screen into discord.py's arguments."""

import io
from typing import Any

import aiohttp
import discord

from bot.ui.screen import Screen

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
"""All the ways in which a call to Discord fails."""

_NOBODY = discord.AllowedMentions.none()


class _Buttons(discord.ui.View):
    """Buttons with no callbacks: clicks are routed by their ids. Being stopped, the view is never stored."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._rows = screen.rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": 1, "components": [{"type": 2, **button._asdict()} for button in row]} for row in self._rows]


def to_edit(screen: Screen) -> dict[str, Any]:
    return {
        "content": screen.content or None,
        "embeds": [discord.Embed.from_dict(screen.embed)] if screen.embed else [],
        "view": _Buttons(screen),
        "allowed_mentions": _NOBODY,
    }


def to_send(screen: Screen) -> dict[str, Any]:
    arguments = to_edit(screen)
    if screen.ping:
        users = [discord.Object(user_id) for user_id in screen.ping]
        arguments["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
    if file := screen.attachment:
        arguments["file"] = discord.File(io.BytesIO(file.content), file.name, description=file.description)
    return arguments


def describe(error: BaseException) -> str:
    """For the log. A network error's own text can hold an interaction's address, which includes its token."""
    return f"{error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__
