"""Runs tournaments: starts each match as its players become known, and keeps the bracket's message current.

`advance` works only from what is stored, and does nothing twice, so it can be called at any time and after any crash.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.table import bracket as knockout
from bot.table import lobby, turns
from bot.table.hall import Hall
from bot.table.refusal import Refusal
from bot.ui import text
from bot.ui.boards import Boards
from bot.ui.bracket import bracket, round_name
from bot.ui.courier import ChannelGone, Courier
from bot.ui.reply import Reply
from bot.ui.screen import Screen
from data import tournaments
from data.model import Seat
from data.tournaments import Tournament


@dataclass
class Venue:
    guild_id: int
    channel_id: int
    drawn: Screen | None = None
    """What was last sent as the bracket. A failed edit is not repeated until there is something new to show."""
    threads: dict[int, int | None] = field(default_factory=dict)
    """By slot, so that a pairing which has to wait or be tried again asks for a thread only once."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Taken before any table's lock, and never while one is held."""


class Director:
    def __init__(self, hall: Hall, boards: Boards, courier: Courier) -> None:
        self.venues: dict[int, Venue] = {}
        """This process's unfinished tournaments, by id."""
        self._hall, self._db, self._boards, self._courier = hall, hall.db, boards, courier

    async def open(self, ours: Callable[[int], bool]) -> None:
        listed = await self._db.read(tournaments.unfinished)
        self.venues = {number: Venue(guild_id, channel_id) for number, guild_id, channel_id in listed if ours(guild_id)}

    async def post(self, reply: Reply, tournament: Tournament) -> None:
        """Answer with the bracket as a new message, and retire the old one."""
        if tournament.over:
            await reply.post(bracket(tournament))
            return
        venue = self.venues.setdefault(tournament.id, Venue(tournament.guild_id, tournament.channel_id))
        async with venue.lock:
            tournament = await self._settled(tournament.id)
            message_id = await reply.post(screen := bracket(tournament))
            venue.drawn = screen
            await self._attach(tournament, message_id)
        if tournament.message_id:
            note = f"This bracket has moved: {text.link(venue.guild_id, venue.channel_id, message_id)}"
            await self._courier.retire(venue.channel_id, tournament.message_id, note)

    async def update(self, reply: Reply, number: int, edit: Callable[[Tournament], Tournament]) -> None:
        """Answer a click on the sign-up sheet."""
        venue = self.venues.get(number)
        if venue is None:
            raise Refusal("That tournament is over.")
        async with venue.lock:
            tournament = await self._db.write(tournaments.change, number, edit)
            await reply.update(screen := bracket(tournament))
            if reply.clicked.id == tournament.message_id:
                venue.drawn = screen

    async def advance(self, number: int) -> None:
        venue = self.venues.get(number)
        if venue is None:
            return
        async with venue.lock:
            if number not in self.venues:
                return
            tournament = await self._settled(number)
            if pairings := knockout.ready(tournament):
                for pairing in pairings:
                    if not await self._begin(venue, tournament, pairing):
                        break
                tournament = await self._settled(number)
            tournament = await self._draw(venue, tournament)
            if tournament.over:
                await self._close(tournament)
                del self.venues[number]

    async def abandon(self, gone: int) -> None:
        """Call off the tournaments of a server or a channel that is gone."""
        for number, venue in list(self.venues.items()):
            if gone in (venue.guild_id, venue.channel_id):
                venue.drawn = bracket(await self._db.write(tournaments.change, number, knockout.cancel))
                await self.advance(number)

    async def _settled(self, number: int) -> Tournament:
        now = self._hall.now()
        return await self._db.write(tournaments.change, number, lambda tournament: knockout.settle(tournament, now))

    async def _begin(self, venue: Venue, tournament: Tournament, pairing: knockout.Pairing) -> bool:
        """Start a match in a thread of its own, or else in the channel. False if it must wait for the channel."""
        first, second = (Seat(*tournament.entrants[seed]) for seed in pairing.seeds)
        stage = round_name(pairing.slot)
        # The thread is named by seeds, because a player's name there could not be erased later.
        name = f"{stage}: seed {pairing.seeds[0] + 1} v seed {pairing.seeds[1] + 1}"
        if pairing.slot not in venue.threads:
            venue.threads[pairing.slot] = await self._courier.open_thread(venue.channel_id, name)
        async with self._hall.hold(venue.threads[pairing.slot] or venue.channel_id) as table:
            if table.match:
                return False
            match = lobby.create(tournament.guild_id, table.channel_id, tournament.game, tournament.house, "", first)
            try:
                await self._hall.commit(table, lobby.pairing(match, second, tournament.id, pairing.slot))
            except Refusal:  # the tournament has changed since it was read
                return False
            if await self._boards.refresh(table):
                await self._boards.call(table, first.user_id, second.user_id, message=f"your match is on ({stage}).")
        return True

    async def _draw(self, venue: Venue, tournament: Tournament) -> Tournament:
        screen = bracket(tournament)
        if screen == venue.drawn:
            return tournament
        venue.drawn = screen
        try:
            message_id = await self._courier.show(tournament.channel_id, tournament.message_id, screen)
            if message_id and tournament.phase == "finished":
                where = text.link(tournament.guild_id, tournament.channel_id, message_id)
                await self._courier.show(tournament.channel_id, 0, Screen(f"{screen.content} {where}"))
        except ChannelGone:
            return await self._db.write(tournaments.change, tournament.id, knockout.cancel)
        if message_id not in (0, tournament.message_id):
            await self._attach(tournament, message_id)
        return tournament

    async def _attach(self, tournament: Tournament, message_id: int) -> None:
        await self._db.write(tournaments.change, tournament.id, lambda stored: stored._replace(message_id=message_id))

    async def _close(self, tournament: Tournament) -> None:
        for bout in tournament.bouts.values():
            if bout.winner is None and bout.channel_id:
                async with self._hall.hold(bout.channel_id) as table:
                    if table.match and table.match.id == bout.match_id:
                        await self._hall.commit(table, turns.cancel(table.match))
                        await self._boards.refresh(table)
