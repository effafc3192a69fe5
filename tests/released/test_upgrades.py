"""What each release since 1.1.0 left in its database and in Discord opens whole and plays on.

Under --postgres, these tests use the database that it wrote on PostgreSQL. `capture.py` says what is in each channel.
"""

import asyncio
import contextlib
import json
import sqlite3
import time
from collections import Counter
from pathlib import Path

import pytest

from tests.harness import databases, rumbles
from tests.harness.stage import buttons, to_act, until

RELEASES = sorted(folder.parent for folder in Path(__file__).parent.glob("*/postgres"))

RESHAPED = set()
"""Tables whose rows a later migration moves or rewrites. Each needs a test here that its data arrives."""


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def restore(release, location):
    """Load the dump into an empty database, and return the folder that it came from."""
    if isinstance(location, str):
        with databases.connected(location) as db:
            db.script((release / "postgres" / "database.pgsql").read_text())
        return release / "postgres"
    with contextlib.closing(sqlite3.connect(location)) as db:
        db.executescript((release / "database.sql").read_text())
    return release


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def columns(release):
    """By table of a release's SQLite format, its columns. PostgreSQL has the same ones."""
    with contextlib.closing(sqlite3.connect(":memory:")) as db:
        db.executescript((release / "database.sql").read_text())
        query = "SELECT t.name, group_concat('\"' || c.name || '\"') FROM sqlite_master t, pragma_table_info(t.name) c"
        return dict(db.execute(f"{query} WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_%' GROUP BY t.name"))


@pytest.fixture
def old(release, tmp_path):
    with databases.blank() as url:
        restore(release, location := url or tmp_path / "old.db")
        yield location


def test_migrating_keeps_every_row_of_every_table(release, old):
    queries = {table: f"SELECT {names} FROM {table}" for table, names in columns(release).items()}
    before = {table: Counter(databases.sql(old, query)) for table, query in queries.items()}
    assert all(before.values())
    databases.prepare(old)
    for table in queries.keys() - RESHAPED:
        assert Counter(databases.sql(old, queries[table])) == before[table], table


