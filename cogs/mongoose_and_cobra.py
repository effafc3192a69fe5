from bot.client import Dicehall
from bot.cog import GameCog
from bot.ui.looks.mongoose_and_cobra import MongooseAndCobraLook


class MongooseAndCobra(GameCog):
    look = MongooseAndCobraLook


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(MongooseAndCobra(bot))
