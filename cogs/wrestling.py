from typing import Literal

from discord import app_commands

from bot.client import Dicehall
from bot.cog import RULES_OPTION, START_OPTIONS, BaseGameCog, Level, Person, RuleSet, answered
from bot.ui.looks.wrestling import WrestlingLook
from bot.ui.reply import Reply


class Wrestling(BaseGameCog):
    look = WrestlingLook

    @app_commands.command(description="Start a match of {game}")
    @app_commands.describe(**START_OPTIONS, **RULES_OPTION)
    @app_commands.describe(mode="Teams drawn by dice (standard), teams you choose, or everyone for themself")
    @answered
    async def start(
        self,
        reply: Reply,
        opponent: Person | None = None,
        computer: Level | None = None,
        rules: RuleSet | None = None,
        mode: Literal["standard", "teams", "cutthroat"] = "standard",
    ) -> None:
        await self.begin(reply, opponent, computer, rules, mode)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Wrestling(bot))
