"""Dicehall as a player's own app: in group DMs, and in servers that the bot is not in."""

import asyncio
import json
import math
from functools import partial

from tests.harness import databases
from tests.harness.loopback.payloads import EPHEMERAL
from tests.harness.loopback.server import INTERACTION_TOKEN
from tests.harness.stage import LONG, buttons, host_of, shown_steps, to_act, until
from tests.support.scenarios import SharedBot

SERVER_ONLY = {"arena", "find", "leaderboard", "moderate", "rumble", "settings", "tournament"}
QUICK = 2
"""The seconds in a turn, in the servers of those tests that wait for a clock."""


shared = SharedBot(USER_INSTALL="true", LOG_LEVEL="DEBUG")


def played_in(place):
    """Decorates a test whose channel is in a place that the bot is not in, and whose host has installed the app."""

    def prepare(stage, channel):
        discord = stage.discord
        discord.installed.add(host_of(channel))
        if place in ("group", "dm"):
            (discord.groups if place == "group" else discord.dms).add(channel)
        else:
            discord.guild_of[channel] = channel << 22
        if place == "quick server":  # it had the bot once, and has left its settings behind
            databases.prepare(stage.database)
            stage.sql("INSERT INTO guilds (guild_id, turn_seconds) VALUES (?, ?)", channel << 22, QUICK)

    return partial(shared, prepare=prepare)


async def restart(stage):
    await shared.restart()
    await until(lambda: "Ready" in stage.processes[-1].log)


def doc(stage, channel):
    """Of the latest match of a channel's host."""
    mine = f'%"user_id":{host_of(channel)},%'
    rows = stage.sql("SELECT doc FROM live WHERE doc LIKE ?", mine)
    return json.loads((rows or stage.sql("SELECT doc FROM matches WHERE doc LIKE ? ORDER BY seq", mine))[-1][0])


def overdue(stage, channel):
    return stage.sql("SELECT 1 FROM live WHERE overdue_revision = revision AND guild_id = ?", channel << 22)


def told(message):
    return json.dumps(message, ensure_ascii=False)


@played_in("group")
async def test_a_friend_without_the_app_joins_and_both_keep_the_result(stage, channel):
    host = host_of(channel)
    table = await stage.ask(host, channel, "box start")
    await (await stage.press(host + 1, table, "Join"))
    assert stage.board(channel)["attachments"]
    assert "not playing" in (await (await stage.press(host + 2, stage.board(channel), ""))).private
    assert (await (await stage.press(host + 2, stage.board(channel), "Details"))).messages[0]["embeds"]
    await stage.move(channel)
    await restart(stage)
    await stage.finish(channel)
    winner = host + doc(stage, channel)["winners"][0]
    for user in (host, host + 1):
        profile = await stage.ask(user, channel, "profile")
        assert profile["flags"] & EPHEMERAL
        assert f"Against people: {'1W 0L' if user == winner else '0W 1L'}" in told(profile)
    assert "In 1 match" in told(await stage.ask(host, channel, "profile", player=host + 1))
    assert "haven't played" in told(await stage.ask(host + 2, channel, "profile", player=host + 1))
    assert "only your own" in (await stage.ask(host + 2, channel, "history", player=host))["content"]
    assert "No finished matches" in told(await stage.ask(host + 2, channel, "history"))
    over = stage.board(channel)
    await asyncio.gather(*[await stage.press(user, over, "Rematch") for user in (host, host + 1)])
    await until(lambda: to_act(stage.board(channel)) and "Accept" not in told(stage.board(channel)))
    assert len(stage.sql("SELECT 1 FROM sitters WHERE user_id = ?", host)) == 1


