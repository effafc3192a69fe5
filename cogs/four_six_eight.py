from bot.client import Dicehall
from bot.cog import GameCog
from bot.ui.looks.four_six_eight import FourSixEightLook


class FourSixEight(GameCog):
    look = FourSixEightLook


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(FourSixEight(bot))
