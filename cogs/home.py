"""What a server gets without asking each time: the morning post, the month's podium, champions' news and roles."""

import discord

from bot.client import Dicehall, now
from bot.cog import Cog
from bot.delivery.jobs import every
from bot.delivery.roles import ChampionRoles
from bot.locales import speaking
from bot.model.daily import DAY, closes_at, day_at, opens_at
from bot.model.home import NEW_CHAMPION, PostSchedule, month_before, same_day
from bot.model.match import Match, Place
from bot.model.outbox import OutboxItem
from bot.model.ranking import Ranking
from bot.model.standing import ALL_GAMES
from bot.model.view import view
from bot.puzzles import home_posts
from bot.ui.screen import Screen
from bot.ui.server.champions import new_champion
from bot.ui.server.roles import obstacle
from data.matches import matches
from data.puzzles import daily, daily_boards
from data.servers import home, outbox
from data.standings import rankings, seasons


class Home(Cog):
    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self.roles = ChampionRoles(bot.gateway, bot.hall, bot.sender, bot.outbox)
        bot.outbox.register("morning", self._morning)
        bot.outbox.register("podium", self._podium)
        bot.outbox.register(NEW_CHAMPION, self._champion)
        bot.outbox.register("roles", self._obstacle)

    async def cog_load(self) -> None:
        await self.roles.open()

    @every(seconds=60)
    async def queue_posts(self) -> None:
        for schedule in await self.db.slow_read(home.schedules):
            if self._reachable(schedule.guild_id) and schedule.due(self.zone(schedule.guild_id), now()):
                await self._queue(schedule)

    @every(seconds=60)
    async def follow_belts(self) -> None:
        for guild in self.bot.guilds:
            if self._reachable(guild.id) and not self.roles.pending(guild.id):
                await self.roles.update(guild.id)

    @Cog.listener()
    async def on_match_end(self, match: Match) -> None:
        if match.title and match.scope:
            self.bot.spawn(self._announce(match))
            await self.on_belts_changed(match.scope)

    @Cog.listener()
    async def on_belts_changed(self, guild_id: int) -> None:
        """Move the roles at once. `follow_belts` finds any change that is not announced within a minute."""
        await self.roles.update(guild_id)

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if isinstance(interaction.user, discord.Member):
            await self.roles.check_member(interaction.user)

    @Cog.listener()
    async def on_player_forgotten(self) -> None:
        self.bot.jobs.wake(self.follow_belts)

    @Cog.listener()
    async def on_place_gone(self, guild_id: int, gone_id: int) -> None:
        if (settings := self.hall.settings(guild_id)).home_channel_id == gone_id:
            await self.hall.configure(guild_id, settings._replace(home_channel_id=0))

    async def _queue(self, schedule: PostSchedule) -> None:
        item: OutboxItem | None = OutboxItem(schedule.kind, schedule.guild_id, Place(schedule.guild_id, 0), now())
        if schedule.kind == "morning":
            last = await self.db.read(daily.last_played, schedule.guild_id)
            item = None if schedule.silent(closes_at(last) if last else 0, now()) else item
        if await self.db.write(home.claim, schedule, now(), item) and item:
            self.bot.outbox.add(item)

    async def _morning(self, item: OutboxItem) -> bool:
        """Post the morning's daily, unless its day has passed."""
        if not self.hall.settings(item.subject).morning or not same_day(item.since, now(), self.zone(item.subject)):
            return True
        today = day_at(now())
        yesterday = await self.db.slow_read(daily_boards.scoreboard, item.subject, str(today - DAY))
        with speaking(self.bot.sender.language(item.subject)):
            return await self._post(item, self._home(item.subject), home_posts.morning(today, yesterday))

    async def _podium(self, item: OutboxItem) -> bool:
        if not self.hall.settings(item.subject).podium:
            return True
        month = month_before(item.since)
        season = await self.db.read(seasons.at_time, item.subject, opens_at(day_at(item.since).replace(day=1)))
        ranking = Ranking(item.subject, ALL_GAMES, "wins", month, season.number)
        wins = await self.db.slow_read(rankings.leaderboard, ranking, 0, 0, now())
        dailies = await self.db.slow_read(daily_boards.scoreboard, item.subject, month, season_number=season.number)
        with speaking(self.bot.sender.language(item.subject)):
            screen = home_posts.month_end(month, wins, dailies, season.number if season.number > seasons.FIRST else 0)
            return await self._post(item, self._home(item.subject), screen)

    async def _announce(self, match: Match) -> None:
        """Send the news of a new champion, if the end of this match has queued any."""
        if (item := await self.db.read(outbox.find, (NEW_CHAMPION, match.id))) and self.bot.outbox.is_new(item):
            self.bot.outbox.send(item)

    async def _champion(self, item: OutboxItem) -> bool:
        guild_id = item.place.guild_id
        match = await self.db.read(matches.ended, guild_id, item.subject)
        with speaking(self.bot.sender.language(guild_id)):
            return await self._post(item, self._home(guild_id), new_champion(view(match)) if match else None)

    async def _obstacle(self, item: OutboxItem) -> bool:
        cause = await self.db.read(home.obstacle, item.subject)
        place = self._home(item.subject) or self.bot.sender.greeting_place(item.subject)
        with speaking(self.bot.sender.language(item.subject)):
            return await self._post(item, place, Screen(obstacle(cause)) if cause else None)

    async def _post(self, item: OutboxItem, place: Place | None, screen: Screen | None) -> bool:
        return not (place and screen) or await self.bot.sender.say(place, screen, once=item.nonce)

    def _reachable(self, guild_id: int) -> bool:
        """Return whether this process looks after a server, and can reach it now."""
        guild = self.bot.gateway.member_of(guild_id)
        return self.bot.may_send(guild_id) and guild is not None and not guild.unavailable

    def _home(self, guild_id: int) -> Place | None:
        channel_id = self.hall.settings(guild_id).home_channel_id
        return Place(guild_id, channel_id) if channel_id else None


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Home(bot))
