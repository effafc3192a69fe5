"""What Discord does to a new bot: refused logins and commands, closed threads, empty buckets, and AutoMod."""

import asyncio
import itertools
from functools import partial

import pytest

from tests.harness.loopback.commands import ENTRY_POINT
from tests.harness.loopback.payloads import ANNOUNCEMENT_THREAD, ANNOUNCEMENTS, READ_HISTORY
from tests.harness.probe import becomes, free_port
from tests.harness.stage import LONG, host_of, until
from tests.support.scenarios import SharedBot, own_bot, own_server

shared = SharedBot(turn_after_restart=6, USER_INSTALL="true")


def names(stage):
    return {command["name"] for command in stage.discord.commands}


def boards(stage, channel):
    return [message for message in stage.discord.messages.within(channel) if message["embeds"]]


async def second_match(stage, channel, player=5):
    """Starts a match in a channel that has one, and returns what its player is told."""
    return (await stage.ask(host_of(channel) + player, channel, "box start", computer="easy"))["content"]


@own_bot
async def test_refused_logins_are_five_seconds_apart_and_then_further(stage):
    gateway = stage.discord.gateway
    gateway.refusals = 2
    await stage.start(REAL_LOGIN_GAPS="yes")
    first, second = (later - earlier for earlier, later in itertools.pairwise(gateway.tried_at))
    assert first >= 5 and second >= 10


@own_bot
async def test_commands_are_registered_after_an_outage(stage):
    stage.discord.fail("PUT", 503)
    await stage.start()
    await until(lambda: "play" in names(stage), 20)
    await until(lambda: stage.sql("SELECT 1 FROM registrations WHERE digest != ''"))
    assert "</play:" in (await stage.ask(1, 1, "help"))["content"]


@own_bot
async def test_a_refused_command_is_named_and_is_unhealthy_until_it_is_taken(stage):
    stage.discord.bad_command = "play"
    bot = await stage.start(HEALTH_PORT=(port := free_port()))
    await until(lambda: "command 'play'" in bot.log and "description: Must be between" in bot.log, 20)
    await becomes(port, 503, "no-commands")
    stage.discord.bad_command = None
    await becomes(port, 200, "ok")
    assert "play" in names(stage)


@own_bot
async def test_commands_that_discord_keeps_waiting_are_unhealthy_too(stage):
    stage.discord.fail("PUT", 429, retry_after=3600)
    bot = await stage.start(HEALTH_PORT=(port := free_port()))
    await until(lambda: "Ready" in bot.log)
    await becomes(port, 503, "no-commands")


@own_bot
async def test_a_late_refusal_of_a_servers_commands_is_logged_and_tried_again(stage):
    stage.discord.fail("PUT", 403, 50001, delay=4)
    bot = await stage.start(DEV_GUILD_ID="5")
    await until(lambda: "Invite it first" in bot.log and "play" in names(stage))


@own_bot
async def test_an_entry_point_command_is_kept(stage):
    stage.discord.commands = [ENTRY_POINT | {"id": "7"}]
    await stage.start()
    await until(lambda: "play" in names(stage), 20)
    assert [each["handler"] for each in stage.discord.commands if each["type"] == 4] == [2]


@pytest.mark.parametrize("command", ["wrestle start", "tournament start", "arena start"])
@shared
async def test_a_private_thread_is_refused_until_the_bot_is_added(stage, channel, command):
    thread = await stage.discord.open_private_thread(channel)
    options = {} if command == "wrestle start" else {"game": "boxing"}
    assert "Mention <@1000>" in (await stage.ask(host_of(thread), thread, command, **options))["content"]
    await stage.discord.add_to_thread(thread)
    assert (await stage.ask(host_of(thread), thread, command, **options))["embeds"]


@shared
async def test_the_thread_that_empties_its_bucket_is_used_and_no_more_are_asked_for(stage, channel):
    await stage.duel(channel, LONG)
    stage.discord.buckets.of(f"POST /channels/{channel}/threads", channel).remaining = 1
    told = await asyncio.gather(*(second_match(stage, channel, player) for player in (5, 6, 7)))
    assert sum("yours is in a thread" in each for each in told) == 1
    assert sum("Discord limits how many threads" in each for each in told) == 2
    (thread,) = stage.discord.threads_in(channel)
    await until(lambda: boards(stage, thread))
    assert stage.discord.requests(channel).count(f"POST /channels/{channel}/threads") == 1


@shared
async def test_a_thread_that_comes_after_its_player_was_turned_away_is_not_left_empty(stage, channel):
    await stage.duel(channel, LONG)
    stage.discord.fail("/threads", delay=11, channel=channel)
    assert "too long" in await second_match(stage, channel)
    (thread,) = await until(lambda: stage.discord.threads_in(channel))
    await until(lambda: stage.said(thread, "/play"), 10)


@pytest.mark.parametrize("code", [20031, 200001])
@shared
async def test_a_thread_whose_name_is_refused_gets_a_neutral_one(stage, channel, code):
    stage.discord.refused_names[channel << 22] = "Boxing", code
    await stage.duel(channel, LONG)
    assert "yours is in a thread" in await second_match(stage, channel)


