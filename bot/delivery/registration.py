"""Registers the commands with Discord, in every language, and only when they have changed."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable
from functools import partial
from typing import Any

import discord
import orjson
from discord import app_commands

from bot.delivery import payload, permissions, rest
from bot.locales import ENGLISH, _, citations, current, nearest, speaking
from bot.settings import Settings, SetupError
from data.admin import registrations
from data.admin.registrations import Registration
from data.connection import Database
from data.errors import StorageError

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 3
"""How long a start waits for Discord to take the commands. A rate limit can make that take an hour."""
FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 5, 900
ENTRY_POINT = 4
"""The type of the command that launches an Activity."""
_ENTRY_POINT_LEFT_OUT = 50240
_Where = app_commands.TranslationContextLocation
_TEXT, _MENU_NAME = 100, 32


class Translator(app_commands.Translator):
    """Translates the commands' names, descriptions and choices. Interactions still arrive with the English names.

    A text that breaks one of Discord's rules stays in English, because Discord would otherwise reject every command.
    """

    def __init__(self, tree: app_commands.CommandTree[discord.Client]) -> None:
        self._tree = tree

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if nearest(locale.value) == ENGLISH:
            return None
        subject: Any = context.data
        english = string.message
        with speaking(locale.value, to_one=True):
            if isinstance(subject, app_commands.ContextMenu):
                translated = _fitting(english, _MENU_NAME)
            elif context.location in (_Where.command_name, _Where.group_name):
                english = subject.name  # `string` is from before bot.cog named the game in it
                siblings = subject.parent.commands if subject.parent else self._tree.get_commands()
                translated = _distinct(citations.COMMAND, english, [each.name for each in siblings])
            elif context.location in (_Where.command_description, _Where.group_description):
                english = subject.description
                translated = _fitting(english, _TEXT)
            elif context.location is _Where.parameter_name:
                options = [each.display_name for each in subject.command.parameters]
                translated = _distinct(citations.OPTION, english, options)
            else:
                translated = _fitting(english, _TEXT)
        return None if translated == english else translated


def _fitting(english: str, most: int) -> str:
    if len(translated := _(english)) <= most:
        return translated
    log.warning("%r is longer than Discord's %d characters, so it stays in English.", translated, most)
    return english


def _distinct(kind: str, english: str, siblings: list[str]) -> str:
    name = partial(current().catalogue.pgettext, kind)
    if not any(name(english) in (other, name(other)) for other in siblings if other != english):
        return name(english)
    log.warning("Another %s is also called %r, so %r keeps its English name.", kind, name(english), english)
    return english


async def payloads(tree: app_commands.CommandTree[discord.Client], dev_guild_id: int | None) -> list[dict[str, Any]]:
    """Return the commands as the JSON that registering them would send."""
    guild = discord.Object(dev_guild_id) if dev_guild_id else None
    await tree.set_translator(translator := Translator(tree))
    if guild:
        tree.copy_global_to(guild=guild)
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands(guild=guild)]


class Registrar:
    """Registers a bot's commands, and keeps trying until Discord has taken them."""

    def __init__(self, tree: app_commands.CommandTree[Any], db: Database, settings: Settings) -> None:
        self.ids: dict[str, int] = {}
        """Each command's id, by name."""
        self.failing = False
        """Whether Discord has yet to take the commands, because it refuses them or keeps them waiting."""
        self._tree, self._db, self._settings = tree, db, settings
        self._unfinished: set[asyncio.Task[None]] = set()

    async def register(self, *, force: bool) -> None:
        """Register the commands if they have changed. If that fails or is slow, it goes on in the background."""
        ours = await payloads(self._tree, self._settings.dev_guild_id)
        first = asyncio.create_task(self._try(ours, force))
        await asyncio.wait([first], timeout=PATIENCE_SECONDS)
        self.failing = not (first.done() and first.result())
        if self.failing:
            self._unfinished.add(task := asyncio.create_task(self._keep_trying(first, ours)))
            task.add_done_callback(self._unfinished.discard)

    def stop(self) -> None:
        for task in self._unfinished:
            task.cancel()

    async def _keep_trying(self, attempt: Awaitable[bool], ours: list[dict[str, Any]]) -> None:
        wait = FIRST_RETRY_SECONDS
        while True:
            try:
                self.failing = not await attempt
            except (SetupError, StorageError) as error:
                self.failing = True
                log.error("Could not register the commands. %s", error)
            if not self.failing:
                return
            await asyncio.sleep(wait)
            attempt, wait = self._try(ours, force=True), min(2 * wait, LONGEST_RETRY_SECONDS)

    async def _try(self, ours: list[dict[str, Any]], force: bool) -> bool:
        """Try once, and return whether Discord now holds this version's commands."""
        guild_id = self._settings.dev_guild_id
        key = self._tree.client.application_id or 0, guild_id or 0
        digest = hashlib.sha256(orjson.dumps(ours, option=orjson.OPT_SORT_KEYS)).hexdigest()
        if stored := await self._db.read(registrations.load, *key):
            self.ids = stored.ids
            if stored.digest == digest and not force:
                return True
        try:
            self.ids = await self._overwrite(ours)
        except payload.UNDELIVERED as error:
            if guild_id and isinstance(error, discord.Forbidden | discord.NotFound):
                invite = permissions.invite_link(key[0])
                raise SetupError(
                    f"The bot is not in the server DEV_GUILD_ID names. Invite it first: {invite}"
                ) from None
            why = error if getattr(error, "status", 0) == 400 else payload.describe(error)  # a 400 names the field
            log.warning("Could not register the commands, and will try again: %s", why)
            digest = ""  # so that a restart tries too
        await self._db.write(registrations.store, *key, Registration(digest, self.ids))
        return bool(digest)

    async def _overwrite(self, ours: list[dict[str, Any]]) -> dict[str, int]:
        """Replace Discord's commands with ours, and return their ids.

        An application with Activities has an Entry Point command. It must be sent too, which discord.py cannot do.
        """
        guild_id, token = self._settings.dev_guild_id, self._settings.token
        try:
            synced = await self._tree.sync(guild=discord.Object(guild_id) if guild_id else None)
            return {str(command.name): command.id for command in synced}
        except discord.HTTPException as error:
            if error.code != _ENTRY_POINT_LEFT_OUT:
                raise
        path = f"/applications/{self._tree.client.application_id}/commands"
        held = await rest.request(token, "GET", path, with_localizations="true")
        taken = await rest.request(token, "PUT", path, ours + [each for each in held if each["type"] == ENTRY_POINT])
        return {each["name"]: int(each["id"]) for each in taken if each["type"] != ENTRY_POINT}
