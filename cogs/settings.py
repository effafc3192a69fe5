"""/settings."""

from discord import app_commands

from bot.client import Dicehall
from bot.cog import Cog, Refusal, Reply, RuleSet, answered, button
from bot.locales import Phrase, _
from bot.model.guild import GuildSettings
from bot.ui import ids
from bot.ui.screen import confirmation
from bot.ui.settings import panel
from data import resets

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


def _require_manager(reply: Reply) -> None:
    """A server can open any command to anyone, so the default permission is not enough."""
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("You need the **Manage Server** permission to use the settings.")


class ServerSettings(Cog):
    @app_commands.command(description=Phrase("See or change how Dicehall works in this server"))
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        rules=Phrase("The rules that a match has unless it asks for others"),
        turn=Phrase("How long a turn lasts"),
        odds=Phrase("Whether boards show win chances"),
        pictures=Phrase("Whether boards have pictures"),
    )
    @app_commands.choices(turn=[app_commands.Choice(name=name, value=seconds) for seconds, name in TURNS.items()])
    @answered
    async def settings(
        self,
        reply: Reply,
        rules: RuleSet | None = None,
        turn: int | None = None,
        odds: bool | None = None,
        pictures: bool | None = None,
    ) -> None:
        _require_manager(reply)
        old = self.hall.settings(reply.guild_id)
        new = GuildSettings(
            house=self.plays_house(reply, rules),
            turn_seconds=turn or old.turn_seconds,
            show_odds=old.show_odds if odds is None else odds,
            pictures=old.pictures if pictures is None else pictures,
        )
        if new != old:
            await self.hall.configure(reply.guild_id, new)
        await reply.private(panel(new, saved=new != old))

    @button(ids.Reset)
    async def reset(self, reply: Reply, clicked: ids.Reset) -> None:
        _require_manager(reply)
        if clicked.stage == "ask":
            question = _(
                "Reset every leaderboard, rating and belt in this server? This can't be undone. "
                "Past matches, tournament wins, daily streaks, and results alone or against the computer stay."
            )
            await reply.update(confirmation(question, (_("Reset standings"), ids.Reset("confirmed"))))
        else:
            await self.db.write(resets.reset, reply.guild_id)
            await reply.update(_("The standings have been reset."))


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(ServerSettings(bot))