@shared
async def test_a_tournament_whose_threads_names_are_refused_still_has_threads(stage, channel):
    stage.discord.refused_names[channel << 22] = "seed", 20031
    await stage.tournament(channel, 4)
    await until(lambda: len(stage.fixtures(channel)) == 2, 20)
    assert [stage.discord.threads[each]["name"] for each in stage.fixtures(channel)] == ["Semi-finals"] * 2


def announcement_channel(stage, channel):
    own_server(stage, channel)
    stage.discord.kinds[channel] = ANNOUNCEMENTS


@partial(shared, prepare=announcement_channel)
async def test_an_announcement_channel_gets_its_own_kind_of_thread(stage, channel):
    await stage.duel(channel, LONG)
    assert "yours is in a thread" in await second_match(stage, channel)
    (thread,) = stage.discord.threads_in(channel)
    await until(lambda: boards(stage, thread))
    assert stage.discord.threads[thread]["type"] == ANNOUNCEMENT_THREAD


@shared
async def test_a_short_limit_on_editing_an_old_board_is_waited_out(stage, channel):
    await stage.duel(channel, LONG)
    old = stage.board(channel)["id"]
    stage.discord.fail(f"PATCH .*{old}", 429, 30046, retry_after=1)
    await stage.confirm(host_of(channel), channel, "match resign")
    await until(lambda: stage.said(channel, "by resignation"))
    assert [board["id"] for board in boards(stage, channel)] == [old]


def server_without_the_bot(stage, channel):
    stage.discord.installed.add(host_of(channel))
    stage.discord.guild_of[channel] = channel << 22


@pytest.mark.parametrize("word", ["Mongoose", "<t:"], ids=["in the embed", "in the text"])
@partial(shared, prepare=server_without_the_bot)
async def test_a_board_that_automod_blocks_can_still_be_played(stage, channel, word):
    await stage.duel(channel, LONG)
    stage.discord.blocked_words[channel] = word
    for _ in range(2):
        before = stage.board(channel)
        await asyncio.wait_for(stage.move(channel), 10)
        assert stage.board(channel)["components"] != before["components"]
    assert "AutoMod" in stage.board(channel)["content"] and stage.board(channel)["attachments"]


async def times_out_with_one_edit(stage, channel):
    await stage.duel(channel, LONG)
    async with shared.down():
        stage.discord.messages.watched[channel] = []
    edits = await stage.edits_between_reminders(channel)
    assert ["ran out of time" in str(each) for each in edits] == [True, True]  # the second is the next half time's


@shared
async def test_a_turn_that_times_out_edits_the_board_once(stage, channel):
    await times_out_with_one_edit(stage, channel)


def server_with_unreadable_history(stage, channel):
    own_server(stage, channel)
    stage.discord.permissions[channel << 22] &= ~READ_HISTORY


@partial(shared, prepare=server_with_unreadable_history)
async def test_without_read_message_history_a_time_out_still_edits_the_board_once(stage, channel):
    await times_out_with_one_edit(stage, channel)


@shared
async def test_a_board_that_is_deleted_after_the_reminder_is_posted_again_before_the_turn_is_played(stage, channel):
    await stage.duel(channel, LONG)
    async with shared.down():
        stage.discord.messages.watched[channel] = versions = []
    await until(lambda: stage.said(channel, "your turn runs out"))
    stage.discord.messages.delete(first := stage.board(channel))
    again = await until(lambda: [each for each in versions if each["embeds"] and each["id"] != first["id"]])
    assert "ran out of time" not in str(again[0])


@pytest.mark.parametrize("command", ["box start", "tournament start"])
@shared
async def test_an_answer_that_lands_just_before_a_kill_is_found_and_not_posted_again(stage, channel, command):
    stage.discord.fail("callback|webhooks", delay=120, lands=True, saying="title", channel=channel)
    options = {"computer": "easy"} if command == "box start" else {"game": "boxing"}
    first = await stage.ask(host_of(channel), channel, command, **options)
    await shared.restart()
    table = "live" if command == "box start" else "tournaments"
    await until(lambda: stage.sql(f"SELECT 1 FROM {table} WHERE channel_id = ? AND message_id != 0", channel))
    assert [board["id"] for board in boards(stage, channel)] == [first["id"]]


@own_bot
async def test_a_thread_that_lands_after_a_restart_is_not_made_again(stage):
    own_server(stage, 1)
    bot, slow = await stage.start(), stage.discord.fail("/threads", 503, delay=120)
    await stage.tournament(1, 3)
    await until(lambda: slow.hits)
    await bot.kill()
    bot = await stage.start()
    await until(lambda: "Ready" in bot.log)
    await asyncio.sleep(1.2)
    late = await stage.discord.open_thread(1, slow.body["name"], owner=1000)
    assert await until(lambda: stage.fixtures(1)) == stage.discord.threads_in(1) == [late]
