"""What cogs are built from."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ClassVar, Concatenate, Literal, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Dicehall
from bot.table import lobby
from bot.table.hall import Table
from bot.table.refusal import Refusal
from bot.ui import guide
from bot.ui.boards import link
from bot.ui.look import LOOKS, Look
from bot.ui.reply import Reply
from data.model import Match, Seat

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., Awaitable[None]])

Level = Literal["easy", "normal", "perfect"]
Person = discord.Member | discord.User
RuleSet = Literal["classic", "house"]

START_OPTIONS = {"opponent": "Challenge this person", "computer": "Play the computer at this level, at once"}
RULES_OPTION = {"rules": "Classic as published, or the rebalanced house rules"}


def answered(
    method: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Put under a command's decorators: the method gets a Reply, and may raise Refusal."""

    @functools.wraps(method)
    async def command(self: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await self.bot.serve(interaction, lambda reply: method(self, reply, *args, **kwargs))

    return command


def button(kind: str) -> Callable[[F], F]:
    """Make a method handle the buttons whose ids begin `kind:`. It gets a Reply and the rest of the id."""

    def mark(method: F) -> F:
        method.__dict__["button"] = kind
        return method

    return mark


def game_choices() -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=look.game.title, value=key) for key, look in LOOKS.items()]


class Cog(commands.Cog):
    def __init__(self, bot: Dicehall) -> None:
        self.bot = bot
        self.db, self.hall, self.boards = bot.db, bot.hall, bot.boards
        for name, method in vars(type(self)).items():
            if hasattr(method, "button"):
                bot.buttons[method.button] = getattr(self, name)

    def plays_house(self, reply: Reply, rules: RuleSet | None) -> bool:
        return rules == "house" if rules else self.hall.settings(reply.guild_id).house

    async def open_table(self, reply: Reply, table: Table, match: Match) -> None:
        """Put a new match in a channel, or refuse with a link to the one that is there."""
        if table.match:
            await self.boards.make_sure_of(table)  # so that the link leads somewhere
            raise Refusal(f"This channel already has a match: {link(table.match)}\nA thread can have one of its own.")
        reply.require_bot_permissions()
        await self.hall.commit(table, match)
        await self.boards.post(reply, table)
        await self.boards.announce_turn(table, None)


class BaseGameCog(Cog, commands.GroupCog):
    """A game's commands, but for `start`. A game with options of its own adds a `start` that calls `begin`."""

    look: ClassVar[type[Look[Any, Any]]]

    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        assert self.app_command is not None
        self.app_command.name, self.app_command.description = self.look.command, self.look.blurb
        for command in self.app_command.commands:
            command.description = command.description.format(game=self.look.game.title)

    @app_commands.command(description="How to play {game}")
    @answered
    async def rules(self, reply: Reply) -> None:
        await reply.private(guide.rules(self.look))

    async def begin(
        self,
        reply: Reply,
        opponent: Person | None,
        computer: Level | None,
        rules: RuleSet | None = None,
        mode: str = "",
    ) -> None:
        house = self.plays_house(reply, rules)
        match = lobby.create(reply.guild_id, reply.channel_id, self.look.game.key, house, mode, reply.seat)
        if opponent and computer:
            raise Refusal("Pick `opponent:` or `computer:`, not both. For a mix, leave both out and use the lobby.")
        if opponent and opponent.bot:
            raise Refusal("Bots can't be challenged. To play against me, use `computer:`.")
        if opponent and not isinstance(opponent, discord.Member):
            raise Refusal("That person isn't in this server.")
        if opponent:
            match = lobby.challenge(match, Seat(opponent.id, opponent.display_name))
        elif computer:
            match = lobby.against_computer(match, computer)
        async with self.hall.hold(reply.channel_id) as table:
            await self.open_table(reply, table, match)


class GameCog(BaseGameCog):
    """For a game with classic and house rules."""

    @app_commands.command(description="Start a match of {game}")
    @app_commands.describe(**START_OPTIONS, **RULES_OPTION)
    @answered
    async def start(
        self, reply: Reply, opponent: Person | None = None, computer: Level | None = None, rules: RuleSet | None = None
    ) -> None:
        await self.begin(reply, opponent, computer, rules)


class ClassicCog(BaseGameCog):
    """For a game with no house rules."""

    @app_commands.command(description="Start a match of {game}")
    @app_commands.describe(**START_OPTIONS)
    @answered
    async def start(self, reply: Reply, opponent: Person | None = None, computer: Level | None = None) -> None:
        await self.begin(reply, opponent, computer)
