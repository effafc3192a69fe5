"""What cogs are built from."""

import asyncio
import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, ClassVar, Concatenate, Literal, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Dicehall, unknown
from bot.delivery import permissions
from bot.delivery.boards import link
from bot.delivery.reply import Reply
from bot.locales import Phrase
from bot.model.match import Match, Seat
from bot.table import lobby
from bot.table.hall import Table
from bot.table.refusal import Refusal
from bot.ui import guide
from bot.ui.ids import ButtonId
from bot.ui.look import LOOKS, Look
from data import names

__all__ = [
    "RULES_OPTION",
    "SERIES_OPTIONS",
    "START",
    "START_OPTIONS",
    "BaseGameCog",
    "ClassicCog",
    "Cog",
    "GameCog",
    "Length",
    "Level",
    "Person",
    "Refusal",
    "Reply",
    "RuleSet",
    "Switch",
    "answered",
    "button",
    "choices",
    "game_choices",
    "look_for",
]

P = ParamSpec("P")
C = TypeVar("C", bound="Cog")
F = TypeVar("F", bound=Callable[..., Awaitable[None]])

Level = Literal["easy", "normal", "perfect"]
Person = discord.Member | discord.User
RuleSet = Literal["classic", "house"]
Length = Literal["3", "5"]
Switch = Literal["on", "off"]

START_OPTIONS = {
    "opponent": Phrase("Challenge this person"),
    "computer": Phrase("Play the computer at this level, at once"),
}
RULES_OPTION = {"rules": Phrase("Classic as published, or the rebalanced house rules")}
SERIES_OPTIONS = {
    "series": Phrase("Play a series for two, to so many points"),
    "doubling": Phrase("Whether players may double the stake in a series. It is on unless you say off"),
}
SWITCH_NAMES = (Phrase("on"), Phrase("off"))
"""So that the choices of a Switch are in the catalogue."""
START = Phrase("Start a match of {game}")


