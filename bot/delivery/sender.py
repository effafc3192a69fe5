"""Posts and edits messages that answer no interaction. They are paced, to stay within Discord's global limit.

Nothing here tries twice what Discord has turned down: too many such requests get the whole address banned.
"""

import contextlib
import logging
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Literal

import discord

from bot.delivery import payload, permissions, threads
from bot.delivery.pacing import Pacer
from bot.delivery.painter import Painter
from bot.delivery.payload import THREAD_ARCHIVED, TOO_MANY_EDITS, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE
from bot.locales import ENGLISH
from bot.model.guild import GuildSettings
from bot.model.match import Place
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

_LOOKED_BACK = 50
"""How many of a channel's latest messages are searched for one whose id was never stored."""


class ChannelGone(Exception):
    pass


def _says(message: discord.Message, screen: Screen) -> bool:
    described = [screen.embed.get("description") or None] if screen.embed else []
    return message.content == screen.content and [embed.description for embed in message.embeds][:1] == described


class ChannelSender:
    def __init__(
        self,
        client: discord.Client,
        pacer: Pacer,
        painter: Painter,
        settings: Callable[[int], GuildSettings],
        on_failure: Callable[[], None],
    ) -> None:
        self._settings = settings
        self.per_second = pacer.per_second
        self._client = client
        self.pacer = pacer
        self._painter = painter
        self._on_failure = on_failure
        self._started = discord.utils.utcnow()

    def language(self, guild_id: int) -> str:
        """Return the language of a server's public messages."""
        guild = self._client.get_guild(guild_id)
        return self._settings(guild_id).language or (str(guild.preferred_locale) if guild else ENGLISH)

    async def show(
        self,
        place: Place,
        screen: Screen,
        *,
        once: str | None = None,
        repost: bool = True,
        known_by: Collection[str] = (),
    ) -> int:
        """Edit a message, or post it anew where it is missing or closed to edits. Returns its id, or 0 on failure.

        Where Discord has had a post with the same `once` in the last few minutes, it hands back that message instead,
        which is then brought up to date. Without `repost`, a message that cannot be edited is left as it is.

        `known_by` holds the beginnings of button ids that only this message has. Before posting, the channel is
        searched for it, since a process that was killed may have posted it without storing its id.
        """
        channel, screen = self._client.get_partial_messageable(place.channel_id), await self._painted(place, screen)

        async def post(screen: Screen) -> int:
            async with self.pacer.slot(f"post {place.channel_id}"):
                sent = await channel.send(**payload.to_send(screen), nonce=once)  # type: ignore[arg-type]
            if once and not _says(sent, screen):
                await self._edit(place._replace(message_id=sent.id), screen)
            return sent.id

        try:
            if place.message_id:
                try:
                    await payload.or_as_text(lambda screen: self._edit(place, screen), screen, repeatable=True)
                    return place.message_id
                except discord.HTTPException as error:
                    if error.code not in (UNKNOWN_MESSAGE, TOO_MANY_EDITS, THREAD_ARCHIVED):  # a post unarchives
                        raise
                    if not repost:
                        return place.message_id
            if known_by and (found := await self._find(place, known_by)):
                return await self.show(place._replace(message_id=found), screen, once=once)
            return await payload.or_as_text(post, screen, repeatable=bool(once))
        except payload.UNDELIVERED as error:
            if isinstance(error, discord.HTTPException) and error.code == UNKNOWN_CHANNEL:
                raise ChannelGone from None
            self._on_failure()
            log.warning("Could not reach channel %d (%s).", place.channel_id, payload.describe(error))
            return 0

    async def seems_there(self, place: Place) -> bool:
        """Return whether a message is still there, as far as the bot can tell without editing it.

        Without Read Message History it can tell only that it still sees the channel.
        """
        if (granted := self._granted(place)) is None:
            return False
        if not granted.read_message_history:
            return granted.view_channel
        try:
            async with self.pacer.slot(f"read {place.channel_id}"):
                await self._client.get_partial_messageable(place.channel_id).fetch_message(place.message_id)
        except payload.UNDELIVERED:
            return False
        return True

    async def say(self, place: Place, screen: Screen, *, once: str | None = None) -> bool:
        """Post a message that is not kept track of. False if another try might do better."""
        try:
            return bool(await self.show(place._replace(message_id=0), screen, once=once))
        except ChannelGone:
            return True

    async def retire(self, place: Place, note: str) -> bool:
        """Replace a message with a note, if it is still there. False if another try might do better."""
        try:
            await self._edit(place, Screen(note))
        except payload.UNDELIVERED as error:
            log.info("Could not retire a message in channel %d (%s).", place.channel_id, payload.describe(error))
            return getattr(error, "code", 0) in (UNKNOWN_CHANNEL, UNKNOWN_MESSAGE)
        return True

    async def delete(self, place: Place) -> bool:
        """Delete one of the bot's messages. False if another try might do better, which after a refusal it won't."""
        message = self._client.get_partial_messageable(place.channel_id).get_partial_message(place.message_id)
        try:
            async with self.pacer.slot(f"delete {place.channel_id}"):
                await message.delete()
        except payload.UNDELIVERED as error:
            log.info("Could not delete a message in channel %d (%s).", place.channel_id, payload.describe(error))
            return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429
        return True

    def thread_obstacle(self, place: Place) -> Literal["channel", "permissions"] | None:
        """Return what keeps the bot from making a thread here and writing in it, if anything."""
        channel = self._channel(place)
        if not isinstance(channel, discord.TextChannel) or not channel.guild.me:
            return "channel"
        granted = channel.permissions_for(channel.guild.me)
        return None if granted.create_public_threads and granted.send_messages_in_threads else "permissions"

    def out_of_threads(self, guild_id: int) -> bool:
        """Return whether Discord's rate limit allows no new thread in a server just now."""
        return self.pacer.closed(f"thread {guild_id}")

    async def open_thread(self, place: Place, name: str, neutral: str = "Dicehall") -> int | None:
        """Open a public thread and return its id, or None if the bot cannot open one or write in it.

        It is called `neutral` if its name is refused.
        """
        channel = self._channel(place)
        if self.thread_obstacle(place) or not isinstance(channel, discord.TextChannel):
            return None

        def create(name: str) -> Awaitable[int]:
            request = partial(channel.create_thread, name=name, type=threads.thread_type(channel))
            return self.pacer.one_at_a_time(f"thread {place.guild_id}", request)

        try:
            return await threads.or_neutrally(create, name, neutral)
        except payload.UNDELIVERED as error:
            log.warning("Could not make a thread in channel %d (%s).", place.channel_id, payload.describe(error))
            return None

    async def rename_thread(self, thread_id: int, name: str, neutral: str) -> bool:
        """Rename one of the bot's threads, and unarchive it. Returns whether that worked, or raises ChannelGone."""

        async def edit(name: str) -> discord.Thread:
            thread = self._client.get_channel(thread_id) or await self._client.fetch_channel(thread_id)
            assert isinstance(thread, discord.Thread)
            return await thread.edit(name=name, archived=False)

        def rename(name: str) -> Awaitable[int]:
            return self.pacer.one_at_a_time(f"rename {thread_id}", partial(edit, name))

        try:
            await threads.or_neutrally(rename, name, neutral)
        except payload.UNDELIVERED as error:
            if isinstance(error, discord.HTTPException) and error.code == UNKNOWN_CHANNEL:
                raise ChannelGone from None
            log.warning("Could not rename thread %d (%s).", thread_id, payload.describe(error))
            return False
        return True

    def own_threads(self, place: Place, since: float) -> dict[int, str]:
        """Return the names, by id, of the open threads that the bot has made in a channel since a given time."""
        channel = self._channel(place)
        return {
            thread.id: thread.name
            for thread in (channel.threads if isinstance(channel, discord.TextChannel) else ())
            if self._client.user and thread.owner_id == self._client.user.id and not thread.locked
            if discord.utils.snowflake_time(thread.id).timestamp() >= since
        }

    def greeting_place(self, guild_id: int) -> Place | None:
        """Return where to greet a server: its system channel, or else the first public one that the bot can post in."""
        guild = self._client.get_guild(guild_id)
        if guild is None or not guild.me:
            return None
        for channel in [*filter(None, [guild.system_channel]), *guild.text_channels]:
            public = channel == guild.system_channel or channel.permissions_for(guild.default_role).send_messages
            if public and not permissions.missing_to_post(channel.permissions_for(guild.me), in_thread=False):
                return Place(guild_id, channel.id)
        return None

    async def _find(self, place: Place, known_by: Collection[str]) -> int:
        """Return the id of an embed of the bot's that is newer than `place` and has such a button, or else 0."""
        may_read = (granted := self._granted(place)) is not None and granted.read_message_history
        if discord.utils.snowflake_time(place.channel_id) > self._started or not may_read:
            return 0
        channel = self._client.get_partial_messageable(place.channel_id)
        with contextlib.suppress(discord.Forbidden):
            async with self.pacer.slot(f"read {place.channel_id}"):
                async for message in channel.history(limit=_LOOKED_BACK):
                    ours = message.author == self._client.user and message.embeds and message.id > place.message_id
                    if ours and any(f"{each}:".startswith(tuple(known_by)) for each in payload.button_ids(message)):
                        return message.id
        return 0

    def _granted(self, place: Place) -> discord.Permissions | None:
        """Return the bot's permissions in a channel, or None if it does not know that channel."""
        channel = self._channel(place)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        return channel.permissions_for(channel.guild.me) if channel and channel.guild.me else None

    async def _edit(self, place: Place, screen: Screen) -> None:
        message = self._client.get_partial_messageable(place.channel_id).get_partial_message(place.message_id)
        async with self.pacer.slot(f"edit {place.channel_id}"):
            await message.edit(**payload.to_edit(screen))

    async def _painted(self, place: Place, screen: Screen) -> Screen:
        granted = self._granted(place)
        return await self._painter.paint(screen, place.guild_id, granted is None or granted.attach_files)

    def _channel(self, place: Place) -> discord.abc.GuildChannel | discord.Thread | None:
        guild = self._client.get_guild(place.guild_id)
        return guild.get_channel_or_thread(place.channel_id) if guild else None
