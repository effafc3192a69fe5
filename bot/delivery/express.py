"""The quick way to answer an interaction, for when there are many: Discord's documented request, on an open connection.

It skips the objects that discord.py and aiohttp build on the way out and parse on the way back. Whatever is out of the
ordinary is left to discord.py, which is safe because Discord takes only the first answer to an interaction.
"""

import asyncio
import random
import sys
from typing import Any, NamedTuple

import discord
import orjson
from discord.http import Route

from bot.delivery import payload
from bot.delivery.lines import Answer, Lines
from bot.ui.screen import Attachment, Screen

_USER_AGENT = "DiscordBot (https://github.com/Rapptz/discord.py {}) Python/{}.{}"
_EDIT = discord.InteractionResponseType.message_update.value
_AFTER_A_FAILURE_SECONDS = 1


class _Refused(NamedTuple):
    """All that discord.py's exceptions read of a response."""

    status: int
    reason: str = ""


class Express:
    def __init__(self) -> None:
        self._lines = Lines(Route.BASE, _USER_AGENT.format(discord.__version__, *sys.version_info))

    async def edit(self, interaction: discord.Interaction, screen: Screen) -> bool:
        """As `interaction.response.edit_message`. False if that must be called after all."""
        said = orjson.dumps({"type": _EDIT, "data": payload.edit_as_json(screen)})
        form = _form(said, screen.attachment) if screen.attachment else ("application/json", said)
        sent = self._lines.post(f"/interactions/{interaction.id}/{interaction.token}/callback", *form)
        if sent is None:
            return False
        try:
            answer = await sent
        except ConnectionResetError:  # as when Discord closes a resting connection just as it is taken up
            return False
        if answer.status < 300:
            return True
        await asyncio.sleep(_pause_after(answer))
        return False

    def close(self) -> None:
        self._lines.close()


def _form(said: bytes, file: Attachment) -> tuple[str, bytes]:
    boundary = f"{random.getrandbits(128):032x}"
    part = f"--{boundary}\r\nContent-Disposition: form-data; name="
    pieces = [
        f'{part}"payload_json"\r\nContent-Type: application/json\r\n'.encode(),
        said,
        f'{part}"files[0]"; filename="{file.name}"\r\nContent-Type: application/octet-stream\r\n'.encode(),
        file.content,
        f"--{boundary}--\r\n".encode(),
    ]
    return f"multipart/form-data; boundary={boundary}", b"\r\n".join(pieces)


def _pause_after(answer: Answer) -> float:
    """How long to wait before trying again. Raises what discord.py would for a refusal that is final."""
    if answer.status >= 500:
        return _AFTER_A_FAILURE_SECONDS
    said: Any
    try:
        said = orjson.loads(answer.body)
    except ValueError:
        said = None
    if not isinstance(said, dict):
        said = answer.body.decode(errors="replace")
    elif answer.status == 429 and b"via" in answer.headers:  # without that header it is Cloudflare's ban
        return float(said.get("retry_after", _AFTER_A_FAILURE_SECONDS))
    kind = {403: discord.Forbidden, 404: discord.NotFound}.get(answer.status, discord.HTTPException)
    response: Any = _Refused(answer.status)
    raise kind(response, said)
