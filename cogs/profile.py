"""/profile and /history."""

from discord import app_commands

from bot.client import Dicehall, now
from bot.cog import Cog, Person, answered, button
from bot.ui import standings
from bot.ui.reply import Reply
from data import rankings


class Profile(Cog):
    @app_commands.command(description="A player's results, ratings and belts in this server")
    @app_commands.describe(player="Someone other than you")
    @answered
    async def profile(self, reply: Reply, player: Person | None = None) -> None:
        player = player or reply.interaction.user
        found = await self.db.read(rankings.profile, reply.guild_id, player.id, reply.user_id, now())
        await reply.post(standings.profile(player.display_name, found, own=player.id == reply.user_id))

    @app_commands.command(description="A player's past matches in this server, with reviews and records")
    @app_commands.describe(player="Someone other than you")
    @answered
    async def history(self, reply: Reply, player: Person | None = None) -> None:
        player = player or reply.interaction.user
        found = await self.db.read(rankings.history, reply.guild_id, player.id, 0)
        await reply.private(standings.history(player.id, player.display_name, found))

    @button("history")
    async def turn_page(self, reply: Reply, arguments: str) -> None:
        user_id, page = map(int, arguments.split(":"))
        found = await self.db.read(rankings.history, reply.guild_id, user_id, page)
        await reply.update(standings.history(user_id, found.name or "This player", found))


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Profile(bot))
