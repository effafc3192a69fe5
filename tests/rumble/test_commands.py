"""The Rumble through its cogs, from sign-up to what follows the podium."""

import json
import re
from datetime import timedelta

import pytest

from bot.career import items
from bot.client import now
from bot.games.engine.record import Record
from bot.model.wrestler import Item
from bot.table import turns
from bot.ui import ids
from data.matches import crowds
from data.wrestlers import honours, lockers
from tests.cogs.test_access import only_match, press_copy
from tests.support.server import labels, private, words

MOVES = ["Sleeper Hold d4+", "Body Slam d12", "Elbow d8+", "Chop d4"]


async def rumble(server, count=3, **options):
    """The ring is in seat order. Every check hits, and a Slam deals 12."""
    server.load_dice(*range(90, 90 - count, -1), then=[12])
    await server.table("rumble", count, **options)
    return server.players[:count]


async def play_round(server, players, *moves):
    return [await server.press(player, move) for player, move in zip(players, moves, strict=True)]


async def reach_the_final(server, players):
    """Everyone's Slam is reversed twice, so all fall and the first two stay, with 10 points each."""
    for _ in range(2):
        await play_round(server, players, *["Body Slam"] * len(players))


async def finish(server, players):
    """The first player wins."""
    await reach_the_final(server, players)
    server.load_dice(1, 12, 99)
    await play_round(server, players[:2], "Body Slam", "Chop")


def stored(server):
    return json.loads(server.sql("SELECT doc FROM live")[0][0])


async def cheer(server, fan, name):
    return await server.press(fan, name, (await server.press(fan, "Cheer")).response)


async def test_the_rules_are_five_lines(server):
    answer = (await server.slash(server.players[0], "rumble rules")).response
    assert len(answer.embeds[0].description.splitlines()) == 5


async def test_play_offers_it(server):
    host = server.players[0]
    menu = (await server.slash(host, "play")).response
    await server.press(host, "Start a Rumble", (await server.press(host, "🔔 Rumble", menu)).response)
    assert labels(server.board())[:3] == ["Join", "Leave", "Start"]


async def test_two_cannot_start_it(server):
    await server.slash(server.players[0], "rumble start", computers=1)
    assert "needs 3 to 30 players, not 2" in private(await server.press(server.players[0], "Start"))


async def test_a_tap_is_answered_in_private_with_both_neighbours_and_counted_on_the_board(server):
    players = await rumble(server)
    server.load_dice(then=[1])
    await play_round(server, players, "Chop", "Chop", "Body Slam")
    assert private(await server.press(players[0], "Elbow")).splitlines() == [
        "✅ You are `1`. Your pick: **Elbow**",
        "👊 You attack `2` **Player2** · last: Chop",
        "🛡️ You are attacked by `3` **Player3** · last: Body Slam",
    ]
    assert ("Picked: 1/3" in server.board().content, labels(server.board())) == (True, [*MOVES, "Cheer", "Details"])


async def test_the_tap_that_closes_a_round_is_told_of_that_round_and_not_the_next(server):
    players = await rumble(server)
    server.load_dice(then=[1])
    *_, last = await play_round(server, players, "Chop", "Chop", "Body Slam")
    assert private(last).splitlines()[1:] == ["👊 You attack `1` **Player1**", "🛡️ You are attacked by `2` **Player2**"]


async def test_a_players_earlier_answer_is_deleted(server):
    players = await rumble(server)
    await play_round(server, players, *["Body Slam"] * 3)
    await server.press(players[0], "Chop")
    assert (
        sum("Your pick" in message.content for message in server.env.backend.messages[server.channel.id].values()) == 3
    )


async def test_a_pick_survives_a_restart_and_nobody_rests_because_of_it(server):
    ann, *_ = await rumble(server)
    await server.press(ann, "Elbow")
    await server.restart(after_seconds=600)
    await server.jump(10)
    assert "Your pick: **Elbow**" in private(await server.press(ann, "Chop"))
    assert "rest" not in stored(server)["play"]


@pytest.mark.parametrize(("options", "rests"), [({}, 2), ({"seconds": 60}, 0)])
async def test_a_round_lasts_thirty_seconds_unless_lengthened_and_pings_nobody(server, options, rests):
    ann, ben, cat = await rumble(server, **options)
    await server.press(ann, "Body Slam")
    await server.jump(14, times=2)
    await server.jump(2)
    assert (stored(server)["play"].count("rest"), server.pings()) == (rests, [[ben.id, cat.id]])


async def test_a_strangers_move_is_refused(server):
    await rumble(server)
    assert "not playing" in private(await server.press(server.moderator, "Chop"))