def answered(
    method: Callable[Concatenate[C, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[C, discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Put under a command's decorators: the method gets a Reply, and may raise Refusal."""

    @functools.wraps(method)
    async def command(self: C, interaction: discord.Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await self.bot.serve(interaction, lambda reply: method(self, reply, *args, **kwargs))

    return command


def button(kind: type[ButtonId] | str) -> Callable[[F], F]:
    """Make a method handle a kind of button. It gets a Reply and the parsed id or, for a string, the rest of the id."""

    def mark(method: F) -> F:
        method.__dict__["button"] = kind
        return method

    return mark


def choices(names: dict[str, str]) -> list[app_commands.Choice[str]]:
    """From each value's name, which is a Phrase."""
    return [app_commands.Choice(name=name, value=value) for value, name in names.items()]


def game_choices() -> list[app_commands.Choice[str]]:
    return choices({key: look.game.title for key, look in LOOKS.items()})


def series_terms(series: Length | None, doubling: Switch | None) -> tuple[int, bool]:
    """The target, which is 0 for one game, and whether there is doubling."""
    if doubling == "on" and not series:
        raise Refusal("Doubling is part of a series. Add `series:`, or leave `doubling:` out.")
    return int(series or 0), doubling != "off"


def look_for(game: str) -> type[Look[Any, Any]]:
    """For a game that an old button names."""
    if game not in LOOKS:
        raise Refusal("That game is no longer on offer. `/play` lists those that are.")
    return LOOKS[game]


class Cog(commands.Cog):
    def __init__(self, bot: Dicehall) -> None:
        self.bot = bot
        self.db, self.hall, self.boards = bot.db, bot.hall, bot.boards
        for name, method in vars(type(self)).items():
            if isinstance(kind := getattr(method, "button", None), str):
                bot.buttons[kind] = getattr(self, name)
            elif kind:
                bot.buttons[kind.kind] = functools.partial(_parsed, kind, getattr(self, name))

    def plays_house(self, reply: Reply, rules: RuleSet | None) -> bool:
        return rules == "house" if rules else self.hall.settings(reply.guild_id).house

    async def start_match(self, reply: Reply, match: Match) -> None:
        """Put a new match in a channel and post its board, or refuse with a link to the one that is there."""
        async with self.hall.hold(reply.channel_id) as table:
            if not (other := table.match):
                reply.require_bot_permissions()
                match = await self.hall.commit(table, match)
        if other:
            raise _taken(await self.boards.make_sure_of(other))
        await self.bot.calls.after_change(None, await self.boards.post(reply, match), reply)

    def show_change(self, before: Match | None, match: Match, reply: Reply) -> None:
        """For a change that was not a click on the board. The board is updated however the answer fares."""

        async def show() -> None:
            if shown := await self.boards.refresh(match):
                await self.bot.calls.after_change(before, shown, reply)

        self.bot.spawn(show())

    async def note_name(self, reply: Reply, player: Person | None = None) -> None:
        """Bring a stored name up to date. That is a nicety, so it is neither waited for long nor missed if it fails."""
        player = player or reply.interaction.user
        known = await self.db.read(names.known, reply.guild_id, [player.id])
        if isinstance(player, discord.Member) and known.get(player.id, player.display_name) != player.display_name:
            renaming = self.db.write(names.rename, reply.guild_id, player.id, player.display_name)
            await asyncio.wait([self.bot.spawn(renaming)], timeout=1)

    async def open_table(self, reply: Reply, table: Table, match: Match) -> None:
        """`start_match` for a caller that holds the table, as in 1.0.0. The board is posted once it lets go."""
        if table.match:
            raise _taken(table.match)
        reply.require_bot_permissions()
        self.bot.spawn(self.boards.post(reply, await self.hall.commit(table, match)))


def _taken(match: Match) -> Refusal:
    return Refusal("This channel already has a match: {link}\nA thread can have one of its own.", link=link(match))


async def _parsed(kind: type[ButtonId], method: Callable[..., Awaitable[None]], reply: Reply, arguments: str) -> None:
    try:
        clicked = kind.parse(arguments)
    except ValueError:
        await unknown(reply)
    else:
        await method(reply, clicked)


class BaseGameCog(Cog, commands.GroupCog):
    """A game's commands, but for `start`. A game with options of its own adds a `start` that calls `begin`."""

    look: ClassVar[type[Look[Any, Any]]]

    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        assert self.app_command is not None
        self.app_command.name, self.app_command.description = self.look.command, self.look.blurb
        for command in self.app_command.commands:
            command.description = Phrase(str(command.description), game=Phrase(self.look.game.title))

    @app_commands.command(description=Phrase("How to play {game}"))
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
        *,
        series: Length | None = None,
        doubling: Switch | None = None,
    ) -> None:
        match = lobby.create(reply.place, self.look.game.key, self.plays_house(reply, rules), mode, reply.seat)
        match = lobby.as_series(match, *series_terms(series, doubling))
        if opponent and computer:
            raise Refusal("Pick `opponent:` or `computer:`, not both. For a mix, leave both out and use the lobby.")
        if opponent:
            permissions.require_able_to_play(opponent, reply.interaction.channel)
            match = lobby.challenge(match, Seat(opponent.id, opponent.display_name))
        elif computer:
            match = lobby.against_computer(match, computer)
        await self.start_match(reply, match)


class GameCog(BaseGameCog):
    """For a game with classic and house rules."""

    @app_commands.command(description=START)
    @app_commands.describe(**START_OPTIONS, **RULES_OPTION, **SERIES_OPTIONS)
    @answered
    async def start(
        self,
        reply: Reply,
        opponent: Person | None = None,
        computer: Level | None = None,
        rules: RuleSet | None = None,
        series: Length | None = None,
        doubling: Switch | None = None,
    ) -> None:
        await self.begin(reply, opponent, computer, rules, series=series, doubling=doubling)


class ClassicCog(BaseGameCog):
    """For a game with no house rules."""

    @app_commands.command(description=START)
    @app_commands.describe(**START_OPTIONS, **SERIES_OPTIONS)
    @answered
    async def start(
        self,
        reply: Reply,
        opponent: Person | None = None,
        computer: Level | None = None,
        series: Length | None = None,
        doubling: Switch | None = None,
    ) -> None:
        await self.begin(reply, opponent, computer, series=series, doubling=doubling)
