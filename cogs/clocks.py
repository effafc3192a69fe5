"""The one timer that runs every turn clock, and tries again to show what is owed.

A clock plays a turn only when Discord has just shown that its player could have: the gateway has spoken since the
deadline, the server is up, and the board takes an edit. Otherwise it pauses, and in the end abandons the match.
"""

import contextlib
import heapq

import discord
from discord.ext import tasks

from bot.client import Dicehall, now
from bot.cog import Cog, Refusal
from bot.model.match import Match
from bot.table import turns
from bot.table.clock import Clock


class Clocks(Cog):
    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._ringing: dict[Clock, float] = {}
        """Those that are being attended to, and since when."""

    async def cog_load(self) -> None:
        self.tick.start()

    async def cog_unload(self) -> None:
        self.tick.cancel()

    @tasks.loop(seconds=1)
    async def tick(self) -> None:
        """Ring only as many clocks as a second can show, so that no request waits in a long queue."""
        bot, moment = self.bot, now()
        if bot.stopping:
            return
        bot.reach.note_heartbeats()
        bot.spawn(bot.flush())
        due = [
            (clock.due, channel)
            for channel, clock in self.hall.clocks.items()
            if clock.due <= moment and clock not in self._ringing and bot.online(clock.guild_id)
        ]
        room = bot.courier.per_second - sum(since > moment - 10 for since in self._ringing.values())
        for _due, channel_id in heapq.nsmallest(room, due):
            self._ringing[self.hall.clocks[channel_id]] = moment
            bot.spawn(self._ring(channel_id, self.hall.clocks[channel_id]))
        for debt in [debt for debt in bot.debts.due() if bot.online(debt.place.guild_id)][: 1 + room // 4]:
            bot.spawn(bot.debts.pay(debt))

    @Cog.listener()
    async def on_shard_online(self, shard_id: int, lost_seconds: float) -> None:
        for clock in self.hall.clocks.values():
            if self.bot.reach.shard(clock.guild_id) == shard_id:
                clock.stood_still(lost_seconds, now())

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        for clock in self.hall.clocks.values():
            if clock.guild_id == guild.id:
                clock.pause(now())

    @Cog.listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        clock = self.hall.clocks.get(update.thread_id)
        if clock and (update.data["thread_metadata"].get("locked") or not clock.running):
            clock.pause(now())

    async def _ring(self, channel_id: int, clock: Clock) -> None:
        try:
            async with self.hall.hold(channel_id) as table:
                match = table.match
            if match and self._is_due(channel_id, clock):
                await self._attend(match, clock)
        except Exception:
            clock.grace(now())
            raise
        finally:
            del self._ringing[clock]

    async def _attend(self, match: Match, clock: Clock) -> None:
        reach, running = self.bot.reach, clock.running
        if clock.given_up(now()):
            await self._end_wait(match, clock)
        elif not reach.can_click(match.place):
            clock.pause(now())
        elif running and not clock.reminding and not await reach.alive_since(clock.guild_id, clock.deadline):
            return  # it stays due, until the gateway answers or is found dead
        elif running and clock.in_lobby:
            await self._end_wait(match, clock)
        elif (shown := await self.boards.refresh(match)) is None:
            clock.pause(now(), back_off=True)
        elif not running:
            await self.bot.calls.after_pause(shown, posted=shown.place != match.place)
        elif not self._is_due(match.place.channel_id, clock):
            return
        elif clock.reminding:
            clock.reminded(now())
            await self.bot.calls.remind(shown, clock.deadline)
        elif shown.place != match.place and clock.extend(now()):
            await self.bot.calls.remind(shown, clock.deadline)
        else:
            await self._end_wait(match, clock)

    async def _end_wait(self, match: Match, clock: Clock) -> None:
        """Play the turn, or abandon a match that has been paused too long, unless a click has come meanwhile."""
        before = changed = None
        async with self.hall.hold(match.place.channel_id) as table:
            if (before := table.match) and self._is_due(table.channel_id, clock):
                with contextlib.suppress(Refusal):  # another process changed the match, which has been read again
                    if clock.given_up(now()):
                        changed = await self.hall.commit(table, turns.abandon(before))
                    elif clock.running:
                        changed = await self.hall.commit(table, turns.time_out(before))
        if changed and (shown := await self.boards.refresh(changed)):
            await self.bot.calls.after_change(before, shown)

    def _is_due(self, channel_id: int, clock: Clock) -> bool:
        """False if a click has got there first."""
        return self.hall.clocks.get(channel_id) is clock and clock.due <= now()


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Clocks(bot))
