"""The buttons on lobbies and boards, for every game."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.client import HEAVY, Dicehall
from bot.cog import Cog, button
from bot.odds.judge import Judge
from bot.table import lobby, turns
from bot.table.hall import Table, consult
from bot.table.refusal import Refusal
from bot.ui import analysis
from bot.ui.boards import link
from bot.ui.reply import Reply
from bot.ui.screen import Attachment, Screen
from data import matches
from data.model import Match

REPEATABLE = {"leave": lobby.leave, "start": lobby.start, "accept": lobby.accept, "decline": lobby.decline}
"""Lobby actions that a second click cannot do twice, and so are good on any drawing of the lobby, as Join is."""
ONCE = {
    "add": lobby.add_computer,
    "remove": lobby.remove_computer,
    "level": lobby.switch_level,
    "rules": lobby.switch_rules,
    "sides": lobby.switch_sides,
}


class Board(Cog):
    @button("lobby")
    async def in_lobby(self, reply: Reply, arguments: str) -> None:
        match_id, revision, action = arguments.split(":")

        def change(match: Match) -> Match:
            if match.phase != "lobby":
                raise Refusal("This match has already started.")
            if action == "join":
                return lobby.join(match, reply.seat)
            if action in ONCE and int(revision) != match.revision:
                raise Refusal("The lobby had just changed, so that click did nothing. Have another look.")
            return (REPEATABLE | ONCE)[action](match, reply.user_id)

        await self._apply(reply, match_id, change)

    @button("move")
    async def move(self, reply: Reply, arguments: str) -> None:
        match_id, drawn_at, action = arguments.split(":", 2)
        await self._apply(reply, match_id, lambda match: turns.move(match, reply.user_id, int(drawn_at), action))

    @button("auto")
    async def auto_roll(self, reply: Reply, arguments: str) -> None:
        match_id, drawn_for = arguments.split(":")
        await self._apply(reply, match_id, lambda match: turns.switch_auto_roll(match, reply.user_id, int(drawn_for)))

    @button("hint")
    async def hint(self, reply: Reply, arguments: str) -> None:
        match_id, drawn_at = arguments.split(":")
        async with self._clicked(reply, match_id) as table:
            match = table.require()
            turns.acting_seat(match, reply.user_id, int(drawn_at))
        judge = self._judge(match)
        await reply.private(await consult(judge, lambda: analysis.hint(match, judge)))

    @button("rematch")
    async def rematch(self, reply: Reply, match_id: str) -> None:
        old = await self._ended(reply, match_id)
        invitation = lobby.rematch(old, reply.channel_id, reply.user_id)
        async with self.hall.hold(reply.channel_id) as table:
            before = table.match
            if not (before and before.phase == "lobby" and before.rematch_of == old.id):
                await self.open_table(reply, table, invitation)
                return
            await self.hall.commit(table, lobby.accept(before, reply.user_id))
            await self.boards.refresh_after(reply.private(f"You're in: {link(before)}"), table, before)

    @button("review")
    async def review(self, reply: Reply, match_id: str) -> None:
        self.bot.charge(reply, HEAVY)
        match = await self._ended(reply, match_id)
        await reply.private(await asyncio.to_thread(analysis.report, match, self._judge(match)))

    @button("record")
    async def record(self, reply: Reply, match_id: str) -> None:
        match = await self._ended(reply, match_id)
        file = Attachment(f"{match.game}-{match_id}.json", f"{json.dumps(match.record.to_json())}\n".encode())
        await reply.private(Screen("`dicehall replay` retells this record and checks its dice.", attachment=file))

    @button("dismiss")
    async def dismiss(self, reply: Reply, arguments: str) -> None:
        await reply.update("Nothing was changed.")

    async def _apply(self, reply: Reply, match_id: str, change: Callable[[Match], Match]) -> None:
        """The path of a click: lock, change, save, show."""
        async with self._clicked(reply, match_id) as table:
            before = table.require()
            await self.hall.commit(table, change(before))
            await self.boards.update(reply, table)
            await self.boards.announce_turn(table, before)

    @asynccontextmanager
    async def _clicked(self, reply: Reply, match_id: str) -> AsyncIterator[Table]:
        """The table, if the click was on its live match's board. A refusal first brings that board up to date."""
        async with self.hall.hold(reply.channel_id) as table:
            match = table.match
            if match is None or match.id != int(match_id, 16):
                if ended := await self.db.read(matches.ended, reply.guild_id, int(match_id, 16)):
                    await self.boards.catch_up(reply, ended)
                raise Refusal("That match is over, so nothing was played." if ended else "That table has closed.")
            if reply.clicked.id < match.message_id:
                raise Refusal(f"That's an old board. The match goes on here: {link(match)}")
            if reply.clicked.id > match.message_id:  # it was posted, but we stopped before noting that
                await self.hall.attach(table, reply.clicked.id)
            try:
                yield table
            except Refusal:
                if table.match:
                    await self.boards.catch_up(reply, table.match)
                raise

    async def _ended(self, reply: Reply, match_id: str) -> Match:
        match = await self.db.read(matches.ended, reply.guild_id, int(match_id, 16))
        if match is None:
            raise Refusal("That match is no longer stored.")
        return match

    def _judge(self, match: Match) -> Judge:
        judge = self.hall.judge(match)
        if judge is None:
            raise Refusal("I'm still working out the odds for this game. Try again in a few seconds.")
        return judge


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Board(bot))