class Upgraded:
    """Today's bot, started on all that a release left. Each method checks one thing, in channels of its own."""

    def __init__(self, stage, release):
        self.stage, discord = stage, stage.discord
        folder = restore(release, stage.database)
        stage.sql("UPDATE tournaments SET touched_at = ?", time.time())  # or the sign-up would have closed
        stage.sql("UPDATE debts SET since = ?", time.time())  # or they would have expired
        stage.sql("UPDATE arenas SET ends_at = ?", time.time() + 600)  # or it would have ended
        if release.name >= "1.2.0":
            stage.sql("UPDATE live SET changed_at = ?", time.time())  # or the career's bout would have been abandoned
            stage.sql("UPDATE offers SET closes_at = ?", time.time() + 600)
        [(guild,)] = stage.sql("SELECT guild_id FROM guilds")
        messages = read(folder / "messages.jsonl")
        discord.guild_of = dict.fromkeys((61, 82), guild)
        discord.threads |= {int(thread["id"]): thread for thread in read(folder / "threads.jsonl")}
        discord.messages.restore(sorted(messages, key=lambda message: int(message["id"])))
        self.public = {int(message["channel_id"]): message for message in messages if not message["flags"]}
        self.first = {int(message["channel_id"]): message for message in reversed(messages)}
        self.private = [message for message in messages if message["flags"]]
        self.arena_threads = [thread for thread in discord.threads if to_act(self.public[thread])]
        self.owed = discord.messages[self.public[2]["id"]]
        self.owed_embeds, self.owed["embeds"] = self.owed["embeds"], []

    async def press(self, user, message, label=""):
        return await (await self.stage.press(user, message, label))

    async def play_on(self, channel):
        before = self.stage.stored(channel)["play"]
        assert not (await self.press(to_act(self.public[channel]), self.public[channel])).private
        assert self.stage.stored(channel)["play"].startswith(f"{before} ")

    async def live_matches_play_on(self):
        for channel in range(11, 19):
            await self.play_on(channel)

    async def a_tournament_match_is_finished_and_counted(self):
        await self.play_on(31)
        await self.stage.finish(31)
        assert self.stage.counted(31) == 2

    async def lobbies_begin(self):
        for user, channel in [(222, 22), (231, 23)]:
            await self.press(user, self.public[channel], "Accept")
            assert self.stage.phase(channel) == "playing"

    async def a_waiting_double_is_accepted(self):
        await self.press(to_act(self.public[51]), self.public[51], "Accept")
        assert self.stage.stored(51)["play"].endswith("double accept")

    async def a_sign_up_takes_a_player(self):
        await self.press(322, self.public[32], "Join")
        assert self.stage.sql("SELECT count(*) FROM entrants WHERE user_id = 322") == [(1,)]

    async def an_arena_match_plays_on(self):
        await self.play_on(self.arena_threads[0])

    async def finished_matches_are_reviewed(self):
        for user, channel in [(11, 1), (521, 52)]:
            assert (await self.press(user, self.public[channel], "Review")).messages[0]["embeds"]

    async def an_open_puzzle_is_answered(self):
        [puzzle] = [each for each in self.private if buttons(each)[0]["custom_id"].startswith("puzzle")]
        await self.press(413, puzzle)
        assert self.stage.sql("SELECT tried FROM puzzlers WHERE user_id = 413") == [(2,)]

    async def an_owed_result_is_shown(self):
        await until(lambda: self.stage.discord.messages[self.owed["id"]]["embeds"], 20)
        assert self.stage.discord.messages[self.owed["id"]]["embeds"][0]["title"] == self.owed_embeds[0]["title"]

    async def pending_work_is_done(self):
        pending = "SELECT 1 FROM erasures UNION SELECT 1 FROM recounts UNION SELECT 1 FROM ungraded"
        await until(lambda: not self.stage.sql(pending), 20)

    async def a_waiting_pick_meets_the_other(self):
        await self.play_on(72)

    async def a_career_bout_plays_on(self):
        [bout] = [each for each in self.private if to_act(each) == 731]
        query = "SELECT revision FROM live WHERE channel_id < 0"
        [(before,)] = self.stage.sql(query)
        await self.press(731, bout, "Chop")
        assert self.stage.sql(query) == [(before + 1,)]

    async def a_rumble_plays_its_round(self):
        before = self.stage.stored(75)["play"]
        for user in rumbles.crowd_of(75, 4)[1:]:
            await self.press(user, self.public[75], "Chop")
        assert self.stage.stored(75)["play"].startswith(f"{before} ")

    async def a_rumble_takes_a_player(self):
        await self.press(762, self.public[76], "Join")
        assert 762 in [seat["user_id"] for seat in self.stage.stored(76)["seats"]]

    async def an_offer_is_taken(self):
        await self.press(776, self.first[77], "Play")
        assert self.stage.phase(77) == "playing"

    async def a_block_holds(self):
        assert (await (await self.stage.discord.slash(774, 78, "box start", opponent=773))).private
        assert 78 not in self.stage.discord.latest

    async def a_suspension_holds(self):
        assert "suspended" in (await (await self.stage.discord.slash(775, 79, "box start"))).private


async def test_todays_bot_carries_on_with_all_of_it(stage, release):
    """The checks share one process, since starting it takes longer than all of them. A failure names its check."""
    upgraded = Upgraded(stage, release)
    bot = await stage.start()
    await until(lambda: "All odds are ready" in bot.log)
    await asyncio.gather(
        upgraded.live_matches_play_on(),
        upgraded.a_tournament_match_is_finished_and_counted(),
        upgraded.lobbies_begin(),
        upgraded.a_waiting_double_is_accepted(),
        upgraded.a_sign_up_takes_a_player(),
        upgraded.an_arena_match_plays_on(),
        upgraded.finished_matches_are_reviewed(),
        upgraded.an_open_puzzle_is_answered(),
        upgraded.an_owed_result_is_shown(),
        upgraded.pending_work_is_done(),
    )
    if release.name >= "1.2.0":
        await asyncio.gather(
            upgraded.a_waiting_pick_meets_the_other(),
            upgraded.a_career_bout_plays_on(),
            upgraded.a_rumble_plays_its_round(),
            upgraded.a_rumble_takes_a_player(),
            upgraded.an_offer_is_taken(),
            upgraded.a_block_holds(),
            upgraded.a_suspension_holds(),
        )