@played_in("group")
async def test_the_host_sets_the_pace_and_the_language(stage, channel):
    host = host_of(channel)
    challenge = await stage.ask(host, channel, f"{LONG} start", opponent=host + 1)
    assert "Only the host" in (await (await stage.press(host + 1, challenge, "Time for a turn: 2 minutes"))).private
    for length in ("2 minutes", "10 minutes", "1 hour"):
        await (await stage.press(host, stage.board(channel), f"Time for a turn: {length}"))
    stage.discord.locales[host + 1] = "de"
    await (await stage.press(host + 1, stage.board(channel), "Accept"))
    assert stage.sql("SELECT turn_seconds, language FROM live WHERE doc LIKE ?", f"%:{host},%") == [(86_400, "en-US")]
    assert "Details" in told(stage.board(channel)) and "Auto-roll" in told(stage.board(channel))
    await until(lambda: stage.said(channel, f"your match is on: https://discord.com/channels/@me/{channel}/"))


@played_in("group")
async def test_a_match_can_be_shown_again_and_resigned_with_no_token_left(stage, channel):
    await stage.duel(channel, LONG)
    first = stage.board(channel)
    await stage.ask(host_of(channel), channel, "match show")
    await until(lambda: "has moved" in stage.discord.messages[first["id"]]["content"])
    assert "old board" in (await (await stage.press(to_act(first), first, ""))).private
    await stage.move(channel)
    await restart(stage)
    await (await stage.confirm(host_of(channel), channel, "match resign"))
    await until(lambda: "by resignation" in stage.board(channel)["content"])


@played_in("group")
async def test_another_dm_cannot_open_a_match(stage, channel):
    await stage.duel(channel)
    await stage.finish(channel)
    stage.discord.groups.add(elsewhere := channel + 1000)
    copy = stage.board(channel) | {"channel_id": str(elsewhere)}
    assert "no longer stored" in (await (await stage.press(7, copy, "Record"))).private


@played_in("group")
async def test_forgetting_ends_a_match_and_leaves_no_trace_of_the_dm(stage, channel):
    host = host_of(channel)
    await stage.duel(channel, LONG)
    await (await stage.confirm(host + 1, channel, "privacy forget"))
    await until(lambda: "by resignation" in stage.board(channel)["content"])
    assert stage.sql("SELECT 1 FROM matches WHERE channel_id = ? OR doc LIKE ?", channel, f"%user{host + 1}%") == []
    assert "Forgotten" in told(await stage.ask(host, channel, "history"))
    file = (await stage.ask(host, channel, "privacy export"))["attachments"][0]
    exported = stage.discord.messages.files[file["id"]].decode()
    assert len(json.loads(exported)["matches"]) == 1 and INTERACTION_TOKEN not in exported


@played_in("dm")
async def test_the_bots_own_dm_takes_its_players_language(stage, channel):
    stage.discord.locales[host_of(channel)] = "pt-BR"
    await stage.ask(host_of(channel), channel, f"{LONG} start")
    await until(lambda: channel in stage.discord.latest)  # on a busy machine, a note in Portuguese comes first
    await stage.move(channel)
    assert stage.sql("SELECT language FROM live WHERE doc LIKE ?", f"%:{host_of(channel)},%") == [("pt-BR",)]
    assert "pt-BR" not in json.dumps(doc(stage, channel))


@played_in("server")
async def test_what_belongs_to_a_server_is_refused_with_an_invitation(stage, channel):
    for command in ("leaderboard", "settings"):
        assert "manager can add me: https://" in (await stage.ask(host_of(channel), channel, command))["content"]
    await stage.duel(channel)
    await stage.finish(channel)
    assert "Against people" in told(await stage.ask(host_of(channel), channel, "profile"))
    assert stage.sql("SELECT * FROM guilds WHERE guild_id = ?", channel << 22) == []


@played_in("server")
async def test_a_board_that_discord_makes_private_says_so(stage, channel):
    host = host_of(channel)
    stage.discord.hidden.add(host)
    challenge = await (await stage.discord.slash(host, channel, "box start", opponent=host + 1))
    await until(lambda: "made this board private" in challenge.private and "invitation is off" in challenge.private)
    assert not buttons(stage.discord.messages.now(challenge.messages[0]))
    table = await (await stage.discord.slash(host, channel, f"{LONG} start"))
    await until(lambda: "Use External Apps" in table.private and "add computers" in table.private)
    board = (await (await stage.press(host, stage.discord.messages.now(table.messages[0]), "Add computer"))).messages[0]
    assert (to_act(board), doc(stage, channel)["placing"]) == (host, "private")


