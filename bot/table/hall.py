"""Every channel's table.

A table is used only under its lock, so a channel sees one action at a time and never waits on another channel. The
lock is held for deciding and saving, and never while Discord is asked for anything. A table's match is a cache of the
stored one: it is loaded on first use, and replaced only after the new revision is committed.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from bot.lanes import Lanes
from bot.model import results
from bot.model.guild import GuildSettings
from bot.model.match import Match, Place
from bot.odds.judge import Judge, Odds
from bot.odds.library import Library
from bot.odds.series.judge import SeriesJudge
from bot.table import turns
from bot.table.clock import Clock
from bot.table.refusal import Refusal
from data import guilds, matches
from data.connection import Database
from data.errors import Conflict, StorageError, Unreadable

log = logging.getLogger(__name__)
T = TypeVar("T")
_DEFAULTS = GuildSettings()


@dataclass(slots=True)
class Table:
    channel_id: int
    match: Match | None = None
    """The live match or, until the lock is released, the one that has just ended."""
    loaded: bool = False
    holders: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def require(self) -> Match:
        if self.match is None:
            raise Refusal("There's no match in this channel. `/play` starts one.")
        return self.match


class Hall:
    def __init__(
        self, db: Database, library: Library, lanes: Lanes, now: Callable[[], float], on_end: Callable[[Match], None]
    ) -> None:
        self.db = db
        self.library = library
        self.lanes = lanes
        self.now = now
        self.clocks: dict[int, Clock] = {}
        """One for each live match of this process, by channel."""
        self._on_end = on_end
        self._tables: dict[int, Table] = {}
        self._settings: dict[int, GuildSettings] = {}

    async def open(self, ours: Callable[[int], bool]) -> None:
        """Start the clocks of our servers' live matches, without loading the matches."""
        self._settings = await self.db.read(guilds.all_settings)
        for place, phase, shown in await self.db.read(matches.listings):
            if ours(place.guild_id):
                clock = self._new_clock(place, phase)
                if shown:
                    clock.run(self.now())
                else:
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

    def series_judge(self, match: Match) -> SeriesJudge | None:
        return self.library.series_judge(match.position.rules) if match.series else None

    def require_judge(self, match: Match) -> Judge:
        judge = self.judge(match)
        if judge is None or (match.series and not self.series_judge(match)):
            raise Refusal("I'm still working out the odds for this game. Try again in a few seconds.")
        return judge

    async def ended(self, guild_id: int, match_id: int) -> Match:
        match = await self.db.browse(matches.ended, guild_id, match_id)
        if match is None:
            raise Refusal("That match is no longer stored.")
        return match

    async def begun(self, place: Place, match_id: int) -> Match:
        """A match that is in play in this channel, or has ended in this server."""
        async with self.hold(place.channel_id) as table:
            match = table.match
        return match if match and match.play and match.id == match_id else await self.ended(place.guild_id, match_id)

    async def consult(self, judge: Judge, work: Callable[[], T]) -> T:
        """Exact odds are a look-up. An estimate takes longer, and so is kept off the event loop."""
        return work() if judge.exact else await self.lanes.estimates.run(work)

    async def outlook(self, match: Match) -> tuple[Odds | None, bool]:
        """The odds for a live board, if they are ready and may be shown, and whether they are exact."""
        if match.phase != "playing" or not (judge := self.judge(match)):
            return None, True
        if match.series is None:
            return await self.consult(judge, lambda: judge.outlook(match.position, match.resigned)), judge.exact
        if match.between_games and (of_series := self.series_judge(match)):
            return of_series.between_games(match.score), of_series.exact_in(match.score)
        return None, True

    def cached(self, channel_id: int) -> Match | None:
        """A channel's latest committed match, if it is in memory. Good for showing, and not for deciding."""
        table = self._tables.get(channel_id)
        return table.match if table else None

    @asynccontextmanager
    async def hold(self, channel_id: int, *, reload: bool = False) -> AsyncIterator[Table]:
        """Lock a channel's table. Its match is live or None."""
        table = self._tables.get(channel_id) or self._tables.setdefault(channel_id, Table(channel_id))
        table.holders += 1
        try:
            async with table.lock:
                try:
                    if reload or not table.loaded:
                        await self._load(table)
                    if table.match and table.match.over:
                        table.match = None
                    yield table
                except Exception as error:
                    if not isinstance(error, Refusal) and (clock := self.clocks.get(channel_id)):
                        clock.grace(self.now())
                    raise
        finally:
            table.holders -= 1
            if not table.holders and (table.match is None or table.match.over):
                del self._tables[channel_id]

    async def commit(self, table: Table, match: Match) -> Match:
        """Play on from a change, save the result, and only then make it the table's match."""
        before = table.match
        beginning = match.phase == "playing" and (before is None or before.play is None)
        if match.phase == "playing":
            match = await self._weigh_resignation(await self._advance(match))
        try:
            revised = match._replace(revision=match.revision + 1)
            match = await self.db.write(matches.save, revised, self.now(), beginning)
        except Conflict:
            await self._load(table)
            raise Refusal("The table has just changed, so nothing was done. Please try again.") from None
        table.match = match
        if match.over:
            self.clocks.pop(table.channel_id, None)
            self._on_end(match)
        elif not (before and before.play and match.play and before.step_count == match.step_count):
            self._new_clock(match.place, match.phase)
        return match

    async def attach(self, table: Table, match: Match) -> None:
        """Note a match's new board. Should that not be saved, a click on the board attaches it after a restart."""
        if table.match and table.match.id == match.id:
            table.match = table.match.posted_as(match.place.message_id)
        try:
            await self.db.write(matches.attach, match)
        except StorageError as error:
            log.warning("Could not save which message is the board in channel %d: %s", table.channel_id, error)

    async def abandon(self, channel_id: int) -> None:
        """End a match uncounted, because its channel or server is gone."""
        if channel_id in self.clocks:
            async with self.hold(channel_id) as table:
                if table.match:
                    await self.commit(table, turns.abandon(table.match))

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
            self._new_clock(table.match.place, table.match.phase)
        if table.match and (changed := turns.caught_up(table.match)):
            await self.commit(table, changed)
        table.loaded = True

    async def _advance(self, match: Match) -> Match:
        thinks = any(seat.level == "perfect" or (seat.level and match.series) for seat in match.seats)
        if not (judge := self.judge(match) if thinks else None):
            return turns.advance(match, None)
        return await self.consult(judge, partial(turns.advance, match, judge, self.series_judge(match)))

    async def _weigh_resignation(self, match: Match) -> Match:
        """While a game is still being solved, every position counts as open."""
        if match.kind != "people" or match.conceded or not results.by_resignation(match):
            return match
        if match.series:
            of_series = self.series_judge(match)
            return results.with_odds(match, of_series.odds(match.played.situation)) if of_series else match
        judge = self.judge(match)
        return (
            results.with_odds(match, await self.consult(judge, lambda: judge.odds(match.position))) if judge else match
        )

    def _new_clock(self, place: Place, phase: str) -> Clock:
        seconds = self.settings(place.guild_id).turn_seconds
        clock = Clock.paused(place.guild_id, phase, seconds, self.now())
        if (last := self.clocks.get(place.channel_id)) and last.shortened:
            clock.seconds, clock.shortened = last.seconds, True
        self.clocks[place.channel_id] = clock
        return clock
