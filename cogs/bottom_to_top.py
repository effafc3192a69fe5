from bot.client import Dicehall
from bot.cog import GameCog
from bot.ui.looks.bottom_to_top import BottomToTopLook


class BottomToTop(GameCog):
    look = BottomToTopLook


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(BottomToTop(bot))
