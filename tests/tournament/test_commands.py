import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.client import now
from bot.tournament import runner
from bot.tournament.service import TournamentService
from tests.support.server import labels, private, words


def bracket(server, channel=None):
    history = (channel or server.channel).history()
    return next(m for m in reversed(history) if m.embeds and m.embeds[0].title.startswith("Tournament"))


def live(server):
    """The threads with a match in play."""
    return [
        thread for thread in server.channel.threads if server.sql("SELECT 1 FROM live WHERE channel_id = ?", thread.id)
    ]


async def begin(server, count, channel=None, game="boxing", **options):
    await server.slash(server.players[0], "tournament start", channel, game=game, **options)
    for player in server.players[1:count]:
        await server.press(player, "Join", bracket(server, channel))
    await server.press(server.players[0], "Start", bracket(server, channel))


async def test_five_players_run_to_the_end_across_a_restart(server):
    await server.beat(server.players[4], server.players[0])
    await begin(server, 5)
    assert "Player5 (1) has a bye" in words(bracket(server))
    assert "Player4 (4) v Player1 (5)" in words(bracket(server))
    assert len(live(server)) == 2
    await server.finish(live(server)[0])
    await server.move(live(server)[0])
    await server.restart()
    while threads := live(server):
        await server.finish(threads[0])
    assert len(server.channel.threads) == 4
    assert words(bracket(server)).count(" beat ") == 4
    champion = next(
        player for player in server.players if f"**{player.name}** is the champion" in bracket(server).content
    )
    assert "Won 1 Boxing tournament" in words((await server.slash(champion, "profile")).response)
    assert sum("is the champion! https" in message.content for message in server.channel.history()) == 1


