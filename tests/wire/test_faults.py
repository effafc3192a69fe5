"""Discord and the database let the bot down. Nothing is lost, counted twice or retried for ever."""

import asyncio
import contextlib
import math
import resource
import sqlite3

import pytest

from tests.wire.loopback import Fault
from tests.wire.stage import to_act, until
from tests.wire.test_races import LONG, shown_steps


def in_step(stage, channel):
    return shown_steps(stage.board(channel)) == len(stage.stored(channel)["play"].split())


async def test_a_click_whose_answer_fails_is_still_shown_once(stage):
    await stage.start()
    await stage.duel(1, LONG)
    for status, code in [(429, 0), (500, 0), (503, 0), (404, 10062), (401, 50027)]:
        before, revision = shown_steps(stage.board(1)), stage.sql("SELECT revision FROM live")[0][0]
        stage.discord.faults = [Fault("callback", status, code)]
        await stage.click(1)
        await until(lambda before=before: shown_steps(stage.board(1)) > before)
        assert in_step(stage, 1)
        assert stage.sql("SELECT revision FROM live") == [(revision + 1,)]


async def test_a_start_whose_interaction_has_expired_posts_its_board(stage):
    await stage.start()
    stage.discord.faults = [Fault("callback", 404, 10062)]
    await stage.discord.slash(11, 1, "box start")
    await until(
        lambda: 1 in stage.discord.latest and stage.sql("SELECT message_id FROM live") == [(int(stage.board(1)["id"]),)]
    )
    assert "Boxing" in stage.board(1)["embeds"][0]["title"]


async def test_timers_that_cannot_reach_their_channels_give_up(stage):
    faults = {
        1: Fault("channels/1/", 404, 10003, math.inf),  # the channel was deleted
        2: Fault("channels/2/", 403, 50013, math.inf),  # a permission was taken away
        3: Fault("channels/3/", 403, 50001, math.inf),  # the bot cannot see the channel
        4: Fault("channels/4/", 403, 160005, math.inf),  # a locked thread
        5: Fault("channels/5/", 503, 0, math.inf),
        6: Fault("PATCH /channels/6/", 400, 50083),  # an archived thread, which a post reopens
        7: Fault("PATCH /channels/7/", 404, 10008),  # the board was deleted
        8: Fault("channels/8/", 429),
        9: Fault("channels/9/", 502),
    }
    stage.set_turn(1)
    await stage.start()
    stage.discord.faults = list(faults.values())
    await asyncio.gather(*(stage.duel(channel, LONG) for channel in faults))
    await until(lambda: not stage.sql("SELECT 1 FROM live"), 40)
    await until(lambda: all("lapsed" in stage.board(channel)["content"] for channel in (6, 7, 8, 9)))
    boards = [int(message["channel_id"]) for message in stage.discord.messages.values() if message["embeds"]]
    assert [channel for channel in faults if boards.count(channel) > 1] == [6, 7]
    requests = [route.split("/")[2] for _, route in stage.discord.limited]
    assert requests.count("1") == 1
    assert all(requests.count(str(channel)) <= 10 for channel in (2, 3, 4, 5))  # twice for each of five turns
    assert stage.sql("SELECT * FROM standings") == []
    await stage.move(2)
    assert "lapsed" in stage.board(2)["content"]
    await stage.duel(2)
    assert to_act(stage.board(2))


async def test_clocks_that_run_out_together_are_spaced_out_while_clicks_are_answered(stage):
    bot = await stage.start()
    await asyncio.gather(*(stage.duel(channel, LONG) for channel in range(1, 61)))
    await bot.kill()
    stage.set_turn(2)
    await stage.start()
    await until(lambda: stage.discord.limited)
    await stage.duel(99)
    assert to_act(stage.board(99))
    await until(lambda: len(stage.discord.limited) >= 150)
    moments = [moment for moment, _ in stage.discord.limited]
    assert 150 / (moments[149] - moments[0]) < 50


async def test_a_deleted_channel_or_thread_or_a_removal_ends_matches_uncounted(stage):
    bot, discord = await stage.start(), stage.discord
    guild = discord.guilds[0]
    await until(lambda: "Ready" in bot.log)
    await discord.dispatch("CHANNEL_CREATE", discord.channel(1), guild)
    for channel in (1, 2, 3):
        await stage.duel(channel)
    await discord.dispatch("CHANNEL_DELETE", discord.channel(1), guild)
    await discord.dispatch("THREAD_DELETE", discord.channel(2) | {"type": 11, "parent_id": "3"}, guild)
    await until(lambda: stage.sql("SELECT channel_id FROM live") == [(3,)])
    await discord.dispatch("GUILD_DELETE", {"id": str(guild)}, guild)
    await until(lambda: not stage.sql("SELECT 1 FROM live"))
    assert stage.sql("SELECT kind FROM matches") == [(None,)] * 3
    assert stage.sql("SELECT removed_at NOT NULL FROM guilds") == [(1,)]
    assert discord.limited == []


async def test_a_locked_database_is_waited_for_and_then_reported(stage):
    await stage.start()
    await stage.duel(1, LONG)
    with contextlib.closing(sqlite3.connect(stage.database, isolation_level=None)) as other:
        before = stage.stored(1)
        other.execute("BEGIN IMMEDIATE")
        click = await stage.move(1)
        assert click.deferred
        assert "was not made" in click.private
        assert stage.stored(1) == before
        click, start = await stage.click(1), await stage.discord.slash(21, 2, "kite start")
        await until(lambda: click.deferred and start.deferred)
        other.execute("ROLLBACK")
    assert not (await click).private
    assert in_step(stage, 1)
    await until(lambda: 2 in stage.discord.latest)  # public, although it was acknowledged in private


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux, to limit a running process's file size")
async def test_a_full_disk_refuses_the_move_and_play_then_goes_on(stage):
    bot = await stage.start()
    await stage.duel(1, LONG)
    before, limits = stage.stored(1), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    assert "was not made" in (await stage.move(1)).private
    assert stage.stored(1) == before
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
    assert not (await stage.move(1)).private
    assert in_step(stage, 1)


async def test_one_unreadable_match_does_not_stop_the_others(stage):
    bot = await stage.start()
    for channel in (1, 2, 3):
        await stage.duel(channel)
    await bot.kill()
    seed = stage.stored(1)["seed"]
    stage.sql("UPDATE live SET doc = substr(doc, 2) WHERE channel_id = 1")
    stage.sql("UPDATE live SET doc = json_set(doc, '$.play', 'd7:9') WHERE channel_id = 2")
    bot = await stage.start()
    for channel in (1, 2):
        assert "closed" in (await stage.move(channel)).private
        await stage.duel(channel)
    await asyncio.gather(*map(stage.finish, (1, 2, 3)))
    assert stage.sql("SELECT count(*) FROM unreadable") == [(2,)]
    assert "unreadable" in bot.log
    assert seed not in bot.log
