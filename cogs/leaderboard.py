"""/leaderboard."""

from discord import app_commands

from bot.client import Dicehall, now
from bot.cog import Cog, Reply, answered, button, choices, game_choices
from bot.locales import Phrase, speaking
from bot.model.ranking import Ranking
from bot.model.standing import ALL_GAMES, ALL_TIME, month_of
from bot.ui import ids
from bot.ui.leaderboard import MEASURES, leaderboard
from bot.ui.screen import Screen
from data import rankings


class Leaderboard(Cog):
    @app_commands.command(description=Phrase("This server's standings in matches between people"))
    @app_commands.describe(
        game=Phrase("One game, instead of all"),
        by=Phrase("What to rank by"),
        period=Phrase("All time, or this month (UTC)"),
    )
    @app_commands.choices(
        game=game_choices(),
        by=choices({by: measure.name for by, measure in MEASURES.items()}),
        period=choices({"all": Phrase("all time"), "month": Phrase("this month")}),
    )
    @answered
    async def leaderboard(self, reply: Reply, game: str = ALL_GAMES, by: str = "wins", period: str = "all") -> None:
        await self.note_name(reply)
        ranking = Ranking(reply.guild_id, game, by, month_of(now()) if period == "month" else ALL_TIME)
        with speaking(reply.server_language):
            await reply.post(await self._page(reply, ranking, 0))

    @button(ids.Leaders)
    async def turn_page(self, reply: Reply, clicked: ids.Leaders) -> None:
        """It shows "Your place", so anyone but whoever asked for it gets a copy of their own."""
        ranking = Ranking(reply.guild_id, clicked.game, clicked.by, clicked.period)
        asked = reply.clicked.interaction_metadata
        if reply.clicked.flags.ephemeral:
            await reply.update(await self._page(reply, ranking, clicked.page))
        elif asked and asked.user.id == reply.user_id:
            with speaking(reply.server_language):
                await reply.update(await self._page(reply, ranking, clicked.page))
        else:
            await reply.private(await self._page(reply, ranking, clicked.page))

    async def _page(self, reply: Reply, ranking: Ranking, page: int) -> Screen:
        found = await self.db.browse(rankings.leaderboard, ranking, page, reply.user_id, now())
        return leaderboard(ranking, found, reply.seat.name)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Leaderboard(bot))
