"""Holds every live match at a table: one for each channel, and one for each match that holds no channel.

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
from itertools import islice
from typing import TypeVar

from bot.lanes import Lanes
from bot.model import results
from bot.model.guild import GuildSettings
from bot.model.limits import MOST_MATCHES
from bot.model.match import UNTIMED, Match, Place
from bot.odds.judge import Judge, Odds
from bot.odds.library import Library
from bot.odds.series.judge import SeriesJudge
from bot.phrase import Phrase
from bot.table import gate, turns
from bot.table.clock import STORE_SECONDS, Clock
from bot.table.refusal import Refusal
from data.connection import Database
from data.errors import Conflict, StorageError, Unreadable
from data.matches import matches
from data.servers import guilds

log = logging.getLogger(__name__)
T = TypeVar("T")
_CLOCKS_A_WRITE = 500
_DEFAULTS = GuildSettings()
_CHANGED = Phrase("The table has just changed, so nothing was done. Please try again.")


class Occupied(Refusal):
    def __init__(self, wanted: Match, other: Match) -> None:
        super().__init__(_CHANGED)
        self.wanted, self.other = wanted, other


def too_many_matches() -> Refusal:
    return Refusal(
        Phrase.plural(
            "You have {n} match open, which is the most that I allow. Finish or leave one: `/match list` shows them.",
            "You have {n} matches open, which is the most that I allow. Finish or leave one: `/match list` shows them.",
            MOST_MATCHES,
        )
    )


@dataclass(slots=True)
class Table:
    key: int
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
        """One for each live match of this process, by table."""
        self.language: Callable[[int], str] = lambda _guild_id: ""
        """A server's, for a match that is given none of its own."""
        self._on_end = on_end
        self._tables: dict[int, Table] = {}
        self._settings: dict[int, GuildSettings] = {}
        self._unattached: dict[int, Match] = {}
        """By id, the matches whose new boards could not be saved."""

    async def open(self, ours: Callable[[int], bool]) -> None:
        """Start the clocks of our servers' live matches, without loading the matches."""
        self._settings = await self.db.read(guilds.all_settings)
        for summary in await self.db.read(matches.live_summaries):
            if ours(summary.guild_id):
                clock = self._new_clock(
                    summary.table, summary.guild_id, summary.phase, summary.turn_seconds, summary.starts_at
                )
                if summary.overdue_at is not None:
                    clock.await_click(summary.overdue_at)
                elif summary.shown:
                    clock.resume(self.now(), summary.time_used)
                elif clock.timed:
                    clock.due = self.now()

    async def store_time_used(self) -> None:
        """Store what long turns have used, for as many of them as make a short write."""
        now = self.now()
        changed = ((key, clock) for key, clock in self.clocks.items() if clock.time_used(now) != clock.stored)
        if batch := list(islice(changed, _CLOCKS_A_WRITE)):
            turns_used = [(clock.time_used(now), key) for key, clock in batch]
            await self.db.write(matches.note_time_used, turns_used, now - STORE_SECONDS / 2)
            for _key, clock in batch:
                clock.stored = clock.time_used(now)

    def settings(self, guild_id: int) -> GuildSettings:
        return self._settings.get(guild_id, _DEFAULTS)

    async def configure(self, guild_id: int, settings: GuildSettings) -> None:
        await self.db.write(guilds.configure, guild_id, settings)
        self._settings[guild_id] = settings

    def forget_settings(self, guild_id: int) -> None:
        self._settings.pop(guild_id, None)

    def turn_seconds(self, match: Match) -> int:
        return match.own_turn_seconds or self.settings(match.place.guild_id).turn_seconds

    def table_of(self, channel_id: int, match_id: int) -> int:
        """Return the key of a live match's table: its own if it holds no channel, or else this channel's."""
        return -match_id if -match_id in self.clocks else channel_id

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
        match = await self.db.slow_read(matches.ended, guild_id, match_id)
        if match is None:
            raise Refusal("That match is no longer stored.")
        return match

    async def begun(self, place: Place, match_id: int) -> Match:
        """Find a match that is in play in this channel, or has ended in this server or outside any."""
        async with self.hold(self.table_of(place.channel_id, match_id)) as table:
            match = table.match
        return match if match and match.play and match.id == match_id else await self.ended(place.guild_id, match_id)

    async def consult(self, judge: Judge, work: Callable[[], T]) -> T:
        """Run `work` that uses a judge: at once for exact odds, and off the event loop for a slower estimate."""
        return work() if judge.exact else await self.lanes.estimates.run(work)

    async def outlook(self, match: Match) -> tuple[Odds | None, bool]:
        """The odds for a live board, if they are ready and may be shown, and whether they are exact."""
        if match.phase != "playing" or not (judge := self.judge(match)):
            return None, True
        if not match.position.rules.has_odds(match.position.state):
            return None, True
        if match.series is None:
            return await self.consult(judge, lambda: judge.outlook(match.position, match.resigned)), judge.exact
        if match.between_games and (of_series := self.series_judge(match)):
            return of_series.between_games(match.score), of_series.exact_in(match.score)
        return None, True

    def cached(self, key: int) -> Match | None:
        """Return a table's latest committed match, if it is in memory. It takes no lock, so use it only for display."""
        table = self._tables.get(key)
        return table.match if table else None

    @asynccontextmanager
    async def hold(self, key: int, *, reload: bool = False) -> AsyncIterator[Table]:
        """Lock a table and load its match, which is live or None."""
        table = self._tables.get(key) or self._tables.setdefault(key, Table(key))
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
                    if not isinstance(error, Refusal) and (clock := self.clocks.get(key)):
                        clock.grace(self.now())
                    raise
        finally:
            table.holders -= 1
            if not table.holders and (table.match is None or table.match.over):
                del self._tables[key]

    async def commit(self, table: Table, match: Match, *, newcomer: int = 0, leaving: Table | None = None) -> Match:
        """Apply a change, play on until a person must act, save the result, and only then make it the table's match.

        A `newcomer` takes a seat by this change, and is refused if the gate is shut to them or they have too many
        matches open.
        """
        if newcomer:
            await gate.require_seat(self.db, match, newcomer, self.now())
        before = table.match
        if before is None and not match.language:
            match = match._replace(language=self.language(match.place.guild_id))
        beginning = match.phase == "playing" and (before is None or before.play is None)
        if match.phase == "playing":
            match = await self._weigh_resignation(await self._advance(match))
        same_turn = bool(before and before.play and match.play and before.step_count == match.step_count)
        try:
            revised = match._replace(revision=match.revision + 1)
            if leaving:
                match = await self.db.write(matches.save_at_new_table, leaving.key, revised, self.now(), newcomer)
                self.drop_cached(leaving)
            else:
                match = await self.db.write(matches.save, revised, self.now(), beginning, newcomer, same_turn)
        except matches.NoRoom:
            raise too_many_matches() from None
        except Conflict:
            await self._load(leaving or table)
            raise Refusal(_CHANGED) from None
        table.match = match
        if match.over:
            self.clocks.pop(table.key, None)
            self._on_end(match)
        elif not same_turn:
            self._restart_clock(match)
        return match

    async def move(self, table: Table, match: Match, *, newcomer: int) -> Match:
        """Commit an invitation that begins, at the table of the channel that it takes, or raise Occupied.

        This is the one place where two tables are held: first the invitation's, and then the channel's.
        """
        async with self.hold(match.table) as target:
            if target.match:
                raise Occupied(match, target.match)
            return await self.commit(target, match, newcomer=newcomer, leaving=table)

    async def call_back(self, table: Table, match: Match) -> Match:
        """Save a private match that has moved to a new place, and restart its player's clock."""
        try:
            revised = match._replace(revision=match.revision + 1)
            table.match = match = await self.db.write(matches.save_in_new_place, revised, self.now())
        except Conflict:
            await self._load(table)
            raise Refusal(_CHANGED) from None
        self._restart_clock(match)
        return match

    async def play_overdue_turn(self, table: Table) -> Match | None:
        """Play the turn of a player whose time has run out, if there is one."""
        clock = self.clocks.get(table.key)
        return (
            await self.commit(table, turns.time_out(table.match)) if table.match and clock and clock.overdue else None
        )

    def drop_cached(self, table: Table) -> None:
        """Drop a table's cached match and clock, because the match goes on at another table or in another process."""
        table.match, table.loaded = None, False
        self.clocks.pop(table.key, None)

    def unload(self, key: int) -> None:
        """Free the memory of a table that nobody is using. Its match stays live, and is loaded when next needed."""
        if (table := self._tables.get(key)) and not table.holders:
            del self._tables[key]

    def _restart_clock(self, match: Match) -> None:
        self._new_clock(match.table, match.place.guild_id, match.phase, match.own_turn_seconds, match.sign_up.starts_at)

    async def attach(self, table: Table, match: Match) -> None:
        """Save the id of a match's new board. If that fails, `attach_again` or a click on the board saves it later."""
        if table.match and table.match.id == match.id:
            table.match = table.match.posted_as(match.place.message_id)
        try:
            await self.db.write(matches.attach, match)
            self._unattached.pop(match.id, None)
        except StorageError as error:
            self._unattached[match.id] = match
            log.warning("Could not save which message is the board in channel %d: %s", table.key, error)

    async def attach_again(self) -> None:
        """Save the boards that `attach` could not, so that a restart does not post them a second time."""
        for match in list(self._unattached.values()):
            async with self.hold(match.table):
                if self._unattached.get(match.id) is match:
                    await self.db.write(matches.attach, match)
                    self._unattached.pop(match.id, None)

    async def abandon(self, key: int) -> None:
        """End a match uncounted, because its channel or server is gone.

        A match shown through interaction tokens alone goes on.
        """
        if key in self.clocks:
            async with self.hold(key) as table:
                if table.match and not table.match.by_token:
                    await self.commit(table, turns.abandon(table.match))

    async def _load(self, table: Table) -> None:
        """Replace the cached match with the stored one."""
        table.loaded = False
        try:
            table.match = await self.db.read(matches.live, table.key)
        except Unreadable as error:
            await self.db.write(matches.set_aside, table.key)
            log.error("Moved an unreadable match in channel %d to the table 'unreadable' (%s).", table.key, error)
            table.match = None
        if table.match is None:
            self.clocks.pop(table.key, None)
        elif table.key not in self.clocks:
            self._restart_clock(table.match)
        if table.match and (changed := turns.brought_up_to_date(table.match)):
            await self.commit(table, changed)
        table.loaded = True

    async def _advance(self, match: Match) -> Match:
        thinks = any(seat.level == "perfect" or (seat.level and match.series) for seat in match.seats)
        if not (judge := self.judge(match) if thinks else None):
            return turns.advance(match, None)
        return await self.consult(judge, partial(turns.advance, match, judge, self.series_judge(match)))

    async def _weigh_resignation(self, match: Match) -> Match:
        """Mark a resigned match as conceded if the odds show that it was already clearly won.

        While a game is still being solved, every position counts as open.
        """
        if match.kind != "people" or match.game_rules.for_crowds or match.conceded or not results.by_resignation(match):
            return match
        if match.series:
            of_series = self.series_judge(match)
            return results.with_odds(match, of_series.odds(match.played.situation)) if of_series else match
        judge = self.judge(match)
        return (
            results.with_odds(match, await self.consult(judge, lambda: judge.odds(match.position))) if judge else match
        )

    def _new_clock(self, key: int, guild_id: int, phase: str, own_seconds: int, starts_at: float) -> Clock:
        seconds = own_seconds or self.settings(guild_id).turn_seconds
        clock = Clock.paused(guild_id, phase, seconds, self.now())
        if own_seconds == UNTIMED:
            clock = Clock.untimed(guild_id)
        elif starts_at and clock.in_lobby:
            clock.starts_at, clock.seconds = starts_at, max(clock.seconds, int(starts_at - self.now()))
        elif key < 0:  # it holds no channel, so its lobby can wait as long as a turn
            clock.seconds = max(clock.seconds, seconds)
        elif (last := self.clocks.get(key)) and last.shortened:
            clock.seconds, clock.shortened = last.seconds, True
        self.clocks[key] = clock
        return clock
