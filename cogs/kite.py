from bot.client import Dicehall
from bot.cog import GameCog
from bot.ui.looks.kite import KiteLook


class Kite(GameCog):
    look = KiteLook


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Kite(bot))
