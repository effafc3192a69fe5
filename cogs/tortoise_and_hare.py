from bot.client import Dicehall
from bot.cog import GameCog
from bot.ui.looks.tortoise_and_hare import TortoiseAndHareLook


class TortoiseAndHare(GameCog):
    look = TortoiseAndHareLook


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(TortoiseAndHare(bot))
