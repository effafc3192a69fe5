"""Suspending a player, and the log of what moderators do."""

import pytest

from bot.ui import ids
from tests.cogs.test_access import press_copy
from tests.cogs.test_blocks import UNAVAILABLE
from tests.support.puzzles import answer, play_daily
from tests.support.server import private, words

SUSPENDED = "has suspended you"


async def moderate(server, *presses):
    """Opens the first player's panel, presses these buttons, and returns its message."""
    panel = (await server.slash(server.moderator, "moderate", player=server.players[0])).response
    for label in presses:
        await server.press(server.moderator, label, panel)
    return panel


async def test_a_suspended_player_can_start_nothing_even_after_forgetting_and_a_restart(server):
    pest, other = server.players[:2]
    await moderate(server, "Suspend", "Until lifted")
    await server.forget(pest)
    await server.restart(30 * 86_400)
    for command, options in [
        ("box start", {}),
        ("box start", {"opponent": other}),
        ("box start", {"computer": "easy"}),
        ("box start", {"private": True}),
        ("find", {}),
        ("daily", {}),
        ("puzzle", {}),
        ("arena start", {}),
        ("rumble start", {}),
        ("tournament start", {"game": "kite"}),
    ]:
        assert SUSPENDED in private(await server.slash(pest, command, **options))
    assert SUSPENDED in private(await server.press(pest, "Fight", (await server.slash(pest, "career")).response))
    assert private(await server.slash(other, "box start", opponent=pest)) == UNAVAILABLE


async def test_a_suspended_player_can_join_nothing(server):
    pest, other = server.players[:2]
    await server.beat(pest, other)
    await moderate(server, "Suspend", "For a day")
    assert SUSPENDED in private(await server.press(pest, "Rematch"))
    for command in ("kite start", "arena start", "rumble start", "tournament start", "find"):
        channel, options = server.guild.create_text_channel("more"), {"game": "kite"} if "tour" in command else {}
        await server.slash(other, command, channel, **options)
        pressed = await server.press(pest, "Play" if command == "find" else "Join", server.board(channel))
        assert SUSPENDED in private(pressed)


async def test_suspending_takes_a_player_out_of_whatever_has_yet_to_begin(server):
    pest, other = server.players[:2]
    await server.slash(other, "tournament start", game="kite")
    await server.press(pest, "Join")
    await server.slash(pest, "arena start")
    await server.slash(pest, "find")
    await server.slash(pest, "box start", opponent=other)
    await moderate(server, "Suspend", "For a day")
    assert server.sql("SELECT * FROM offers") == server.sql("SELECT * FROM live") == []
    assert server.sql("SELECT user_id FROM entrants") == [(other.id,)]
    assert server.sql("SELECT paused FROM arena_players") == [(1,)]


async def test_the_player_is_told_by_dm_and_can_still_play_in_another_server(server):
    await moderate(server, "Suspend", "For a week")
    assert SUSPENDED in server.players[0].user.dm_channel.last_message.content
    elsewhere = server.env.create_guild()
    await server.slash(elsewhere.add_member(server.players[0].user), "box start", elsewhere.create_text_channel("far"))
    assert len(server.sql("SELECT * FROM live")) == 1


@pytest.mark.parametrize(("label", "days"), [("For a day", 1), ("For a week", 7)])
async def test_a_suspension_ends_on_time_and_is_then_deleted(server, label, days):
    await moderate(server, "Suspend", label)
    await server.jump(days * 86_400 - 60)
    assert SUSPENDED in private(await server.slash(server.players[0], "find"))
    await server.restart(60)
    assert "Your offer is open" in private(await server.slash(server.players[0], "find"))
    assert server.sql("SELECT * FROM suspensions") == []


async def test_lifting_lets_the_player_play_again(server):
    await moderate(server, "Suspend", "Until lifted", "Lift")
    assert "Your offer is open" in private(await server.slash(server.players[0], "find"))


@pytest.mark.parametrize("action", ["suspend", "lift", "log"])
async def test_only_a_manager_suspends_or_reads_the_log(server, action):
    button = ids.Moderate(server.players[0].id, 0, action, 0)
    assert "Manage Server" in await press_copy(server, server.players[1], button)


async def test_the_log_says_who_did_what_and_when_newest_first(server):
    pest, other = server.players[:2]
    await server.beat(pest, other)
    await server.duel("box")
    await server.slash(server.moderator, "match cancel")
    steps = "Void", "Restore", "Leave out", "Put back", "Suspend", "For a day", "Lift", "Moderation log"
    panel = await moderate(server, *steps)
    first = words(panel.message)
    await server.press(server.moderator, "Next", panel)
    assert first.split("**")[1::2] + words(panel.message).split("**")[1::2] == [
        "Suspension lifted",
        "Suspended for a day",
        "Back in the standings",
        "Left out of the standings",
        "Match restored",
        "Match voided",
        "Match cancelled",
    ]
    assert first.count(f"<@{pest.id}>\n-# By <@{server.moderator.id}> · <t:") == 6


async def test_stopping_an_event_is_logged_unless_its_host_does_it(server):
    host = server.players[0]
    for canceller in (host, server.moderator):
        for event in ("tournament", "arena"):
            await server.slash(host, f"{event} start", game="kite")
            await server.press(canceller, "Call", (await server.slash(canceller, f"{event} cancel")).response)
    logged = server.sql("SELECT moderator_id, action, user_id FROM moderation_log ORDER BY number")
    assert logged == [(server.moderator.id, action, host.id) for action in ("cancel-tournament", "stop-arena")]


async def test_a_suspended_host_cannot_start_their_tournament(server):
    await server.slash(server.players[0], "tournament start", game="kite")
    await moderate(server, "Suspend", "For a day")
    assert SUSPENDED in private(await server.press(server.players[0], "Start"))


async def test_calling_off_a_rumbles_sign_up_is_logged_unless_its_host_does_it(server):
    for canceller in (server.players[0], server.moderator):
        await server.slash(server.players[0], "rumble start", at="in 30 minutes")
        await server.press(canceller, "Call it off")
    assert server.sql("SELECT moderator_id, action FROM moderation_log") == [(server.moderator.id, "cancel")]


async def test_a_suspended_player_cannot_cheer(server):
    await server.duel("box", server.players[1:3])
    choices = (await server.press(server.players[0], "Cheer")).response
    await moderate(server, "Suspend", "For a day")
    assert SUSPENDED in private(await server.press(server.players[0], "Player2", choices))
    assert SUSPENDED in private(await server.press(server.players[0], "Cheer"))


async def test_a_suspended_player_cannot_finish_the_daily_and_so_reach_its_board(server):
    pest = server.players[0]
    shown = await play_daily(server, pest, "1111")
    await moderate(server, "Suspend", "For a day")
    await answer(server, pest, shown)
    assert server.sql("SELECT marks FROM daily_attempts") == [("1111",)]


@pytest.mark.parametrize("button", [ids.Daily(""), ids.ShareDaily("2026-06-15"), ids.Puzzle("", 0), ids.Retry(1, 0)])
async def test_a_suspended_player_is_refused_the_buttons_of_the_daily_and_of_puzzles(server, button):
    await moderate(server, "Suspend", "For a day")
    assert SUSPENDED in await press_copy(server, server.players[0], button)


async def test_a_suspended_player_cannot_share_a_career_win(server):
    await moderate(server, "Suspend", "For a day")
    assert SUSPENDED in await press_copy(server, server.players[0], ids.ShareWin("tom"))
