"""Results are just, and the words about them are true."""

import pytest

from bot.games.engine.record import Record
from data.standings import seasons, standings
from tests.support.server import labels, private, words
from tests.tournament.test_commands import begin, bracket, live

MISS = 99


def tallies(server):
    rows = server.sql(
        "SELECT name, wins, losses FROM standings JOIN names USING (user_id) WHERE period = 'all' AND game = ''"
    )
    return {name: (wins, losses) for name, wins, losses in rows if wins + losses}


async def test_the_last_flyer_wins_at_the_first_resignation(server):
    server.load_dice(90, 50, 10, 1, 5)
    await server.table("kite", 3)
    await server.move()
    await server.resign(server.players[1])
    assert server.board().content.startswith("🏆 **Player3** wins!")
    assert tallies(server) == {"Player1": (0, 1), "Player2": (0, 1), "Player3": (1, 0)}
    record = Record.from_json(await server.record() | {"seed": None})
    assert record.replay().position.winners(record.resigned) == (2,)


async def test_a_resigned_seat_that_finishes_first_counts_only_against_its_resigner(server):
    server.load_dice(90, 50, 10, 2, 10, 2, 1, 2, 1, 2, 10, 2, 1, 2, 1, 2, 10)
    await server.table("kite", 3, rules="house")
    await server.resign(server.players[0])
    await server.finish()
    assert "so nobody wins. This counts only against **Player1**.\n" in server.board().content
    assert tallies(server) == {"Player1": (0, 1)}
    rated = server.sql("SELECT rated, mu FROM standings WHERE period = 'all' AND game = '' ORDER BY user_id")
    assert [(count, (mu > 1000) - (mu < 1000)) for count, mu in rated] == [(1, -1), (0, 0), (0, 0)]
    assert "No result against" in private(await server.slash(server.players[1], "history"))
    before = sorted(server.sql("SELECT * FROM standings"))
    await server.bot.db.write(standings.rebuild, server.guild.id)
    assert sorted(server.sql("SELECT * FROM standings")) == before


async def test_someone_who_never_clicks_wins_nothing(server):
    server.load_dice(90, 5, 2, 5, 1, 5)
    await server.duel("kite")
    await server.miss_turn()
    await server.press(server.players[1], "Catch")
    assert "someone who never made a move" in server.board().content
    assert tallies(server) == {}
    assert server.sql("SELECT * FROM belts") == []


async def test_resigning_to_someone_who_never_clicks_gives_them_nothing(server):
    server.load_dice(90, 5, then=[MISS])
    await server.duel("box")
    await server.miss_turn()
    await server.resign(server.players[1])
    assert server.board().content.startswith("Nobody wins without making a move. This counts only against **Player2**.")
    assert tallies(server) == {"Player2": (0, 1)}


async def test_a_top_seed_who_never_clicks_does_not_go_through(server):
    server.load_dice(90, 5, 2, 5, 1, 5)
    await begin(server, 3, game="kite")
    [thread] = live(server)
    await server.miss_turn()
    await server.press(server.players[2], "Catch", server.board(thread))
    assert "**Player3 (3)** goes past Player2 (2)" in words(bracket(server))


async def test_cancelling_a_final_asks_what_follows_and_can_replay_it(server):
    await begin(server, 3)
    await server.resign(server.players[2], live(server)[0])
    [final] = live(server)
    first = server.sql("SELECT match_id FROM live")
    assert "Manage Messages" in private(await server.slash(server.players[0], "match cancel", final))
    question = (await server.slash(server.moderator, "match cancel", final)).response
    assert labels(question.message) == ["Play it again", "Player1 goes through", "Player2 goes through", "Never mind"]
    assert server.sql("SELECT match_id FROM live") == first
    await server.press(server.moderator, "Play it again", question)
    assert server.sql("SELECT match_id FROM live") not in ([], first)
    assert [thread.id for thread in live(server)] == [final.id]
    assert "champion" not in bracket(server).content
    question = (await server.slash(server.moderator, "match cancel", final)).response
    await server.press(server.moderator, "Player2 goes through", question)
    assert "**Player2** is the champion" in bracket(server).content