async def test_leaving_asks_first_and_shows_a_white_flag(server):
    ann, *_ = await rumble(server)
    question = await server.slash(ann, "match resign")
    assert "Leave this Rumble?" in private(question)
    await server.press(ann, "Resign", question.response)
    assert ("**Player1** 20/20 🏳️" in words(server.board()), "Picked: 0/2" in server.board().content) == (True, True)


async def test_a_forgotten_wrestler_loses_their_name_and_the_round_closes_without_them(server):
    ann, ben, cat = await rumble(server)
    await play_round(server, [ben, cat], "Body Slam", "Body Slam")
    await server.forget(ann)
    assert ("Player1" in words(server.board()), "Round 2" in words(server.board())) == (False, True)


async def test_the_final_is_on_the_same_board_with_odds_and_the_last_eliminations(server):
    players = await rumble(server)
    board = server.board().id
    await reach_the_final(server, players)
    said = words(server.board())
    assert (server.board().id, "Rumble · Final" in said, len(re.findall(r"10/30 · \d+%", said))) == (board, True, 2)
    assert "Out: **Player3** (by Player1)" in said


async def test_the_end_has_places_and_a_record_that_replays(server):
    await finish(server, await rumble(server, 4))
    said = words(server.board())
    assert ("**Player1** wins the Rumble!" in said, "🥇🔴 **Player1**\xa0👊2" in said, "`4.`\xa0Player4" in said) == (
        True,
    ) * 3
    assert labels(server.board()) == ["Rematch", "Review", "Record", "Details"]
    assert Record.from_json(await server.record() | {"seed": None}).replay().winners() == (0,)


@pytest.mark.parametrize("people", [3, 4])
async def test_a_win_is_unrated_and_with_four_people_earns_a_trophy_and_a_prize(server, people):
    players = await rumble(server, people)
    await finish(server, players)
    assert ("Won 1 Rumble" in await server.profile(players[0]), server.sql("SELECT * FROM standings")) == (
        people == 4,
        [],
    )
    assert "Rumble" not in await server.profile(players[1])
    prizes = items.earned(await server.bot.db.read(honours.of, players[0].id))
    assert prizes == [Item("epithet", "survivor")] * (people == 4)


async def test_a_player_wrestles_in_their_own_outfit(server):
    await server.bot.db.write(lockers.wear, server.players[1].id, Item("mask", "tiger"))
    await rumble(server)
    assert [seat.get("outfit", {}).get("mask") for seat in stored(server)["seats"]] == [None, "tiger", None]


async def test_review_has_the_readers_rounds_and_keeps_the_final_behind_a_button(server):
    players = await rumble(server)
    await finish(server, players)
    said = private(rounds := await server.press(players[2], "Review"))
    assert "place 3 of 3" in said and "Attacks reversed: 2 of 2" in said and "% → 100%" not in said
    assert "% → 100%" in private(await server.press(players[2], "Final", rounds.response))


async def test_a_second_rematch_joins_the_first(server):
    ann, ben, _ = players = await rumble(server, seconds=60)
    await finish(server, players)
    podium = server.board()
    for player in (ben, ann):
        await server.press(player, "Rematch", podium)
    assert ([seat["user_id"] for seat in stored(server)["seats"]], stored(server)["turn_seconds"]) == (
        [ben.id, ann.id],
        60,
    )


async def test_a_second_rematch_joins_the_first_in_its_thread_when_the_channel_is_taken(server):
    players = await rumble(server)
    await finish(server, players)
    podium = server.board()
    await server.duel("box", server.players[3:5])
    for player in players:
        await server.press(player, "Rematch", podium)
    [thread] = server.channel.threads
    assert "3 players" in words(server.board(thread))


async def test_a_cheer_shows_on_the_board_and_the_end_names_who_called_it(server):
    players = await rumble(server)
    await cheer(server, server.moderator, "Player1")
    await cheer(server, server.players[4], "Player2")
    assert "**Player1** 20/20 📣1" in words(server.board())
    await finish(server, players)
    assert server.board().content.endswith(f"Called it first: <@{server.moderator.id}>")


@pytest.mark.parametrize("ended", [False, True])
async def test_a_cheer_is_exported_and_forgotten(server, ended):
    players, fan = await rumble(server), server.moderator
    await cheer(server, fan, "Player2")
    if ended:
        await finish(server, players)
    export = json.loads(await server.download(await server.slash(fan, "privacy export")))
    assert [each["seat"] for each in export["cheers"] + export["cheers_in_live_matches"]] == [1]
    await server.forget(fan)
    [(doc,)] = server.sql("SELECT doc FROM live UNION ALL SELECT doc FROM matches")
    assert (str(fan.id) in doc, server.sql("SELECT * FROM cheers")) == (False, [])


