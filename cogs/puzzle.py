"""/puzzle, and Review's Retry."""

from discord import app_commands

from bot.client import Dicehall, now
from bot.cog import Cog, answered, button, game_choices, look_for
from bot.delivery.flood import HEAVY
from bot.delivery.reply import Reply
from bot.games.core import GAMES
from bot.locales import Phrase
from bot.puzzles import puzzle_screens as screens
from bot.puzzles.puzzle_service import Puzzles
from bot.table import gate, turns
from bot.ui import ids
from bot.ui.screen import Screen


class Puzzling(Cog):
    anywhere = True

    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._puzzles = Puzzles(bot.hall)

    @app_commands.command(description=Phrase("Find the best move, in positions matched to your puzzle rating"))
    @app_commands.describe(game=Phrase("One game, instead of any"))
    @app_commands.choices(game=game_choices(GAMES))
    @answered
    async def puzzle(self, reply: Reply, game: str = "") -> None:
        await reply.private(await self._next(reply, game))

    @button(ids.Puzzle)
    async def another(self, reply: Reply, clicked: ids.Puzzle) -> None:
        await (reply.update if clicked.in_place else reply.private)(await self._next(reply, clicked.game))

    @button(ids.PuzzleAnswer)
    async def answer(self, reply: Reply, clicked: ids.PuzzleAnswer) -> None:
        puzzle = await self._puzzles.answer(reply.user_id, clicked.number, clicked.key, clicked.answer)
        await reply.update(screens.verdict(puzzle, await self._puzzles.puzzler(reply.user_id), clicked.game))

    @button(ids.Retry)
    async def retry(self, reply: Reply, clicked: ids.Retry) -> None:
        await gate.require_welcome(self.db, reply.guild_id, reply.user_id, (), now())
        self.bot.charge(reply, HEAVY)
        match = turns.ended_game(await self.begun(reply, clicked.match_id), clicked.game)
        puzzle = await self._puzzles.retry(reply.user_id, match)
        await reply.private(screens.asking(puzzle, await self._puzzles.puzzler(reply.user_id), ""))

    async def _next(self, reply: Reply, game: str) -> Screen:
        await gate.require_welcome(self.db, reply.guild_id, reply.user_id, (), now())
        self.bot.charge(reply, HEAVY // 2)
        puzzle = await self._puzzles.next(reply.user_id, game and look_for(game).game.key)
        return screens.asking(puzzle, await self._puzzles.puzzler(reply.user_id), game)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Puzzling(bot))
