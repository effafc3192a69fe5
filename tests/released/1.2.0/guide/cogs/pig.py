from bot.client import Dicehall
from bot.cog import ClassicCog
from bot.ui.looks.pig import PigLook


class Pig(ClassicCog):
    look = PigLook


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Pig(bot))
