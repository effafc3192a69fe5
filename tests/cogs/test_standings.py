"""/leaderboard, belts, /profile, /history and /settings."""

import json
import re

from data.standings import standings
from tests.support.server import labels, private, words

DAY = 86_400


async def test_empty_states_say_what_to_do(server):
    for by, how in [
        ("wins", "Finish a match"),
        ("rating", "Finish a rated"),
        ("streak", "Win a"),
        ("accuracy", "Play 5"),
        ("luck", "one-on-one"),
    ]:
        assert how in await server.leaderboard(by=by, period="month")
    assert "Vacant" in await server.leaderboard(game="kite")
    assert "No results here yet" in await server.profile(server.players[0])
    assert "No finished matches" in private(await server.slash(server.players[0], "history"))


async def test_a_long_leaderboard_has_shared_places_pages_and_players_who_have_left(server):
    champion, others = server.players[0], [server.member(f"Other{number}") for number in range(12)]
    for other in others:
        await server.beat(champion, other)
    server.guild.remove_member(others[0])
    first_page = await server.leaderboard(others[-1])
    assert "🥇 **Player1** · 12W 0L" in first_page
    assert "`2.` **Other0**" in first_page
    assert "Your place\n`2.` **Other11**" in first_page
    assert "12 in a row" in await server.leaderboard(by="streak")
    assert "Moderator is not on it yet" in await server.leaderboard(server.moderator)
    await server.restart()
    await server.press(server.moderator, "Next")
    assert server.board().embeds[0].description.count("`2.`") == 3
    assert "Page 2 of 2" in words(server.board())


async def test_each_server_has_its_own_leaderboard(server):
    await server.beat(*server.players[:2])
    other = server.env.create_guild("Other")
    visitor = other.add_member(server.players[0].user)
    assert "Nobody is on" in await server.leaderboard(visitor, other.create_text_channel("games"))


async def test_each_game_has_its_own_leaderboard(server):
    await server.beat(*server.players[:2])
    assert "Nobody is on" in await server.leaderboard(game="kite")


async def test_a_new_month_starts_empty_and_all_time_stays(server):
    await server.beat(*server.players[:2])
    assert "1W 0L" in await server.leaderboard(period="month")
    await server.restart(after_seconds=32 * DAY)
    assert "Nobody is on" in await server.leaderboard(period="month")
    assert "1W 0L" in await server.leaderboard()


async def test_only_five_matches_a_day_are_rated_and_ten_settle_a_rating(server):
    first, second, third = server.players[:3]
    for winner, loser in [(first, second), (second, first)] * 3 + [(first, second), (first, third)]:
        await server.beat(winner, loser)
    assert server.sql("SELECT max(rated) FROM standings") == [(6,)]
    assert re.search(r"5W 3L · 2.9 pts · 6\d%\nRating: 10\d\d\? · provisional", await server.profile(first))
    await server.restart(after_seconds=DAY)
    for winner, loser in [(second, first)] * 3 + [(first, second)]:
        await server.beat(winner, loser)
    rated = await server.leaderboard(by="rating", game="boxing")
    assert re.search(r"🥇 \*\*Player1\*\* · \d+ · 10 rated", rated)
    assert re.search(r"🥈 \*\*Player2\*\* · 10\d\d\? · provisional", rated)


async def test_accuracy_ranks_the_better_choices_first_and_luck_the_better_dice(server):
    for loser in server.players[:2] * 5:  # a resignation from an open position is graded only for the resigner
        server.load_dice(90, 5, 1, 1, 1, 1)
        await server.duel()
        for player, move in zip(server.players, ("Body Slam", "Chop"), strict=False):
            await server.press(player, "Attack")
            await server.press(player, move)
        await server.resign(loser)
    accuracy = await server.leaderboard(by="accuracy")
    assert "🥇 **Player1** · 50.0%" in accuracy
    assert "🥈 **Player2**" in accuracy
    luck = await server.leaderboard(by="luck")
    assert "🥇 **Player2** · +" in luck
    assert "`2.` **Player1** · −" in luck


async def test_a_belt_is_won_defended_taken_and_vacated(server):
    first, second, third = server.players[:3]
    server.load_dice(90, 5, *[1, 6] * 4)
    await server.duel("box")
    assert "Title match for the vacant belt" in words(server.board())
    await server.press(first, "Punch")
    assert "Player1 is the new champion" in words(server.board())
    await server.beat(second, third)
    assert "👑" not in words(server.board())
    server.load_dice(5, 90, *[1, 6] * 4)
    await server.duel("box", (third, first))
    assert "🟦 defends" in words(server.board())
    await server.press(first, "Punch")
    assert "🥊 Boxing: **Player1** · 1 defence" in await server.leaderboard()
    assert "Boxing champion" in await server.profile(first)
    await server.beat(second, first)
    await server.restart(after_seconds=29 * DAY)
    assert "🥊 Boxing: **Player2** · 0 defences" in await server.leaderboard(game="boxing")
    await server.restart(after_seconds=DAY + 1)
    assert "Vacant" in await server.leaderboard(game="boxing")
    await server.beat(second, third)
    assert "🥊 Boxing: **Player2** · 0 defences" in await server.leaderboard(game="boxing")


