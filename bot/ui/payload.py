"""Turns a Screen into what discord.py sends."""

import io
from typing import Any

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.ui.screen import Screen

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
"""All the ways in which a call to Discord fails."""

GIVE_UP_SECONDS = 30
"""A call is often made under a table's lock, so one that hangs, or is told to wait long, must not wait for ever."""

_NOBODY = discord.AllowedMentions.none()


def _components(screen: Screen) -> list[dict[str, Any]]:
    return [{"type": 1, "components": [{"type": 2, **button._asdict()} for button in row]} for row in screen.rows]


class _Buttons(discord.ui.View):
    """Buttons with no callbacks: clicks are routed by their ids. Being stopped, the view is never stored."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return _components(self._screen)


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


async def edit_clicked(interaction: discord.Interaction, screen: Screen) -> None:
    """`interaction.response.edit_message`, less the objects that it builds on the way out and parses on the way back.

    Every click ends here, so their cost shows in bench/speed.py. This is the one use of discord.py's internals, and
    the reason that its minor version is pinned.
    """
    kind = discord.InteractionResponseType.message_update
    embeds = [screen.embed] if screen.embed else []
    data = {
        "content": screen.content,
        "embeds": embeds,
        "components": _components(screen),
        "allowed_mentions": {"parse": []},
    }
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    await async_context.get().request(route, interaction._session, payload={"type": kind.value, "data": data})
    interaction.response._response_type = kind


def describe(error: BaseException) -> str:
    """For the log. A network error's own text can hold an interaction's address, which includes its token."""
    return f"{error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__
