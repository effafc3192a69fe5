"""Registers the commands with Discord, in every language, and only when they have changed."""

import hashlib
import logging

import discord
import orjson
from discord import app_commands

from bot.delivery import payload, permissions
from bot.locales import ENGLISH, _, citations, current, nearest, speaking
from bot.settings import SetupError
from data import registrations
from data.connection import Database
from data.registrations import Registration

log = logging.getLogger(__name__)

_Where = app_commands.TranslationContextLocation


class Translator(app_commands.Translator):
    """Names, descriptions and choices. An interaction carries the English names, whichever its user saw."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if nearest(str(locale)) == ENGLISH:
            return None
        english = string.message
        with speaking(str(locale), to_one=True):
            if isinstance(context.data, app_commands.ContextMenu):
                translated = _(english)
            elif context.location in (_Where.command_name, _Where.group_name):
                english = context.data.name  # `string` is from before bot.cog named the game in it
                translated = current().catalogue.pgettext(citations.COMMAND, english)
            elif context.location in (_Where.command_description, _Where.group_description):
                english = context.data.description
                translated = _(english)
            elif context.location is _Where.parameter_name:
                translated = current().catalogue.pgettext(citations.OPTION, english)
            else:
                translated = _(english)
        return None if translated == english else translated


async def register(
    tree: app_commands.CommandTree[discord.Client], db: Database, dev_guild_id: int | None, *, force: bool
) -> dict[str, int]:
    """Returns each command's id, by name. A rate limit can make this take an hour, so nothing should wait for it."""
    application_id, guild = tree.client.application_id or 0, discord.Object(dev_guild_id) if dev_guild_id else None
    await tree.set_translator(translator := Translator())
    if guild:
        tree.copy_global_to(guild=guild)
    commands = [await each.get_translated_payload(tree, translator) for each in tree.get_commands(guild=guild)]
    digest = hashlib.sha256(orjson.dumps(commands, option=orjson.OPT_SORT_KEYS)).hexdigest()
    stored = await db.read(registrations.load, application_id, dev_guild_id or 0)
    if stored and stored.digest == digest and not force:
        return stored.ids
    try:
        ids = {str(command.name): command.id for command in await tree.sync(guild=guild)}
    except payload.UNDELIVERED as error:
        if guild and isinstance(error, discord.Forbidden | discord.NotFound):
            invite = permissions.invite_link(application_id)
            raise SetupError(f"The bot is not in the server DEV_GUILD_ID names. Invite it first: {invite}") from None
        log.warning("Could not register the commands (%s). Those from last time stay.", payload.describe(error))
        return stored.ids if stored else {}
    await db.write(registrations.store, application_id, dev_guild_id or 0, Registration(digest, ids))
    return ids
