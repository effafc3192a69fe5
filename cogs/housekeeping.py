"""Tidies up after deleted channels, and after servers that remove the bot."""

import discord
from discord.ext import tasks

from bot.client import Dicehall, now
from bot.cog import Cog
from data import guilds


class Housekeeping(Cog):
    async def cog_unload(self) -> None:
        self.hourly.cancel()

    @Cog.listener()
    async def on_ready(self) -> None:
        if not self.hourly.is_running():
            self.hourly.start()

    @tasks.loop(hours=1)
    async def hourly(self) -> None:
        self.bot.spawn(self._sweep())

    async def _sweep(self) -> None:
        """Catch up with removals and returns that happened while the bot was off, then erase what is due."""
        known = {guild: at for guild, at in (await self.db.read(guilds.removals)).items() if self.bot.online(guild)}
        for guild_id, removed_at in known.items():
            if removed_at is not None and self.bot.get_guild(guild_id):
                await self.db.write(guilds.note_present, guild_id)
        if gone := [
            guild for guild, removed_at in known.items() if removed_at is None and not self.bot.get_guild(guild)
        ]:
            await self.db.write(guilds.note_removed, gone, now())
        for guild_id, removed_at in known.items():
            if removed_at is not None and removed_at <= now() - guilds.KEPT_SECONDS:
                while not self.bot.stopping and await self.db.write(guilds.erase_some, guild_id, now()):
                    self.hall.forget_settings(guild_id)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.write(guilds.note_present, guild.id)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.write(guilds.note_removed, [guild.id], now())
        for channel_id in [channel for channel, clock in self.hall.clocks.items() if clock.guild_id == guild.id]:
            await self.hall.abandon(channel_id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.hall.abandon(channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.hall.abandon(thread.thread_id)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Housekeeping(bot))