async def test_without_threads_each_match_waits_until_the_channel_is_free(server):
    denied = {server.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = server.guild.create_text_channel("plain", overwrites=denied)
    await server.duel("kite", channel=channel)
    await begin(server, 4, channel)
    assert "🎲" not in words(bracket(server, channel))
    assert "starts when this one ends: https://" in bracket(server, channel).content
    await server.resign(server.players[0], channel)
    for _ in range(3):
        assert words(bracket(server, channel)).count("🎲") == 1
        await server.finish(channel)
    assert "is the champion" in bracket(server, channel).content


async def test_a_moderator_who_cancels_a_match_sends_a_player_through(server):
    await begin(server, 4)
    question = (await server.slash(server.moderator, "match cancel", live(server)[0])).response
    await server.press(server.moderator, "Player1 goes through", question)
    assert "**Player1 (1)** goes past Player4" in words(bracket(server))


async def test_a_player_who_never_moves_loses(server):
    server.load_dice(90, 5, then=[99])
    await begin(server, 3)
    [thread] = live(server)
    for _ in range(2):
        await server.miss_turn()
        await server.move(thread)
    server.load_dice(90, 5, then=[99])
    await server.miss_turn()
    assert "**Player3 (3)** beat Player2" in words(bracket(server))


async def test_there_is_no_champion_if_neither_finalist_moves(server):
    await begin(server, 3)
    server.load_dice(90, 5, then=[99])
    await server.resign(server.players[1], live(server)[0])
    await server.miss_turn(times=5)
    assert "there is no champion" in bracket(server).content
    assert "Player1 (1) and Player3 (3) are both out" in words(bracket(server))


async def test_show_says_when_there_is_no_tournament(server):
    host = server.players[0]
    assert "no tournament" in private(await server.slash(host, "tournament show"))


async def test_a_second_tournament_in_a_channel_is_refused_with_a_link(server):
    host, guest = server.players[:2]
    await server.slash(host, "tournament start", game="kite", rules="house")
    assert str(bracket(server).id) in private(await server.slash(guest, "tournament start", game="boxing"))


@pytest.mark.parametrize(
    ("player", "button", "reason"),
    [(0, "Join", "already"), (1, "Leave", "haven't"), (0, "Start", "at least 3"), (1, "Start", "host")],
)
async def test_the_sheet_says_why_it_refuses_a_button(server, player, button, reason):
    await server.slash(server.players[0], "tournament start", game="kite", rules="house")
    assert reason in private(await server.press(server.players[player], button))


async def test_sign_up_survives_a_restart(server):
    host, guest = server.players[:2]
    await server.slash(host, "tournament start", game="kite", rules="house")
    await server.slash(guest, "tournament show")
    await server.restart()
    await server.press(guest, "Join")
    assert "Signed up: 2" in words(bracket(server))


async def test_sign_up_fills_at_32(server):
    host, guest = server.players[:2]
    await server.slash(host, "tournament start", game="kite", rules="house")
    for number in range(31):
        await server.press(server.member(f"{number:_>32}"), "Join")
    assert "full" in private(await server.press(guest, "Join"))
    await server.press(host, "Leave")
    assert "Signed up: 31" in words(bracket(server))


async def test_an_idle_sign_up_closes(server):
    await server.slash(server.players[0], "tournament start", game="kite")
    await server.restart(after_seconds=3601)
    assert "called off: nobody joined or started it for an hour" in words(bracket(server))
    assert labels(bracket(server)) == []


async def test_show_in_a_thread_answers_in_private(server):
    await begin(server, 4)
    assert "Semi-finals" in private(await server.slash(server.players[1], "tournament show", live(server)[0]))


async def test_another_player_cannot_cancel(server):
    await begin(server, 3)
    assert "host" in private(await server.slash(server.players[1], "tournament cancel"))


async def test_cancelling_ends_the_matches_in_play_and_keeps_the_results(server):
    await begin(server, 4)
    thread = live(server)[0]
    await server.resign(server.players[2], live(server)[1])
    question = (await server.slash(server.players[0], "tournament cancel", thread)).response
    assert [each.id for each in live(server)] == [thread.id]
    await server.press(server.players[0], "Call it off", question)
    assert live(server) == []
    assert "called off" in words(bracket(server))
    assert "**Player2 (2)** beat Player3" in words(bracket(server))
    assert "cancelled" in server.board(thread).content
    assert "already over" in private(await server.slash(server.players[0], "tournament cancel"))


async def test_a_forgotten_player_gives_a_walkover(server):
    await begin(server, 3)
    await server.forget(server.players[0])
    await server.resign(server.players[1], live(server)[0])
    assert "**Player3** is the champion" in bracket(server).content
    assert "Player1" not in words(bracket(server))


async def test_an_unreadable_time_gets_an_example(server):
    host = server.players[0]
    assert "Try `20:00`" in private(await server.slash(host, "tournament start", game="boxing", at="teatime"))


async def test_a_tournament_starts_at_its_time_in_the_servers_zone_across_a_restart(server):
    host = server.players[0]
    await server.slash(server.moderator, "settings", timezone="Europe/Berlin")
    await server.slash(host, "tournament start", game="boxing", at="4am")
    assert f"starts on <t:{round(now()) + 3 * 3600}:F>" in bracket(server).content
    for player in server.players[1:3]:
        await server.press(player, "Join")
    await server.restart(after_seconds=3 * 3600 - 40)
    assert "Join" in labels(bracket(server))
    await server.env.advance_time(75)
    assert len(live(server)) == 1


async def test_in_a_tournament_of_series_only_a_whole_series_sends_a_player_through(server):
    server.load_dice(90, 5, 90, 5, 90, 5, 90, 5)
    await begin(server, 3, series="3")
    [thread] = live(server)
    for _ in range(3):
        assert not server.sql("SELECT * FROM matches")
        server.load_dice(1, 6, 1, 6, 1, 6, 1, 6, 90, 5)
        await server.press(server.players[1], "Punch", server.board(thread))
        if "Next game" in labels(server.board(thread)):
            await server.press(server.players[2], "Next game", server.board(thread))
    assert "**Player2 (2)** beat Player3 (3)" in words(bracket(server))
    assert "to 3 · stake 1" in words(server.board(live(server)[0]))


@pytest.mark.parametrize(
    ("entrants", "away", "reason"), [(2, 1800, "needs 3 players, and had 2"), (3, 2 * 3600, "I was offline")]
)
async def test_a_timed_tournament_that_is_called_off_says_why(server, entrants, away, reason):
    await server.slash(server.players[0], "tournament start", game="kite", at="in 30 minutes")
    for player in server.players[1:entrants]:
        await server.press(player, "Join")
    await server.restart(after_seconds=away)
    assert "called off" in bracket(server).content and reason in bracket(server).content


async def test_a_thread_that_lands_just_after_a_restart_is_used_and_not_made_again(server, monkeypatch):
    async def cut_short(*_arguments):
        return None

    with monkeypatch.context() as patch:
        patch.setattr(server.bot.sender, "open_thread", cut_short)
        patch.setattr(TournamentService, "begin", cut_short)
        await begin(server, 3)

    async def lands_meanwhile(_seconds):
        channel = server.bot.get_channel(server.channel.id)
        await channel.create_thread(name="Semi-finals: seed 2 v seed 3", type=discord.ChannelType.public_thread)
        landed.extend(thread.id for thread in server.channel.threads)

    landed = []
    monkeypatch.setattr(runner, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": lands_meanwhile}))
    await server.restart()
    await server.env.advance_time(5)
    assert [thread.id for thread in server.channel.threads] == [thread.id for thread in live(server)] == landed


async def test_rematch_on_a_tournaments_board_waits_until_the_tournament_is_over(server):
    await begin(server, 4)
    await server.finish(thread := live(server)[0])
    player = next(each for each in server.players if each.name in words(server.board(thread)))
    answer = await server.press(player, "Rematch", server.board(thread))
    assert server.sql("SELECT phase FROM live") == [("playing",)]
    assert "once the tournament is over" in private(answer)


async def test_rematch_on_a_tournaments_board_works_after_the_tournament(server):
    await begin(server, 3)
    while threads := live(server):
        await server.finish(final := threads[0])
    await server.press(server.players[0], "Rematch", server.board(final))
    assert server.sql("SELECT phase FROM live") == [("lobby",)]
