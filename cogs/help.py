from discord import app_commands

from bot.client import Dicehall
from bot.cog import Cog, answered
from bot.ui import guide
from bot.ui.reply import Reply


class Help(Cog):
    @app_commands.command(description="The games, and how to start one")
    @answered
    async def help(self, reply: Reply) -> None:
        await reply.private(guide.overview(self.bot.command_ids))


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Help(bot))
