"""The one timer that runs every turn clock."""

import asyncio
import contextlib
import heapq

from discord.ext import tasks

from bot.client import Dicehall, now
from bot.cog import Cog
from bot.table import turns
from bot.table.refusal import Refusal
from bot.ui.text import relative

RETRY_SECONDS = 30


class Clocks(Cog):
    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._ringing: dict[int, asyncio.Task[None]] = {}

    async def cog_load(self) -> None:
        self.tick.start()

    async def cog_unload(self) -> None:
        self.tick.cancel()

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        """Ring only as many clocks as a second can show, so that no table stays locked in a long queue."""
        bot, moment, clocks = self.bot, now(), self.hall.clocks
        if len(bot.online_shards) < (len(bot.settings.shard_ids) or bot.shard_count or 1):
            for clock in clocks.values():
                if not bot.online(clock.guild_id):
                    clock.postpone(1)  # time stands still for players whose clicks cannot reach us
        self._ringing = {channel: task for channel, task in self._ringing.items() if not task.done()}
        due = [
            (clock.due, channel)
            for channel, clock in clocks.items()
            if clock.due <= moment and channel not in self._ringing
        ]
        room = 0 if bot.stopping else bot.courier.per_second - len(self._ringing)
        for _, channel_id in heapq.nsmallest(room, due):
            self._ringing[channel_id] = bot.spawn(self._ring(channel_id))

    async def _ring(self, channel_id: int) -> None:
        try:
            await self._attend(channel_id)
        except Exception:
            if clock := self.hall.clocks.get(channel_id):
                clock.postpone(max(0, now() - clock.due) + RETRY_SECONDS)
            raise

    async def _attend(self, channel_id: int) -> None:
        async with self.hall.hold(channel_id) as table:
            match, clock = table.match, self.hall.clocks.get(channel_id)
            if match is None or clock is None or clock.due > now():  # a click got there first
                return
            if clock.reminding:
                clock.reminded(now())
                if await self.boards.refresh(table) and match.play:
                    await self.boards.call(
                        table, match.to_act.user_id, message=f"your turn runs out {relative(clock.deadline)}."
                    )
            else:
                with contextlib.suppress(Refusal):  # another process changed the match, which has been read again
                    await self.hall.commit(table, turns.time_out(match))
                if table.match:
                    await self.boards.show_change(table, match)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Clocks(bot))
