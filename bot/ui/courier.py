"""Messages that answer no interaction. These count towards Discord's global limit, so they are paced.

Nothing here retries: too many refused requests get the whole address banned.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.ui import payload
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

PER_SECOND = 40
"""Of Discord's 50, for all processes together."""
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_MANY_EDITS, THREAD_ARCHIVED = 10003, 10008, 30046, 50083


class ChannelGone(Exception):
    pass


class Courier:
    def __init__(self, client: discord.Client, share: float, *, paced: bool) -> None:
        self.per_second = max(1, int(PER_SECOND * share))
        self._client = client
        self._gap = 1 / self.per_second if paced else 0
        self._next_slot = 0.0

    async def show(self, channel_id: int, message_id: int, screen: Screen) -> int:
        """Edit a message, or post it anew where it is missing or closed to edits. Returns its id, or 0 on failure."""
        channel = self._client.get_partial_messageable(channel_id)
        try:
            if message_id:
                try:
                    async with self._paced():
                        return (await channel.get_partial_message(message_id).edit(**payload.to_edit(screen))).id
                except discord.HTTPException as error:
                    if error.code not in (UNKNOWN_MESSAGE, TOO_MANY_EDITS, THREAD_ARCHIVED):  # a post unarchives
                        raise
            async with self._paced():
                return (await channel.send(**payload.to_send(screen))).id
        except payload.UNDELIVERED as error:
            if isinstance(error, discord.HTTPException) and error.code == UNKNOWN_CHANNEL:
                raise ChannelGone from None
            log.warning("Could not reach channel %d (%s).", channel_id, payload.describe(error))
            return 0

    async def retire(self, channel_id: int, message_id: int, note: str) -> None:
        """Replace a message with a note, if it is still there."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        try:
            async with self._paced():
                await message.edit(**payload.to_edit(Screen(note)))
        except payload.UNDELIVERED as error:
            log.info("Could not retire a message in channel %d (%s).", channel_id, payload.describe(error))

    async def open_thread(self, channel_id: int, name: str) -> int | None:
        """A new public thread, where the bot can make one and write in it."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return None
        granted = channel.permissions_for(channel.guild.me)
        if not (granted.create_public_threads and granted.send_messages_in_threads):
            return None
        try:
            async with self._paced():
                return (await channel.create_thread(name=name, type=discord.ChannelType.public_thread)).id
        except payload.UNDELIVERED as error:
            log.warning("Could not make a thread in channel %d (%s).", channel_id, payload.describe(error))
            return None

    @asynccontextmanager
    async def _paced(self) -> AsyncIterator[None]:
        """Requests are spaced evenly. Two bursts a second apart could reach Discord within the same second."""
        now = asyncio.get_running_loop().time()
        slot = max(now, self._next_slot)
        self._next_slot = slot + self._gap
        if slot > now:
            await asyncio.sleep(slot - now)
        async with asyncio.timeout(payload.GIVE_UP_SECONDS):
            yield
