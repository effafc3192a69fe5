"""/settings."""

import discord
from discord import app_commands

from bot import time_options
from bot.client import Dicehall, now
from bot.cog import Cog, RuleSetOrPro, answered, button, choices
from bot.delivery.permissions import may_post, require_for_settings
from bot.delivery.reply import Reply
from bot.delivery.roles import may_manage_roles
from bot.locales import ENGLISH, Phrase, catalogues
from bot.model.guild import GuildSettings
from bot.model.home import POSTS
from bot.model.rule_sets import CLASSIC, PRO
from bot.table.refusal import Refusal
from bot.ui import ids
from bot.ui.screen import Screen
from bot.ui.server import settings as screens
from bot.ui.server.settings import HomeFault, language_name
from data.servers import activity
from data.servers import home as stored
from data.standings import season_ends, seasons

TURNS = {
    30: Phrase("30 seconds"),
    60: Phrase("1 minute"),
    120: Phrase("2 minutes"),
    300: Phrase("5 minutes"),
    600: Phrase("10 minutes"),
    1800: Phrase("30 minutes"),
    3600: Phrase("1 hour"),
    4 * 3600: Phrase("4 hours"),
    12 * 3600: Phrase("12 hours"),
    86_400: Phrase("1 day"),
}
AUTOMATIC = "auto"
LANGUAGES = {AUTOMATIC: Phrase("Same as the server")} | {code: language_name(code) for code in (ENGLISH, *catalogues())}


def _language(chosen: str) -> str:
    """Return the language setting for a choice. Refuses one that Discord still offers after its catalogue has gone."""
    if chosen not in LANGUAGES:
        raise Refusal("That language is no longer on offer, so nothing was changed.")
    return "" if chosen == AUTOMATIC else chosen


def _home_fault(reply: Reply, settings: GuildSettings) -> HomeFault | None:
    """Return why nothing can be posted in the home channel, if there is one and that is so."""
    guild = reply.interaction.guild
    if not settings.home_channel_id or not guild or not guild.channels:
        return None
    channel = guild.get_channel(settings.home_channel_id)
    return "gone" if channel is None else None if may_post(channel) else "closed"


def _fit_for_home(channel: object) -> int:
    if not isinstance(channel, discord.TextChannel):
        raise Refusal("That needs a home channel, so nothing was changed. Add `home:` with a text channel.")
    if not may_post(channel):
        raise Refusal(
            "I need **View Channel**, **Send Messages** and **Embed Links** in {channel}, so nothing was changed.",
            channel=channel.mention,
        )
    return channel.id


class ServerSettings(Cog):
    @app_commands.command(description=Phrase("See or change how Dicehall works in this server"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        rules=Phrase("The rules that a match has unless it asks for others"),
        turn=Phrase("How long a turn lasts"),
        odds=Phrase("Whether boards show win chances"),
        pictures=Phrase("Whether boards have pictures"),
        home=Phrase("The channel for the morning post, podiums and new champions"),
        morning=Phrase("Whether to post the daily in the home channel each morning"),
        podium=Phrase("Whether to post each month's best players in the home channel"),
        roles=Phrase("Whether each game's champion gets a role"),
        language=Phrase("The language of boards and posts. Private replies follow each reader's own"),
        tidy=Phrase("Whether to delete my spent messages and shrink finished boards after ten minutes"),
    )
    @app_commands.choices(turn=[app_commands.Choice(name=name, value=seconds) for seconds, name in TURNS.items()])
    @app_commands.choices(language=choices(LANGUAGES))
    @time_options.timezone_option
    @answered
    async def settings(
        self,
        reply: Reply,
        rules: RuleSetOrPro | None = None,
        turn: int | None = None,
        odds: bool | None = None,
        pictures: bool | None = None,
        home: discord.TextChannel | None = None,
        timezone: str | None = None,
        morning: bool | None = None,
        podium: bool | None = None,
        roles: bool | None = None,
        language: str | None = None,
        tidy: bool | None = None,
    ) -> None:
        require_for_settings(reply.interaction)
        old = self.hall.settings(reply.guild_id)
        where: object = home or (reply.interaction.channel if (morning or podium) and not old.home_channel_id else None)
        new = GuildSettings(
            house=(rules or old.rules) != CLASSIC,
            pro=(rules or old.rules) == PRO,
            turn_seconds=turn or old.turn_seconds,
            show_odds=old.show_odds if odds is None else odds,
            pictures=old.pictures if pictures is None else pictures,
            home_channel_id=_fit_for_home(where) if where else old.home_channel_id,
            time_zone=old.time_zone if timezone is None else time_options.time_zone(timezone),
            morning=old.morning if morning is None else morning,
            podium=old.podium if podium is None else podium,
            roles=old.roles if roles is None else roles,
            language=old.language if language is None else _language(language),
            tidy=old.tidy if tidy is None else tidy,
        )
        for kind in POSTS:
            if getattr(new, kind) and not (getattr(old, kind) and old.home_channel_id):
                await self.db.write(stored.switch_on, reply.guild_id, kind, now())
        if roles is not None:
            await self._give_roles_another_go(reply, roles)
        if new != old:
            await self.hall.configure(reply.guild_id, new)
        self.bot.dispatch("belts_changed", reply.guild_id)
        if new.time_zone != old.time_zone:
            self.bot.dispatch("zone_changed", reply.guild_id)
        if reply.click or list(reply.interaction.namespace):  # a click answers a question about an option
            await reply.private(screens.options(await self._status(reply), now(), saved=new != old))
        else:
            await reply.private(await self._overview(reply))

    @button(ids.Settings)
    async def turn_to(self, reply: Reply, clicked: ids.Settings) -> None:
        require_for_settings(reply.interaction)
        if clicked.page == "options":
            await reply.update(screens.options(await self._status(reply), now(), saved=False))
        else:
            await reply.update(screens.channels() if clicked.page == "channels" else await self._overview(reply))

    async def _overview(self, reply: Reply) -> Screen:
        recent = await self.db.slow_read(activity.recent, reply.guild_id, now())
        season = await self.db.read(seasons.current, reply.guild_id)
        can_undo = await self.db.read(season_ends.can_undo, reply.guild_id)
        return screens.overview(await self._status(reply), recent, season.number, can_undo)

    async def _status(self, reply: Reply) -> screens.Status:
        settings, obstacle = self.hall.settings(reply.guild_id), await self.db.read(stored.obstacle, reply.guild_id)
        return screens.Status(settings, obstacle, _home_fault(reply, settings))

    async def _give_roles_another_go(self, reply: Reply, switched_on: bool) -> None:
        """Clear what last stopped champion roles from being given, so that they are tried again.

        A missing Manage Roles is stored at once instead. The settings panel names it, so no notice is posted.
        """
        guild = self.bot.get_guild(reply.guild_id)
        allowed = not switched_on or (guild and may_manage_roles(guild))
        await self.db.write(stored.note_obstacle, reply.guild_id, None if allowed else "permission")


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(ServerSettings(bot))