async def play_five_matches(server):
    first, second, third = server.players[:3]
    for winner, loser, game in [(first, second, "box")] * 3 + [(second, first, "kite"), (first, third, "kite")]:
        await server.beat(winner, loser, game)
    return first, second, third


async def test_a_profile_opens_with_a_few_lines_and_the_results_against_its_reader(server):
    first, second, third = await play_five_matches(server)
    shown = (await server.slash(second, "profile", player=first)).response
    assert len(shown.embeds[0].description.splitlines()) <= 7
    assert [field.name for field in shown.embeds[0].fields] == ["Head to head"]
    assert "In 4 matches, you have won 1 and they have won 3." in words(shown)
    assert "haven't played each other" in await server.profile(second, player=third)


async def test_a_profiles_statistics_are_private_with_a_page_for_each_game(server):
    first, second, _ = await play_five_matches(server)
    await server.slash(second, "profile", player=first)
    statistics = await server.press(second, "Statistics")
    assert "**Player1**\n4W 1L · 2.8 pts · 80%" in private(statistics)
    await server.press(second, "🥊", statistics.response)
    assert "🥊 Boxing\n**Player1**\n3W 0L" in words(statistics.response.message)


async def test_a_personal_profile_has_a_page_for_each_game(server):
    player = server.players[0]
    await server.slash(player, "mongoose-and-cobra start", private=True)
    await server.resign(player)
    await server.slash(player, "profile")
    shown = (await server.press(player, "Personal profile")).response
    assert "Mongoose" not in words(shown)
    await server.press(player, "🐍", shown)
    assert "Mongoose and Cobra\n**Player1**\nAgainst the computer: 0W 1L" in words(shown.message)


async def test_history_is_newest_first_with_pages_records_and_reviews(server):
    first, second, _ = await play_five_matches(server)
    page = (await server.slash(second, "history", player=first)).response
    assert words(page).index("Won against Player3") < words(page).index("Resigned against Player2")
    record = json.loads(await server.download(await server.press(second, "Record 1", page)))
    assert record["players"] == ["Player1", "Player3"]
    await server.restart()
    await server.press(second, "Next", page)
    assert labels(page.message) == ["Review 5", "Record 5", "Previous", "Next"]
    assert "Review · 🥊" in private(await server.press(second, "Review 5", page))


async def test_settings_are_checked_again_when_used(server):
    player = server.players[0]
    server.guild.set_command_permissions(server.bot.command_ids["settings"], {server.guild.default_role: True})
    assert "Manage Server" in private(await server.slash(player, "settings", rules="house"))
    assert "**classic**" in private(await server.slash(server.moderator, "settings"))


async def test_settings_apply_and_survive_a_restart(server):
    await server.slash(server.moderator, "settings", rules="house", odds=False)
    await server.slash(server.moderator, "settings", turn=30)
    await server.restart()
    await server.duel()
    assert server.board().embeds[0].title == "🤼 Wrestling · house"
    assert "win " not in words(server.board())
    await server.env.advance_time(32)
    assert "ran out of time" in words(server.board())
    for command, options, title in [
        ("box", {}, "🥊 Boxing"),
        ("kite", {"rules": "classic"}, "🪁 Go Fly A Kite · classic"),
    ]:
        await server.slash(server.moderator, "match cancel")
        await server.duel(command, **options)
        assert server.board().embeds[0].title == title


async def test_long_turns_begin_with_a_ping(server):
    first, second = server.players[:2]
    await server.slash(server.moderator, "settings", turn=600)
    server.load_dice(90, 5, 1, 2)
    await server.duel()
    await server.press(first, "Attack")
    await server.press(first, "Body Slam")
    assert server.pings() == [[second.id], [first.id], [second.id]]


async def test_a_reset_is_confirmed_and_a_rebuild_respects_it(server):
    first, second = server.players[:2]
    await server.beat(first, second)
    panel = (await server.slash(server.moderator, "settings")).response
    await server.press(server.moderator, "End season", panel)
    assert "1W 0L" in await server.leaderboard()
    await server.press(server.moderator, "End season", panel)
    assert "Vacant" in await server.leaderboard(game="boxing")
    assert "haven't met this season" in await server.profile(first, player=second)
    assert "Won against" in private(await server.slash(first, "history"))
    await server.beat(second, first)
    await server.bot.db.write(standings.rebuild, server.guild.id)
    assert "**Player2** · 1W 0L" in await server.leaderboard()
