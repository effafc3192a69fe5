"""Every channel's table.

A table is used only under its lock, so a channel sees one action at a time and never waits on another channel. Its
match is a cache of the stored one: it is loaded on first use, and replaced only after the new revision is committed.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from bot.odds.judge import Judge
from bot.odds.library import Library
from bot.odds.review import review
from bot.table import turns
from bot.table.clock import Clock
from bot.table.refusal import Refusal
from data import belts, guilds, matches
from data.connection import Database
from data.errors import Conflict, StorageError, Unreadable
from data.guilds import GuildSettings
from data.model import Match
from data.standings import Entry

log = logging.getLogger(__name__)
T = TypeVar("T")
_DEFAULTS = GuildSettings()


@dataclass(slots=True)
class Table:
    channel_id: int
    match: Match | None = None
    """The live match or, until the lock is released, the one that has just ended."""
    loaded: bool = False
    checked_at: float = 0
    """When its board was last looked for on someone's behalf."""
    holders: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def require(self) -> Match:
        if self.match is None:
            raise Refusal("There's no match in this channel. `/help` lists the games.")
        return self.match


async def consult(judge: Judge, work: Callable[[], T]) -> T:
    """Exact odds are a look-up. An estimate takes longer, and so is kept off the event loop."""
    return work() if judge.exact else await asyncio.to_thread(work)


class Hall:
    def __init__(
        self, db: Database, library: Library, now: Callable[[], float], on_end: Callable[[Match], None]
    ) -> None:
        self.db = db
        self.library = library
        self.now = now
        self.clocks: dict[int, Clock] = {}
        """One for each live match of this process, by channel."""
        self._on_end = on_end
        self._tables: dict[int, Table] = {}
        self._settings: dict[int, GuildSettings] = {}

    async def open(self, ours: Callable[[int], bool]) -> None:
        """Start the clocks of our servers' live matches, without loading the matches."""
        self._settings = await self.db.read(guilds.all_settings)
        for listing in await self.db.read(matches.listings):
            if ours(listing.guild_id):
                clock = self._start_clock(listing.channel_id, listing.guild_id, listing.phase)
                if not listing.message_id:  # its board was never posted, and a reminder will do that
                    clock.due = self.now()

    def settings(self, guild_id: int) -> GuildSettings:
        return self._settings.get(guild_id, _DEFAULTS)

    async def configure(self, guild_id: int, settings: GuildSettings) -> None:
        await self.db.write(guilds.configure, guild_id, settings)
        self._settings[guild_id] = settings

    def forget_settings(self, guild_id: int) -> None:
        self._settings.pop(guild_id, None)

    def judge(self, match: Match) -> Judge | None:
        return self.library.judge(match.position.rules)

    @asynccontextmanager
    async def hold(self, channel_id: int, *, reload: bool = False) -> AsyncIterator[Table]:
        """Lock a channel's table. Its match is live or None, unless `reload` is set and reading it again ended it."""
        table = self._tables.get(channel_id) or self._tables.setdefault(channel_id, Table(channel_id))
        table.holders += 1
        try:
            async with table.lock:
                if not table.loaded and not reload:
                    await self._load(table)
                if table.match and table.match.over:
                    table.match = None
                if reload:
                    await self._load(table)
                yield table
        finally:
            table.holders -= 1
            if not table.holders and (table.match is None or table.match.over):
                del self._tables[channel_id]

    async def commit(self, table: Table, match: Match) -> None:
        """Play on from a change, save the result, and only then make it the table's match."""
        before, entries = table.match, {}
        if match.phase == "playing":
            match = await self._advance(match)
        if match.phase == "playing" and (before is None or before.phase != "playing"):
            match = match._replace(title=await self.db.read(belts.at_stake, match, self.now()))
        if match.over and match.play:
            entries = self._entries(match)
        try:
            match = await self.db.write(matches.save, match._replace(revision=match.revision + 1), self.now(), entries)
        except Conflict:
            await self._load(table)
            raise Refusal("The table has just changed, so nothing was done. Please try again.") from None
        except StorageError:
            if (clock := self.clocks.get(table.channel_id)) and clock.deadline > self.now():
                clock.postpone(max(0, self.now() + 30 - clock.deadline))  # nobody is timed out for our fault
            raise
        table.match = match
        if match.over:
            self.clocks.pop(table.channel_id, None)
            self._on_end(match)
        elif not (before and before.play and match.play and len(before.play.steps) == len(match.play.steps)):
            self._start_clock(table.channel_id, match.guild_id, match.phase)

    async def attach(self, table: Table, message_id: int) -> None:
        """Make a message the board. Should that not be saved, a click on it attaches it after a restart."""
        table.match = table.require()._replace(message_id=message_id)
        try:
            await self.db.write(matches.attach, table.match)
        except StorageError as error:
            log.warning("Could not save which message is the board in channel %d: %s", table.channel_id, error)

    async def abandon(self, channel_id: int) -> None:
        """End a match uncounted, because its channel or server is gone."""
        if channel_id in self.clocks:
            async with self.hold(channel_id) as table:
                if table.match:
                    await self.commit(table, turns.cancel(table.match))

    async def _load(self, table: Table) -> None:
        """Replace the cached match with the stored one."""
        table.loaded = False
        try:
            table.match = await self.db.read(matches.live, table.channel_id)
        except Unreadable as error:
            await self.db.write(matches.set_aside, table.channel_id)
            log.error(
                "Moved an unreadable match in channel %d to the table 'unreadable' (%s).", table.channel_id, error
            )
            table.match = None
        if table.match is None:
            self.clocks.pop(table.channel_id, None)
        elif table.channel_id not in self.clocks:
            self._start_clock(table.channel_id, table.match.guild_id, table.match.phase)
        if table.match and turns.has_forgotten(table.match):
            await self.commit(table, turns.withdraw_forgotten(table.match))
        table.loaded = True

    async def _advance(self, match: Match) -> Match:
        judge = self.judge(match) if any(seat.level == "perfect" for seat in match.seats) else None
        return await consult(judge, lambda: turns.advance(match, judge)) if judge else turns.advance(match, None)

    def _entries(self, match: Match) -> dict[int, Entry]:
        """Luck and accuracy are kept only where they are exact, and so comparable."""
        sides, winners, judge = match.position.sides, match.winners, self.judge(match)
        entries = {
            at: Entry(seat.user_id, sides[at], at in winners, seat.resigned)
            for at, seat in enumerate(match.seats)
            if seat.user_id
        }
        if match.phase == "finished" and match.kind == "people" and judge and judge.exact:
            for at, account in enumerate(review(match.record, judge).accounts):
                entries[at] = entries[at]._replace(luck=account.luck, cost=account.cost, choices=account.choices)
        return entries

    def _start_clock(self, channel_id: int, guild_id: int, phase: str) -> Clock:
        clock = self.clocks[channel_id] = Clock.start(guild_id, phase, self.settings(guild_id).turn_seconds, self.now())
        return clock
