"""The quick way to answer an interaction, for when there are many: Discord's documented request, on an open connection.

It skips the objects that discord.py and aiohttp build on the way out and parse on the way back. Whatever is out of the
ordinary is left to discord.py, as its own second try. Discord takes only the first answer to an interaction.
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
_NEW = discord.InteractionResponseType.channel_message.value
_AFTER_A_FAILURE_SECONDS = 1


class Sent(NamedTuple):
    message_id: int
    private: bool


class _Refused(NamedTuple):
    """All that discord.py's exceptions read of a response."""

    status: int
    reason: str = ""


class Express:
    """Each method returns None if discord.py must be asked after all."""

    def __init__(self) -> None:
        self._lines = Lines(Route.BASE, _USER_AGENT.format(discord.__version__, *sys.version_info))

    async def edit(self, interaction: discord.Interaction, screen: Screen) -> Answer | None:
        """As `interaction.response.edit_message`."""
        said = {"type": _EDIT, "data": payload.edit_as_json(screen)}
        return await self._post(f"/interactions/{interaction.id}/{interaction.token}/callback", said, screen.attachment)

    async def respond(self, interaction: discord.Interaction, screen: Screen, *, private: bool) -> Sent | None:
        """As `interaction.response.send_message`."""
        path = f"/interactions/{interaction.id}/{interaction.token}/callback?with_response=1"
        said = {"type": _NEW, "data": payload.send_as_json(screen, private=private)}
        if answer := await self._post(path, said, screen.attachment):
            made = orjson.loads(answer.body)["interaction"]
            return Sent(int(made.get("response_message_id") or 0), bool(made.get("response_message_ephemeral")))
        return None

    async def follow_up(self, interaction: discord.Interaction, screen: Screen, *, private: bool) -> Sent | None:
        """As `interaction.followup.send`."""
        path = f"/webhooks/{interaction.application_id}/{interaction.token}?wait=1&with_components=1"
        if answer := await self._post(path, payload.send_as_json(screen, private=private), screen.attachment):
            made = orjson.loads(answer.body)
            return Sent(int(made["id"]), bool(made.get("flags", 0) & payload.PRIVATE))
        return None

    def close(self) -> None:
        self._lines.close()

    async def _post(self, path: str, said: dict[str, Any], file: Attachment | None) -> Answer | None:
        body = orjson.dumps(said)
        asked = self._lines.post(path, *(_form(body, file) if file else ("application/json", body)))
        if asked is None:
            return None
        try:
            answer = await asked
        except ConnectionResetError:  # as when Discord closes a resting connection just as it is taken up
            return None
        if answer.status < 300:
            return answer
        await asyncio.sleep(_pause_after(answer))
        return None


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
