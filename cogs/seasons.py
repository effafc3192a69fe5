"""Ending a season from /settings, posting its podium, and undoing both."""

from bot.client import Dicehall, now
from bot.cog import Cog, button
from bot.delivery.permissions import may_post, require_for_settings
from bot.delivery.reply import Reply
from bot.locales import Phrase, _, speaking
from bot.model.match import Place
from bot.model.moderation import LogEntry
from bot.model.outbox import OutboxItem
from bot.model.ranking import Ranking
from bot.model.standing import ALL_GAMES, ALL_TIME
from bot.puzzles import home_posts
from bot.table.refusal import Refusal
from bot.ui import ids
from bot.ui.server import seasons as screens
from data.puzzles import daily_boards
from data.servers import moderation_log, outbox
from data.standings import rankings, season_ends, seasons

PODIUM, RETRACTION = "season-podium", "season-undone"
_OBSTACLES: dict[season_ends.Obstacle, Phrase] = {
    "ended": Phrase("That season has ended already. `/settings` shows the current one."),
    "empty": Phrase("This season has no results yet, so there is nothing to end."),
    "counting": Phrase("I'm still counting the standings again after a change. Try again in a few minutes."),
}


class Seasons(Cog):
    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        bot.outbox.register(PODIUM, self._post_podium)
        bot.outbox.register(RETRACTION, self._retract_podium)

    @button(ids.Season)
    async def act(self, reply: Reply, clicked: ids.Season) -> None:
        require_for_settings(reply.interaction)
        await {"end": self._end, "undo": self._undo}.get(clicked.action, self._ask)(reply, clicked.number)

    @button(ids.Reset)
    async def reset(self, reply: Reply, clicked: ids.Reset) -> None:
        """Answer Reset standings on a message from release 1.1 or earlier, by ending the current season."""
        season = await self.db.read(seasons.current, reply.guild_id)
        await self.act(reply, ids.Season("end" if clicked.stage == "confirmed" else "ask", season.number))

    async def _ask(self, reply: Reply, number: int) -> None:
        if obstacle := await self.db.read(season_ends.obstacle, reply.guild_id, number):
            raise Refusal(_OBSTACLES[obstacle])
        await reply.update(screens.question(number, self._podium_place(reply).channel_id))

    async def _end(self, reply: Reply, number: int) -> None:
        podium = OutboxItem(PODIUM, reply.interaction.id, self._podium_place(reply), now())
        if obstacle := await self.db.write(season_ends.end, number, podium):
            raise Refusal(_OBSTACLES[obstacle])
        self.bot.outbox.send(podium)
        self.bot.dispatch("belts_changed", reply.guild_id)
        await self.db.write(moderation_log.note, reply.guild_id, LogEntry(now(), reply.user_id, "end-season"))
        await reply.update(screens.ended(number))

    async def _undo(self, reply: Reply, number: int) -> None:
        retraction = OutboxItem(RETRACTION, reply.interaction.id, reply.place, now())
        if not await self.db.write(season_ends.undo, number, retraction):
            raise Refusal("The new season has a result already, so that can no longer be undone.")
        await self._send_if_queued(retraction)
        self.bot.dispatch("belts_changed", reply.guild_id)
        await self.db.write(moderation_log.note, reply.guild_id, LogEntry(now(), reply.user_id, "undo-season"))
        await reply.update(_("Season {number} goes on, and its trophies have been taken back.", number=number))

    def _podium_place(self, reply: Reply) -> Place:
        """Return the home channel or, without one that is open to the bot, this channel. Refuses if neither is."""
        guild, home_id = reply.interaction.guild, self.hall.settings(reply.guild_id).home_channel_id
        if guild and (home := guild.get_channel(home_id)) and may_post(home):
            return Place(reply.guild_id, home_id)
        reply.require_bot_permissions()
        return reply.place

    async def _post_podium(self, item: OutboxItem) -> bool:
        guild_id = item.place.guild_id
        if (number := await self.db.read(season_ends.awaiting_podium, item)) is None:
            return True
        ranking = Ranking(guild_id, ALL_GAMES, "wins", ALL_TIME, number)
        wins = await self.db.slow_read(rankings.leaderboard, ranking, 0, 0, now())
        dailies = await self.db.slow_read(daily_boards.scoreboard, guild_id, ALL_TIME, season_number=number)
        with speaking(self.bot.sender.language(guild_id)):
            screen = home_posts.season_end(number, wins, dailies)
        if message_id := await self.bot.sender.show(item.place, screen, once=item.nonce):
            posted = item._replace(place=item.place._replace(message_id=message_id))
            retraction = posted._replace(kind=RETRACTION)
            await self.db.write(season_ends.note_podium, number, posted, retraction)
            await self._send_if_queued(retraction)
        return bool(message_id)

    async def _send_if_queued(self, retraction: OutboxItem) -> None:
        if item := await self.db.read(outbox.find, retraction.key):
            self.bot.outbox.send(item)

    async def _retract_podium(self, item: OutboxItem) -> bool:
        with speaking(self.bot.sender.language(item.place.guild_id)):
            note = _("The season goes on after all.")
        return await self.bot.sender.retire(item.place, note)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Seasons(bot))
