"""/settings."""

from discord import app_commands

from bot.client import Dicehall
from bot.cog import Cog, RuleSet, answered, button
from bot.table.clock import PING_FROM_SECONDS
from bot.table.refusal import Refusal
from bot.ui import text
from bot.ui.reply import Reply
from bot.ui.screen import Button, Screen, Style, confirmation, embed
from data import standings
from data.guilds import GuildSettings

TURN_SECONDS = (30, 60, 120, 300, 600, 1800, 3600, 4 * 3600, 12 * 3600, 86_400)


def _require_manager(reply: Reply) -> None:
    """A server can open any command to anyone, so the default permission is not enough."""
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("You need the **Manage Server** permission to use the settings.")


class ServerSettings(Cog):
    @app_commands.command(description="See or change how Dicehall works in this server")
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.describe(
        rules="The rules that a match has unless it asks for others",
        turn="How long a turn lasts",
        odds="Whether boards show win chances",
    )
    @app_commands.choices(turn=[app_commands.Choice(name=text.duration(each), value=each) for each in TURN_SECONDS])
    @answered
    async def settings(
        self, reply: Reply, rules: RuleSet | None = None, turn: int | None = None, odds: bool | None = None
    ) -> None:
        _require_manager(reply)
        old = self.hall.settings(reply.guild_id)
        new = GuildSettings(
            self.plays_house(reply, rules), turn or old.turn_seconds, old.show_odds if odds is None else odds
        )
        if new != old:
            await self.hall.configure(reply.guild_id, new)
        pinged = ", with a ping as it begins" if new.turn_seconds >= PING_FROM_SECONDS else ""
        lines = (
            f"Default `rules`: **{'house' if new.house else 'classic'}**\n"
            f"Length of a `turn`: **{text.duration(new.turn_seconds)}**{pinged}\n"
            f"Boards show `odds`: **{'yes' if new.show_odds else 'no'}**"
        )
        picture = embed(
            "Settings" if new == old else "Settings saved", lines, footer="Change one with this command's options."
        )
        await reply.private(Screen("", picture, [[Button("Reset standings", "reset:ask", Style.DANGER)]]))

    @button("reset")
    async def reset(self, reply: Reply, stage: str) -> None:
        _require_manager(reply)
        if stage == "ask":
            question = "Reset every leaderboard, rating and belt in this server? Past matches stay in `/history`."
            await reply.update(confirmation(f"{question} This can't be undone.", "Reset standings", "reset:confirmed"))
        else:
            await self.db.write(standings.reset, reply.guild_id)
            await reply.update("The standings have been reset.")


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(ServerSettings(bot))
