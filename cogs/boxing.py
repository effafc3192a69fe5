from discord import app_commands

from bot.client import Dicehall
from bot.cog import START_OPTIONS, GameCog, Level, Person, answered
from bot.ui.looks.boxing import BoxingLook
from bot.ui.reply import Reply


class Boxing(GameCog):
    look = BoxingLook

    @app_commands.command(description="Start a match of {game}")
    @app_commands.describe(**START_OPTIONS)
    @answered
    async def start(  # type: ignore[override]
        self, reply: Reply, opponent: Person | None = None, computer: Level | None = None
    ) -> None:
        await self.begin(reply, opponent, computer)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Boxing(bot))
