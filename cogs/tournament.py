"""/tournament, and its buttons."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.client import HEAVY, Dicehall, now
from bot.cog import RULES_OPTION, Cog, RuleSet, answered, button, game_choices
from bot.games.core import GAMES
from bot.table import bracket as knockout
from bot.table.refusal import Refusal
from bot.ui import text
from bot.ui.bracket import bracket
from bot.ui.director import Director
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from data import tournaments
from data.errors import Conflict
from data.model import Match
from data.tournaments import Entrant, Tournament


def _require_organiser(reply: Reply, tournament: Tournament, action: str) -> None:
    if reply.user_id != tournament.host_id and not reply.interaction.permissions.manage_messages:
        raise Refusal(f"Only the tournament's host, or someone with **Manage Messages**, can {action} it.")


class Tournaments(Cog, commands.GroupCog, group_name="tournament", group_description="One-on-one knockouts"):
    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self.director = Director(bot.hall, bot.boards, bot.courier)

    async def cog_load(self) -> None:
        await self.director.open(self.bot.settings.ours)

    async def cog_unload(self) -> None:
        self.patrol.cancel()

    @app_commands.command(description="Open sign-up for a knockout of 3 to 32 players")
    @app_commands.describe(game="The game to play", **RULES_OPTION)
    @app_commands.choices(game=game_choices())
    @answered
    async def start(self, reply: Reply, game: str, rules: RuleSet | None = None) -> None:
        reply.require_bot_permissions()
        house, host = self.plays_house(reply, rules) and GAMES[game].has_house, Entrant(reply.user_id, reply.seat.name)
        try:
            tournament = await self.db.write(
                tournaments.create, reply.guild_id, reply.channel_id, game, house, host, now()
            )
        except Conflict:
            other = await self._here(reply)
            where = text.link(other.guild_id, other.channel_id, other.message_id)
            raise Refusal(f"This channel already has a tournament: {where}") from None
        await self.director.post(reply, tournament)

    @app_commands.command(description="Post this channel's bracket again")
    @answered
    async def show(self, reply: Reply) -> None:
        self.bot.charge(reply, HEAVY)
        tournament = await self._here(reply)
        if tournament.channel_id == reply.channel_id:
            await self.director.post(reply, tournament)
        else:
            await reply.private(bracket(tournament)._replace(rows=()))

    @app_commands.command(description="Call off this channel's tournament, and its matches in play")
    @answered
    async def cancel(self, reply: Reply) -> None:
        tournament = await self._here(reply)
        if tournament.over:
            raise Refusal("This channel's tournament is already over.")
        _require_organiser(reply, tournament, "cancel")
        await self.db.write(tournaments.change, tournament.id, knockout.cancel)
        self.bot.spawn(self.director.advance(tournament.id))
        await reply.post(Screen(f"<@{reply.user_id}> cancelled the tournament. Finished matches still count."))

    @button("tournament")
    async def sign_up(self, reply: Reply, arguments: str) -> None:
        number, action = arguments.split(":")
        tournament = await self.db.read(tournaments.load, int(number))
        if tournament is None:
            raise Refusal("That tournament is no longer stored.")
        edit: Callable[[Tournament], Tournament]
        if action == "start":
            _require_organiser(reply, tournament, "start")
            edit = partial(knockout.start, ratings=await self.db.read(tournaments.ratings, tournament))
        elif action == "join":
            edit = partial(knockout.join, entrant=Entrant(reply.user_id, reply.seat.name), now=now())
        else:
            edit = partial(knockout.leave, user_id=reply.user_id, now=now())
        try:
            await self.director.update(reply, tournament.id, edit)
        finally:
            self.bot.spawn(self.director.advance(tournament.id))

    @Cog.listener()
    async def on_ready(self) -> None:
        if not self.patrol.is_running():
            self.patrol.start()

    @tasks.loop(seconds=30)
    async def patrol(self) -> None:
        """Picks up after a restart or a failure, and closes idle sign-ups."""
        for number, venue in self.director.venues.items():
            if self.bot.online(venue.guild_id) and not self.bot.stopping:
                self.bot.spawn(self.director.advance(number))

    @Cog.listener()
    async def on_match_end(self, match: Match) -> None:
        """A tournament may also be waiting for its channel to be free of another match."""
        for number, venue in self.director.venues.items():
            if (number == match.tournament or venue.channel_id == match.channel_id) and not self.bot.stopping:
                self.bot.spawn(self.director.advance(number))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.director.abandon(guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.director.abandon(channel.id)

    async def _here(self, reply: Reply) -> Tournament:
        """The latest tournament of this channel or, in a thread, of the channel above it."""
        for channel_id in (reply.channel_id, getattr(reply.interaction.channel, "parent_id", 0)):
            if tournament := await self.db.read(tournaments.latest, channel_id):
                return tournament
        raise Refusal("There's no tournament in this channel. `/tournament start` opens one.")


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Tournaments(bot))