async def test_a_belt_is_at_stake_exactly_where_the_board_says_so(server):
    first, second, third, fourth = server.players[:4]
    other = server.guild.create_text_channel("other")
    server.load_dice(90, 5, 90, 5)
    await server.duel("box", (first, second))
    await server.duel("box", (third, fourth), other)
    assert ["Title match" in words(server.board(channel)) for channel in (server.channel, other)] == [True, False]
    await server.restart()
    server.load_dice(then=[1, 6])
    await server.press(third, "Punch", server.board(other))
    assert "👑" not in words(server.board(other))
    assert server.sql("SELECT * FROM belts") == []
    await server.press(first, "Punch")
    assert "Player1 is the new champion" in server.board().content
    assert server.sql("SELECT user_id FROM belts") == [(first.id,)]


async def test_two_people_who_both_lost_have_played_each_other(server):
    server.load_dice(10, 50, 90, 2, 1, 1, 5, 1, 5)
    await server.table("kite", 3)
    await server.finish()
    shown = await server.profile(server.players[0], player=server.players[1])
    assert "In 1 match, you have won 0 and they have won 0." in shown


async def test_a_sixth_match_says_that_it_is_unrated_until_a_reset(server):
    said = []
    for _ in range(6):
        await server.knock_out(*server.players[:2])
        said.append("Unrated: the same players get 5 rated matches a day." in server.board().content)
    assert said == [False] * 5 + [True]
    await server.bot.db.write(seasons.end, server.guild.id, 0)
    await server.knock_out(*server.players[:2])
    assert "Unrated" not in server.board().content
    assert server.sql("SELECT DISTINCT rated FROM standings WHERE period = 'all/2'") == [(1,)]


async def test_a_reset_keeps_what_it_did_not_ask_about_and_profiles_agree(server):
    await begin(server, 3)
    await server.resign(server.players[2], live(server)[0])
    await server.resign(server.players[1], live(server)[0])
    server.load_dice(90, 5)
    await server.slash(server.players[1], "box start", computer="easy")
    await server.resign(server.players[1])
    for change in (lambda db, guild: seasons.end(db, guild, 0), standings.rebuild):
        await server.bot.db.write(change, server.guild.id)
        assert "Against the computer: 0W 1L" in await server.profile(server.players[1])
        champion = await server.profile(server.players[0])
        assert "this season.\n🏆 Won 1 Boxing tournament" in champion
        assert "yet" not in champion


async def test_whoever_asks_for_a_rematch_is_its_host(server):
    first, second = server.players[:2]
    await server.beat(first, second)
    await server.press(second, "Rematch")
    await server.restart()
    assert "Only the host" in private(await server.slash(first, "match cancel"))
    await server.slash(second, "match cancel")
    assert server.sql("SELECT * FROM live") == []


async def test_another_entrant_takes_over_from_a_forgotten_host(server):
    await server.slash(server.players[0], "tournament start", game="boxing")
    for player in server.players[1:4]:
        await server.press(player, "Join")
    await server.forget(server.players[0])
    assert f"{server.players[1].mention} is the host" in bracket(server).content
    assert "Signed up: 3" in words(bracket(server))
    assert "host" in private(await server.press(server.players[2], "Start"))
    await server.press(server.players[1], "Start")
    assert len(live(server)) == 1


async def test_a_one_on_one_that_leaves_the_belt_vacant_says_why(server):
    champion, rival, third = server.players[:3]
    await server.knock_out(champion, third)
    await server.duel("box", (champion, rival))
    await server.resign(champion)
    await server.knock_out(champion, rival)
    assert "No belt: those who let it go must wait a week" in server.board().content


async def test_a_win_at_a_day_a_turn_says_why_it_brings_no_belt(server):
    server.load_dice(90, 5, *[1, 6] * 4)
    await server.duel("box", pace="day")
    await server.move()
    assert "No belt: a match at a day a turn is never for it." in server.board().content


async def test_a_win_by_early_resignation_shows_in_the_head_to_head_of_a_result(server):
    await server.duel("box")
    await server.resign(server.players[0])
    await server.knock_out(*server.players[:2])
    assert "Head to head: 🔴 1–1 🟦" in server.board().content


@pytest.mark.parametrize("rules", ["classic", "pro"])
async def test_a_win_by_early_resignation_shows_in_the_head_to_head_of_a_profile(server, rules):
    winner, quitter = server.players[:2]
    await server.duel("wrestle", rules=rules)
    await server.resign(quitter)
    assert "In 1 match, you have won 1 and they have won 0." in await server.profile(winner, player=quitter)


async def test_a_kite_win_without_a_roll_says_that_it_is_unrated(server):
    server.load_dice(90, 5, 1, 5)
    await server.duel("kite")
    await server.move()
    assert "Unrated: only one side had a turn." in server.board().content
