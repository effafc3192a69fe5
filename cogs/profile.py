"""/profile and /history."""

from discord import app_commands

from bot.client import Dicehall, now
from bot.cog import Cog, Person, Reply, answered, button
from bot.locales import Phrase, _, speaking
from bot.ui import ids
from bot.ui.profile import history, profile
from data import rankings

PLAYER_OPTION = {"player": Phrase("Someone other than you")}


class Profile(Cog):
    @app_commands.command(description=Phrase("A player's results, ratings and belts in this server"))
    @app_commands.describe(**PLAYER_OPTION)
    @answered
    async def profile(self, reply: Reply, player: Person | None = None) -> None:
        player = player or reply.interaction.user
        await self.note_name(reply, player)
        found = await self.db.browse(rankings.profile, reply.guild_id, player.id, reply.user_id, now())
        with speaking(reply.server_language):
            await reply.post(profile(player.id, player.display_name, found, own=player.id == reply.user_id))

    @app_commands.command(description=Phrase("A player's past matches in this server, with reviews and records"))
    @app_commands.describe(**PLAYER_OPTION)
    @answered
    async def history(self, reply: Reply, player: Person | None = None) -> None:
        player = player or reply.interaction.user
        await self.note_name(reply, player)
        found = await self.db.browse(rankings.history, reply.guild_id, player.id, 0)
        await reply.private(history(player.id, player.display_name, found))

    @button(ids.History)
    async def turn_page(self, reply: Reply, clicked: ids.History) -> None:
        found = await self.db.browse(rankings.history, reply.guild_id, clicked.user_id, clicked.page)
        await reply.update(history(clicked.user_id, found.name or _("This player"), found))


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Profile(bot))