async def test_a_title_match_takes_cheers_and_an_ordinary_one_does_not(server):
    ann, ben = server.players[:2]
    await server.duel("box")
    assert "Title match" in words(server.board())
    await cheer(server, server.moderator, "Player1")
    await server.resign(ben)
    assert "📣1" in words(server.board())
    await server.slash(ann, "box start", computer="easy")
    assert "Cheer" not in labels(server.board())


async def test_a_tournaments_final_takes_cheers_and_its_semi_final_does_not(server):
    await server.slash(server.players[0], "tournament start", game="boxing")
    sheet = server.board()
    for player in server.players[1:3]:
        await server.press(player, "Join", sheet)
    await server.press(server.players[0], "Start", sheet)
    hall, offered = server.bot.hall, []
    for _ in ("semi-final", "final"):
        (match,) = map(hall.cached, hall.clocks)
        offered.append(match._replace(title=None).takes_cheers)
        (thread,) = (thread for thread in server.channel.threads if thread.id == match.table)
        await server.resign(server.to_act(thread), thread)
    assert offered == [False, True]


async def test_a_timed_rumble_leaves_its_channel_free_and_starts_by_itself_after_a_restart(server):
    await server.slash(server.players[0], "rumble start", computers=2, at="in 30 minutes")
    await server.restart()
    await server.jump(1500)
    assert server.sql("SELECT phase, channel_id < 0 FROM live") == [("lobby", True)]
    await server.jump(300)
    assert (server.sql("SELECT phase, channel_id FROM live"), labels(server.board())[:4]) == (
        [("playing", server.channel.id)],
        MOVES,
    )


async def test_a_timed_rumble_is_played_even_if_another_match_has_its_channel(server):
    host = server.players[2]
    await server.slash(host, "rumble start", computers=2, at="in 30 minutes")
    sheet = server.board()
    await server.duel("box")
    await server.press(host, "Start", sheet)
    board = next(each for each in server.channel.history() if each.id == sheet.id)
    assert "Your pick" in private(await server.press(host, "Chop", board))


async def test_a_role_is_pinged_once_and_only_by_a_manager(server):
    role = server.guild.create_role("Wrestlers", mentionable=True)
    assert "Manage Server" in private(await server.slash(server.players[0], "rumble start", role=role))
    await server.slash(server.moderator, "rumble start", role=role)
    await server.slash(server.moderator, "match show")
    bodies = [
        request.json.get("data", request.json)
        for request in server.env.http_requests
        if request.json and request.method == "POST"
    ]
    assert [roles for body in bodies if (roles := (body or {}).get("allowed_mentions", {}).get("roles"))] == [[role.id]]


async def test_it_can_be_the_weekly_night(server):
    night = server.env.now() + timedelta(hours=1)
    answer = await server.slash(
        server.moderator, "arena schedule", day=f"{night:%A}", time=f"{night:%H:%M}", game="rumble"
    )
    assert "**The Rumble** is every" in private(answer)
    await server.jump(3000)
    await server.env.advance_time(31)
    for player in server.players[:3]:
        await server.press(player, "Join")
    await server.jump(stored(server)["sign_up"]["starts_at"] - now())
    assert (
        labels(server.board())[:4],
        server.sql("SELECT count(*) FROM live"),
        server.sql("SELECT * FROM arenas"),
    ) == (MOVES, [(1,)], [])


async def test_a_tap_after_the_clock_closed_its_round_is_told_so(server):
    ann, ben, _ = await rumble(server)
    await server.press(ann, "Body Slam")
    async with server.bot.hall.hold(server.channel.id) as table:  # as the clock does, before the board is redrawn
        await server.bot.hall.commit(table, turns.time_out(table.match))
    assert ("That round had closed" in private(await server.press(ben, "Chop")), "picks" in stored(server)) == (
        True,
        False,
    )


async def test_it_counts_in_the_last_thirty_days(server):
    await finish(server, await rumble(server))
    glance = private(await server.slash(server.moderator, "settings"))
    assert ("1 match · 3 players" in glance, "Rumble\xa01" in glance) == (True, True)


async def test_a_match_that_release_one_stored_as_cancelled_is_no_trophy(server):
    await server.duel("box")
    await server.slash(server.moderator, "match cancel")
    await server.bot.db.write(lambda db: db.execute("UPDATE seats SET counted = 1").rowcount)  # as it was migrated
    assert await server.bot.db.read(crowds.trophies, server.players[0].id) == 0


async def test_its_buttons_do_nothing_to_another_games_lobby(server):
    await server.slash(server.players[0], "box start")
    await press_copy(server, server.players[0], ids.RumbleSignUp(only_match(server), 1, "fill"))
    assert len(stored(server)["seats"]) == 1
