"""Keeps each match's one message in step with the match. Every method expects the table's lock to be held."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable

import discord

from bot.table import turns
from bot.table.clock import PING_FROM_SECONDS
from bot.table.hall import Hall, Table, consult
from bot.ui import payload, text
from bot.ui.board import board
from bot.ui.courier import ChannelGone, Courier
from bot.ui.lobby import lobby
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from data.model import Match

log = logging.getLogger(__name__)

_REMEMBERED = 2000
_CHECK_SECONDS = 10


def link(match: Match) -> str:
    return text.link(match.guild_id, match.channel_id, match.message_id)


class Boards:
    def __init__(self, hall: Hall, courier: Courier) -> None:
        self._hall = hall
        self._courier = courier
        self._shown: OrderedDict[int, int] = OrderedDict()
        """For the latest matches, the revision that is known to have reached Discord."""

    async def screen(self, match: Match) -> Screen:
        deadline = 0 if match.over else self._hall.clocks[match.channel_id].deadline
        if match.play is None:
            return lobby(match, deadline)
        judge = self._hall.judge(match)
        if match.over or judge is None or not self._hall.settings(match.guild_id).show_odds:
            return board(match, deadline, exact=judge is None or judge.exact)
        odds = await consult(judge, lambda: judge.outlook(match.position, match.resigned))
        return board(match, deadline, odds, judge.exact)

    async def update(self, reply: Reply, table: Table) -> None:
        """Answer a click on the board by editing it."""
        match = table.require()
        try:
            async with asyncio.timeout(payload.GIVE_UP_SECONDS):
                await reply.update(await self.screen(match))
            self._note_shown(match)
        except payload.UNDELIVERED as error:
            log.warning("Could not answer a click (%s). Editing through the channel.", payload.describe(error))
            await self.refresh(table)

    async def post(self, reply: Reply, table: Table) -> None:
        """Answer with a new board."""
        try:
            async with asyncio.timeout(payload.GIVE_UP_SECONDS):
                message_id = await reply.post(await self.screen(table.require()))
        except payload.UNDELIVERED as error:
            log.warning("Could not post a board (%s). Trying through the channel.", payload.describe(error))
            await self.refresh(table)
            return
        await self._moved(table, message_id)

    async def refresh(self, table: Table) -> bool:
        """Edit the board through the channel, or post it again if it is gone. Says whether that worked."""
        match = table.require()
        return await self._send(table, match.message_id, await self.screen(match), is_board=True)

    async def make_sure_of(self, table: Table) -> None:
        """See that the board is still there, but not so often that someone asking could hold up the match."""
        if self._hall.now() - table.checked_at >= _CHECK_SECONDS:
            table.checked_at = self._hall.now()
            await self.refresh(table)

    async def refresh_after(self, answer: Awaitable[object], table: Table, before: Match) -> None:
        """For a change that was not a click on the board: answer, and update the board even if that fails."""
        try:
            await answer
        finally:
            await self.show_change(table, before)

    async def show_change(self, table: Table, before: Match) -> None:
        """Update the board through the channel and, if that worked, announce the turn."""
        if await self.refresh(table):
            await self.announce_turn(table, before)

    async def catch_up(self, reply: Reply, match: Match) -> None:
        """Before a click is refused, redraw the board if its last change was saved but never shown."""
        if self._shown.get(match.id) == match.revision or reply.clicked.id < match.message_id:
            return
        screen = await self.screen(match)
        rows = [row.children for row in reply.clicked.components if isinstance(row, discord.ActionRow)]
        drawn = [item.custom_id for row in rows for item in row]
        if drawn != [button.custom_id for row in screen.rows for button in row]:
            await reply.update(screen)
        self._note_shown(match)

    async def call(self, table: Table, *users: int, message: str) -> None:
        """Notify players, which an edit of the board cannot do."""
        match = table.require()
        mentions = " ".join(f"<@{user}>" for user in users)
        await self._send(table, 0, Screen(f"{mentions}, {message} {link(match)}", ping=users))

    async def announce_turn(self, table: Table, before: Match | None) -> None:
        """Where turns are long, tell the player whose turn has begun, unless they brought that about themself."""
        match = table.require()
        if match.phase != "playing" or self._hall.settings(match.guild_id).turn_seconds < PING_FROM_SECONDS:
            return
        if (
            before is None
            or before.play is None
            or match.absent is not None
            or before.to_act.user_id != match.to_act.user_id
        ):
            await self.call(table, match.to_act.user_id, message="it's your turn.")

    async def _send(self, table: Table, message_id: int, screen: Screen, *, is_board: bool = False) -> bool:
        try:
            sent = await self._courier.show(table.channel_id, message_id, screen)
        except ChannelGone:
            if not table.require().over:
                await self._hall.commit(table, turns.cancel(table.require()))
            return False
        if sent and is_board:
            await self._moved(table, sent)
        return bool(sent)

    async def _moved(self, table: Table, message_id: int) -> None:
        self._note_shown(table.require())
        if message_id != table.require().message_id:
            await self._hall.attach(table, message_id)

    def _note_shown(self, match: Match) -> None:
        self._shown[match.id] = match.revision
        self._shown.move_to_end(match.id)
        if len(self._shown) > _REMEMBERED:
            self._shown.popitem(last=False)
