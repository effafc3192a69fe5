"""/daily."""

from collections import deque
from datetime import date

from discord import app_commands

from bot.client import Dicehall, now
from bot.cog import Cog, answered, button
from bot.delivery.jobs import every
from bot.delivery.reply import Reply
from bot.locales import Phrase, speaking
from bot.puzzles import daily_screens as screens
from bot.puzzles.daily_service import Daily
from bot.table import gate
from bot.table.refusal import Refusal
from bot.ui import ids
from bot.ui.screen import Screen
from data.puzzles import daily


class DailyRound(Cog):
    anywhere = True

    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._daily = Daily(bot.hall)
        self._shared: deque[tuple[int, int, date]] = deque(maxlen=1000)
        """The latest shares outside servers, by user, channel and day, so that a double click posts once."""

    @every(seconds=600, at_start=False)
    async def prepare(self) -> None:
        """Make the coming questions ahead of time. Any that are missing are made when first asked for."""
        await self._daily.prepare()
        if any(self.bot.online(guild.id) for guild in self.bot.guilds):
            await self._daily.note_open()

    @app_commands.command(name="daily", description=Phrase("Today's five positions: one try, the same for everyone"))
    @answered
    async def open_daily(self, reply: Reply) -> None:
        await reply.private(await self._where_they_are(reply, await self._daily.current_day(reply.user_id)))

    @button(ids.Daily)
    async def carry_on(self, reply: Reply, clicked: ids.Daily) -> None:
        if clicked.day:
            await reply.update(await self._where_they_are(reply, _day(clicked.day)))
        else:
            await reply.private(await self._where_they_are(reply, await self._daily.current_day(reply.user_id)))

    @button(ids.DailyAnswer)
    async def answer(self, reply: Reply, clicked: ids.DailyAnswer) -> None:
        await gate.require_welcome(self.db, reply.guild_id, reply.user_id, (), now())
        day, number = _day(clicked.day), clicked.number
        question, attempt = await self._daily.answer(reply.scope or 0, reply.seat, day, number, clicked.answer)
        await reply.update(screens.verdict(question, attempt, number))

    @button(ids.ShareDaily)
    async def share(self, reply: Reply, clicked: ids.ShareDaily) -> None:
        await gate.require_welcome(self.db, reply.guild_id, reply.user_id, (), now())
        day = _day(clicked.day)
        outcome = await self._daily.outcome(reply.scope or 0, reply.seat, day)
        if not outcome.attempt.finished:
            raise Refusal("That daily is no longer stored. `/daily` has today's.")
        if not await self._mark_shared(reply, day, True):
            raise Refusal("You've shared that already.")
        try:
            with speaking(reply.server_language):
                await reply.post(screens.shared(outcome, reply.user_id))
        except Exception:
            await self._mark_shared(reply, day, False)
            raise

    async def _mark_shared(self, reply: Reply, day: date, shared: bool) -> bool:
        """Record whether a player has shared a day's result, and return whether that was a change."""
        if reply.scope:
            return await self.db.write(daily.mark_shared, reply.scope, reply.user_id, day, shared)
        share = reply.user_id, reply.channel_id, day
        if changed := (share in self._shared) != shared:
            (self._shared.append if shared else self._shared.remove)(share)
        return changed

    async def _where_they_are(self, reply: Reply, day: date) -> Screen:
        await gate.require_welcome(self.db, reply.guild_id, reply.user_id, (), now())
        attempt = await self._daily.attempt(reply.user_id, day)
        if attempt.finished:
            outcome = await self._daily.outcome(reply.scope or 0, reply.seat, day)
            second_try = await self._daily.may_be_second_try(reply.user_id, day)
            return screens.summary(outcome, self._daily.today, reply.scope is not None, second_try)
        return screens.next_question(await self._daily.questions(day), attempt)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("That daily has closed. `/daily` has today's.") from None


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(DailyRound(bot))