@played_in("server")
async def test_a_copy_that_only_one_player_sees_does_not_become_the_board(stage, channel):
    await stage.duel(channel, LONG)
    board = stage.board(channel)
    stage.discord.hidden.add(player := to_act(board))
    shown = await (await stage.discord.slash(player, channel, "match show"))
    await until(lambda: "only to you" in shown.private)
    assert board["id"] in (await (await stage.press(player, shown.messages[0], ""))).private
    await (await stage.press(player, board, ""))
    assert shown_steps(stage.discord.messages[board["id"]]) > shown_steps(board)


@played_in("quick server")
async def test_the_clock_plays_through_the_token_with_at_most_five_follow_ups(stage, channel):
    """Five idle turns and the call to play would make six."""
    await stage.ask(host_of(channel), channel, "bottom-to-top start", opponent=host_of(channel) + 1)
    accepted = await (await stage.press(host_of(channel) + 1, stage.board(channel), "Accept"))
    await until(lambda: "has lapsed" in stage.board(channel)["content"])
    assert stage.said(channel, "your turn runs out")
    assert accepted.follow_ups <= 5


@played_in("quick server")
async def test_a_turn_that_times_out_edits_the_board_once(stage, channel):
    stage.discord.messages.watched[channel] = []
    await stage.duel(channel, LONG)
    edits = await stage.edits_between_reminders(channel)
    assert ["ran out of time" in told(each) for each in edits] == [True, True]  # the second is the next half time's


@played_in("quick server")
async def test_a_deleted_board_is_posted_again(stage, channel):
    await stage.duel(channel, LONG)
    stage.discord.messages.delete(first := stage.board(channel))
    await until(lambda: stage.board(channel)["id"] != first["id"])
    await until(lambda: "ran out of time" in told(stage.board(channel)))


@played_in("quick server")
async def test_with_its_token_gone_a_turn_waits_for_the_next_click_even_over_a_restart(stage, channel):
    await stage.duel(channel, LONG)
    await until(lambda: stage.said(channel, "your match is on"))
    stage.discord.expire_tokens(channel)
    watch = stage.discord.fail("PATCH /webhooks", times=math.inf, channel=channel)
    await until(lambda: overdue(stage, channel))
    board, play = stage.board(channel), doc(stage, channel)["play"]
    await asyncio.sleep(QUICK)
    assert (watch.hits, doc(stage, channel)["play"]) == (1, play)
    missed = sum(seat["missed"] for seat in doc(stage, channel)["seats"])
    await restart(stage)
    late = await (await stage.press(to_act(board), board, ""))
    await until(lambda: "Your time had run out" in late.private)
    assert "ran out of time" in told(late.messages[0])
    assert sum(seat["missed"] for seat in doc(stage, channel)["seats"]) > missed


@played_in("dm")
async def test_none_of_this_play_makes_a_request_of_a_channel(stage, channel):
    await shared.others_done()
    assert stage.discord.limited == []


@played_in("dm")
async def test_none_of_this_play_reaches_a_servers_tables(stage, channel):
    await shared.others_done()
    for table in ("standings", "names", "belts", "ungraded", "debts", "daily_entries"):
        assert stage.sql(f"SELECT * FROM {table}") == []
    assert stage.sql("SELECT * FROM guilds WHERE guild_id = 0") == []


@played_in("dm")
async def test_no_interaction_token_is_stored_or_logged(stage, channel):
    await shared.others_done()
    stored = b"".join(file.read_bytes() for file in stage.folder.glob("dicehall.db*") if file.is_file())
    assert INTERACTION_TOKEN.encode() not in stored
    assert not any(INTERACTION_TOKEN in process.log for process in stage.processes)


@played_in("dm")
async def test_every_command_but_a_servers_own_is_offered_everywhere(stage, channel):
    for command in await until(lambda: stage.discord.commands):
        expected = ([0], [0]) if command["name"] in SERVER_ONLY else ([0, 1, 2], [0, 1])
        assert (command["contexts"], command["integration_types"]) == expected, command["name"]
