from typing import Literal

from discord import app_commands

from bot.client import Dicehall, now
from bot.cog import Cog, answered, button, game_choices
from bot.ui import standings
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from data import rankings
from data.rankings import Board
from data.standings import ALL_GAMES, ALL_TIME, month_of

PERIODS = [app_commands.Choice(name="all time", value="all"), app_commands.Choice(name="this month", value="month")]


class Leaderboard(Cog):
    @app_commands.command(description="This server's standings in matches between people")
    @app_commands.describe(
        game="One game, instead of all", by="What to rank by", period="All time, or this month (UTC)"
    )
    @app_commands.choices(game=game_choices(), period=PERIODS)
    @answered
    async def leaderboard(
        self,
        reply: Reply,
        game: str = ALL_GAMES,
        by: Literal["wins", "rating", "streak", "accuracy", "luck"] = "wins",
        period: str = "all",
    ) -> None:
        board = Board(reply.guild_id, game, by, month_of(now()) if period == "month" else ALL_TIME)
        await reply.post(await self._page(reply, board, 0))

    @button("leaders")
    async def turn_page(self, reply: Reply, arguments: str) -> None:
        game, by, period, page = arguments.split(":")
        await reply.update(await self._page(reply, Board(reply.guild_id, game, by, period), int(page)))

    async def _page(self, reply: Reply, board: Board, page: int) -> Screen:
        found = await self.db.read(rankings.leaderboard, board, page, reply.user_id, now())
        return standings.leaderboard(board, found, reply.seat.name)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Leaderboard(bot))
