from bot.client import Dicehall
from bot.cog import ClassicCog
from bot.ui.looks.boxing import BoxingLook


class Boxing(ClassicCog):
    look = BoxingLook


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Boxing(bot))
