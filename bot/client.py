"""The discord.py client: it owns the parts, routes interactions to cogs, and sees that each one is answered."""

import asyncio
import functools
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.discovery import module_names
from bot.metrics import Metrics
from bot.odds.library import Library
from bot.settings import Settings, SetupError, shard_of
from bot.table.hall import Hall
from bot.table.refusal import Refusal
from bot.ui import payload
from bot.ui.boards import Boards
from bot.ui.courier import Courier
from bot.ui.reply import Reply
from data.connection import Database
from data.errors import StorageError

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
)
FLOOD_ACTIONS, FLOOD_SECONDS = 100, 5
HEAVY = 10
"""What an action counts as when it draws a chart, or spends the global rate limit."""
DRAIN_SECONDS = 20

Handler = Callable[..., Awaitable[None]]


def now() -> float:
    """By discord.py's clock, which tests can move."""
    return discord.utils.utcnow().timestamp()


class Dicehall(commands.AutoShardedBot):
    def __init__(self, settings: Settings, library: Library) -> None:
        shards: dict[str, Any] = {"shard_ids": list(settings.shard_ids) or None, "shard_count": settings.shard_count}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            **shards,
        )
        self.settings = settings
        self.db = Database(settings.database_path)
        self.hall = Hall(self.db, library, now, functools.partial(self.dispatch, "match_end"))
        self.courier = Courier(self, settings.share, paced=settings.paced)
        self.boards = Boards(self.hall, self.courier)
        self.metrics = Metrics()
        self.buttons: dict[str, Handler] = {}
        self.command_ids: dict[str, int] = {}
        self.online_shards: set[int] = set()
        self.stopping = False
        self._in_flight: set[asyncio.Task[None]] = set()
        self._actions: Counter[int] = Counter()
        self._actions_since = 0.0
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        await self.db.open()
        await self.hall.open(self.settings.ours)
        for name in module_names("cogs"):
            await self.load_extension(name)
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        log.info("Database: %s, with %d live matches.", self.db.path, len(self.hall.clocks))
        log.info("Invite link: %s", invite)
        guild = discord.Object(self.settings.dev_guild_id) if self.settings.dev_guild_id else None
        if guild:
            self.tree.copy_global_to(guild=guild)
        try:
            self.command_ids = {command.name: command.id for command in await self.tree.sync(guild=guild)}
        except payload.UNDELIVERED as error:
            if guild and isinstance(error, discord.Forbidden | discord.NotFound):
                raise SetupError(
                    f"The bot is not in the server DEV_GUILD_ID names. Invite it first: {invite}"
                ) from None
            log.warning("Could not register the commands (%s). Those from last time stay.", payload.describe(error))

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers.", self.user, len(self.guilds))

    async def on_shard_connect(self, shard_id: int) -> None:
        self.online_shards.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.online_shards.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.online_shards.discard(shard_id)

    def online(self, guild_id: int) -> bool:
        """Whether a server's clicks can reach us."""
        return shard_of(guild_id, self.shard_count) in self.online_shards

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component and interaction.data:
            kind, _, arguments = str(interaction.data.get("custom_id")).partition(":")
            await self.serve(interaction, lambda reply: self.buttons.get(kind, _unknown)(reply, arguments))

    async def serve(self, interaction: discord.Interaction, handler: Callable[[Reply], Awaitable[None]]) -> None:
        """Run a command or a click. Whatever goes wrong, the player hears of it in private."""
        reply, began, task = Reply(interaction), time.perf_counter(), asyncio.current_task()
        assert task is not None
        self._in_flight.add(task)
        try:
            if message := await self._attempt(reply, handler):
                await reply.private(message)
        except payload.UNDELIVERED as error:
            self.metrics.error("discord")
            log.warning("Could not answer an interaction (%s).", payload.describe(error))
        finally:
            reply.close()
            self._in_flight.discard(task)
            self.metrics.replied(time.perf_counter() - began)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run work that no interaction asked for. Its errors are logged, and a shutdown waits for it."""

        async def guarded() -> None:
            try:
                await work
            except Exception as error:
                self._report(error)

        task = asyncio.create_task(guarded())
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        return task

    async def close(self) -> None:
        """Take no new work, finish what is in flight, and only then disconnect."""
        self.stopping = True
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=DRAIN_SECONDS)
        await super().close()

    async def _attempt(self, reply: Reply, handler: Callable[[Reply], Awaitable[None]]) -> str | None:
        try:
            self._admit(reply)
            await handler(reply)
        except Refusal as refusal:
            return str(refusal)
        except Exception as error:
            if isinstance(error, payload.UNDELIVERED) and getattr(error, "status", None) != 400:  # a 400 is our bug
                raise
            self._report(error)
            if isinstance(error, StorageError):
                return "I couldn't use my database just now, so that move or change was not made. Please try again."
            return "Sorry, something went wrong on my side. Your match is safe: `/match show` brings up its board."
        return None

    def _admit(self, reply: Reply) -> None:
        if self.stopping:
            raise Refusal("I'm restarting, so that wasn't done. Your match is safe: try again in a moment.")
        if not reply.guild_id:
            raise Refusal("Dicehall is played in servers, not in direct messages.")
        self.charge(reply, 1)

    def charge(self, reply: Reply, actions: int) -> None:
        """Count towards a user's flood limit. Heavy work counts as several actions."""
        moment = time.perf_counter()  # not the loop's clock, which stands still in the demo
        if moment - self._actions_since >= FLOOD_SECONDS:
            self._actions, self._actions_since = Counter(), moment
        self._actions[reply.user_id] += actions
        if self._actions[reply.user_id] > FLOOD_ACTIONS:
            raise Refusal(f"Slow down! The limit is {FLOOD_ACTIONS} clicks or commands in {FLOOD_SECONDS} seconds.")

    def _report(self, error: Exception) -> None:
        if isinstance(error, StorageError):
            self.metrics.error("storage")
            log.error("The database cannot be used: %s", error)
        else:
            self.metrics.error("unexpected")
            log.error("Unexpected error", exc_info=error)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Reached only when a command does not get as far as its callback, as after an upgrade."""
        log.warning("Could not run a command: %s", type(error).__name__)
        await self.serve(interaction, _unknown)


async def _unknown(reply: Reply, arguments: str = "") -> None:
    raise Refusal("I don't recognise that button or command. `/help` lists what I can do.")
