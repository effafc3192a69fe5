"""Runs every turn clock, and the outbox's retries.

A clock plays a turn only when Discord has just shown that its player could have: the gateway has spoken since the
deadline, the server is up, and the board can be read or edited. Otherwise it pauses, and in the end abandons the
match. Without Read Message History, the board's edit at half time has to do.

A board that only a token can reach may be clickable and yet not editable. Its turn is then left for the next click.
"""

import contextlib
import heapq

import discord

from bot.client import Dicehall, now
from bot.cog import Cog
from bot.delivery.jobs import every
from bot.model.match import Match
from bot.table import turns
from bot.table.clock import IDLE_LIMIT_SECONDS, Clock
from bot.table.refusal import Refusal
from data.matches import invitations, matches


class Clocks(Cog):
    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._ringing: dict[Clock, float] = {}
        """The clocks that have run out and are being handled, and since when."""

    @every(seconds=1)
    async def tick(self) -> None:
        """Handle the clocks and outbox items that are due, but no more than a second's requests can carry."""
        bot, moment = self.bot, now()
        bot.gateway.note_heartbeats()
        bot.tokens.drop_expired()
        if not bot.db.reachable:  # cogs/shared_database.py gives the time back
            return
        due = [
            (clock.due, key)
            for key, clock in self.hall.clocks.items()
            if clock.due <= moment and clock not in self._ringing and bot.online(clock.guild_id)
        ]
        room = bot.sender.per_second - sum(since > moment - 10 for since in self._ringing.values())
        for _due, key in heapq.nsmallest(room, due):
            self._ringing[self.hall.clocks[key]] = moment
            bot.spawn(self._ring(key, self.hall.clocks[key]))
        bot.outbox.send_due(limit=1 + room // 4)

    @every(seconds=1)
    async def store_what_was_shown(self) -> None:
        if self.db.reachable:
            await self.bot.flush()

    @every(seconds=10)
    async def store_time_used(self) -> None:
        if self.db.reachable:
            await self.hall.store_time_used()

    @every(seconds=600)
    async def end_idle_matches(self) -> None:
        """Abandon this process's matches outside servers that nobody has played for too long.

        One that has no clock is only dropped from memory.
        """
        for key, revision, changed_at in await self.db.slow_read(matches.idle_outside, now() - IDLE_LIMIT_SECONDS):
            if key not in self.hall.clocks:
                continue
            if not self.hall.clocks[key].timed:
                self.hall.unload(key)
                continue
            if changed_at is None:
                await self.db.write(matches.note_changed, key, now())
                continue
            async with self.hall.hold(key, reload=True) as table:
                if table.match and table.match.revision == revision:
                    await self.hall.commit(table, turns.abandon(table.match))

    @every(seconds=600)
    async def delete_expired_invitations(self) -> None:
        if await self.db.slow_read(invitations.any_expired, now()):
            await self.db.write(invitations.delete_expired, now())

    @Cog.listener()
    async def on_shard_online(self, shard_id: int, lost_seconds: float) -> None:
        for clock in self.hall.clocks.values():
            if self.bot.gateway.shard(clock.guild_id) == shard_id:
                clock.give_back_time(lost_seconds, now())

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        for key, clock in self.hall.clocks.items():
            if clock.guild_id == guild.id and key > 0:
                clock.pause(now())

    @Cog.listener()
    async def on_raw_thread_update(self, update: discord.RawThreadUpdateEvent) -> None:
        clock = self.hall.clocks.get(update.thread_id)
        if clock and (update.data["thread_metadata"].get("locked") or not clock.running):
            clock.pause(now())

    async def _ring(self, key: int, clock: Clock) -> None:
        try:
            async with self.hall.hold(key, reload=key < 0) as table:
                if table.match and not self.bot.settings.ours(table.match.place.guild_id):  # called back elsewhere
                    self.hall.drop_cached(table)
                match = table.match
            if match and self._is_due(key, clock):
                await self._attend(match, clock)
        except Exception:
            clock.grace(now())
            raise
        finally:
            del self._ringing[clock]

    async def _attend(self, match: Match, clock: Clock) -> None:
        gateway, running = self.bot.gateway, clock.running
        if clock.given_up(now()) or clock.overdue:
            await self._end_wait(match, clock)
        elif not match.by_token and not gateway.can_click(match.place):
            clock.pause(now())
        elif running and not clock.reminding and not await gateway.alive_since(clock.guild_id, clock.deadline):
            return  # it stays due, until the gateway answers or is found dead
        elif running and (clock.in_lobby or (not clock.reminding and await self._board_is_there(match))):
            await self._end_wait(match, clock)
        elif (shown := await self.boards.refresh(match)) is None:
            if running and self.boards.needs_a_click(match):
                await self._leave_to_a_click(match, clock)
            else:
                clock.pause(now(), back_off=True)
        elif not running:
            await self.bot.notifier.after_pause(shown, posted=shown.place != match.place)
        elif not self._is_due(match.table, clock):
            return
        elif clock.reminding:
            clock.reminded(now())
            await self.bot.notifier.remind(shown, clock.deadline)
        elif shown.place != match.place and clock.extend(now()):
            await self.bot.notifier.remind(shown, clock.deadline)
        else:
            await self._end_wait(match, clock)

    async def _board_is_there(self, match: Match) -> bool:
        """Return whether a board seems to be there, which saves editing it only to find that out."""
        if match.by_token:
            return await self.bot.tokens.can_see(match.id, match.place.message_id)
        return await self.bot.sender.seems_there(match.place)

    async def _leave_to_a_click(self, match: Match, clock: Clock) -> None:
        """Leave an overdue turn to the next click, since the board cannot be edited to show the next turn."""
        if clock.reminding:
            clock.due = clock.deadline
        else:
            await self.db.write(matches.note_overdue, match, clock.deadline)
            clock.await_click(clock.deadline)

    async def _end_wait(self, match: Match, clock: Clock) -> None:
        """Play the turn, or abandon a match that has been stuck too long, unless a click has come meanwhile."""
        before = changed = None
        async with self.hall.hold(match.table) as table:
            if (before := table.match) and self._is_due(table.key, clock):
                with contextlib.suppress(Refusal):  # another process changed the match, which has been read again
                    if clock.given_up(now()) or clock.overdue:
                        changed = await self.hall.commit(table, turns.abandon(before))
                    elif clock.running:
                        changed = await self.bot.seating.commit(table, turns.time_out(before))
        if changed and (shown := await self.boards.refresh(changed)):
            await self.bot.notifier.after_change(before, shown)

    def _is_due(self, key: int, clock: Clock) -> bool:
        """Return whether a clock has still run out, and no click has replaced it."""
        return self.hall.clocks.get(key) is clock and clock.due <= now()


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Clocks(bot))
