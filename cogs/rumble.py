"""/rumble, and its buttons."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import time_options
from bot.client import Dicehall
from bot.cog import Cog, answered, button
from bot.delivery import permissions
from bot.delivery.flood import HEAVY
from bot.delivery.reply import Reply
from bot.games.rumble import Rumble
from bot.locales import Phrase
from bot.model.match import Match, SignUp
from bot.model.view import view
from bot.rumble import screens, sign_up, story
from bot.rumble.board import board
from bot.rumble.runner import RumbleRunner
from bot.table import turns
from bot.ui import ids
from bot.ui.looks.rumble import RumbleLook


class RumbleCommands(Cog, commands.GroupCog, group_name="rumble", group_description=RumbleLook.blurb):
    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self.rumbles = RumbleRunner(bot)
        self.boards.for_crowds[Rumble.key] = board

    @app_commands.command(description=Phrase("Open sign-up for a Rumble of 3 to 30 wrestlers"))
    @app_commands.describe(
        computers=Phrase("How many computers to put in the ring"),
        seconds=Phrase("The time for a round. 30 seconds, unless you say"),
        role=Phrase("A role to ping. For those who manage the server"),
    )
    @time_options.at_option
    @answered
    async def start(
        self,
        reply: Reply,
        computers: app_commands.Range[int, 0, 29] = 0,
        seconds: app_commands.Range[int, 30, 300] = sign_up.ROUND_LENGTHS[0],
        at: str | None = None,
        role: discord.Role | None = None,
    ) -> None:
        role_id = permissions.role_to_ping(reply.interaction, role)
        terms = SignUp(time_options.start_time(at, self.zone(reply.guild_id)) or 0, role_id)
        match = sign_up.create(reply.place, reply.seat, terms, seconds)
        await self.start_match(reply, sign_up.with_characters(match, computers))

    @app_commands.command(description=Phrase("How to play the Rumble"))
    @answered
    async def rules(self, reply: Reply) -> None:
        await reply.private(screens.rules())

    @button(ids.RumbleRules, always_open=True)
    async def show_rules(self, reply: Reply, clicked: ids.RumbleRules) -> None:
        await reply.private(screens.rules())

    @button(ids.RumbleOpen)
    async def open(self, reply: Reply, clicked: ids.RumbleOpen) -> None:
        await self.bot.seating.start(reply, sign_up.create(reply.place, reply.seat, SignUp()), from_menu=True)

    @button(ids.RumbleSignUp, always_open=True)
    async def in_sign_up(self, reply: Reply, clicked: ids.RumbleSignUp) -> None:
        if clicked.action not in ("leave", "cancel"):
            await self.bot.access.require(reply, [RumbleLook.command])
        await self.rumbles.sign_up(reply, clicked)

    @button(ids.RumbleMove, always_open=True)
    async def tap(self, reply: Reply, clicked: ids.RumbleMove) -> None:
        await self.rumbles.tap(reply, clicked)

    @button(ids.RumbleRematch)
    async def rematch(self, reply: Reply, clicked: ids.RumbleRematch) -> None:
        await self.rumbles.rematch(reply, await self.ended(reply, clicked.match_id))

    @button(ids.RumbleReview, always_open=True)
    async def review(self, reply: Reply, clicked: ids.RumbleReview) -> None:
        self.bot.charge(reply, HEAVY)
        match = turns.ended_game(await self.ended(reply, clicked.match_id), 0)
        judge = self.hall.require_judge(story.final_of(match)) if clicked.final and match.exchanges else None
        await reply.private(await self.bot.lanes.reviews.run(screens.review, view(match), judge, reply.user_id))

    @Cog.listener()
    async def on_match_end(self, match: Match) -> None:
        self.rumbles.ended(match)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(RumbleCommands(bot))
