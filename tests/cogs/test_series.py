"""A duel as a series, with doubling."""

import json

import pytest

from bot.games.core import Setup, rules_for
from bot.games.engine.dice import commitment
from bot.games.engine.record import Record
from bot.games.engine.series import Series
from bot.ui.look import LOOKS
from tests.harness.records import start_options
from tests.support.server import labels, private, words

MISS = 99
KNOCK_OUT = [1, 6] * 4


def rows(message):
    return [[button.label for button in row.children] for row in message.components]


async def boxing(server, series="3", **options):
    server.load_dice(90, 5, then=[MISS])
    await server.duel("box", series=series, **options)
    return server.players[:2]


async def next_game(server, *dice):
    server.load_dice(90, 5, *dice, then=[MISS])
    await server.press(server.players[0], "Next game")


async def records(server, message=None, player=None):
    raw = await server.download(await server.press(player or server.players[0], "Record", message))
    return [json.loads(line) for line in raw.splitlines()]


async def test_a_double_is_put_in_plain_words_and_only_whoever_accepted_may_double_next(server):
    first, second = await boxing(server, "5")
    assert rows(server.board()) == [["Punch 60%"], ["Double", "Details", "Auto-roll", "Cheer"]]
    assert "🔴 **0–0** 🟦 · first to 5 · stake 1" in words(server.board())
    assert "win " not in words(server.board())
    assert "not your turn" in private(await server.press(second, "Double"))
    await server.press(first, "Double")
    await server.restart()
    assert server.board().content.startswith(
        f"{second.mention}, you're doubled! Accept and play for 2, or fold and give up 1."
    )
    assert rows(server.board())[0] == ["Accept", "Fold"]
    assert "not your turn" in private(await server.press(first, "Accept"))
    await server.press(second, "Accept")
    assert "stake 2" in words(server.board())
    assert "Player2 accepts, for 2." in words(server.board())
    assert "Double" not in labels(server.board())
    await server.press(first, "Punch")
    await server.press(second, "Double")
    assert "Accept and play for 4, or fold and give up 2." in server.board().content
    assert "**1.** Player1 doubles! Player2 accepts, for 2. Player1 misses" in await server.details()


async def test_a_whole_series_is_one_result_with_a_record_and_a_review_for_each_game(server, library):
    first, second = await boxing(server)
    await server.press(first, "Double")
    await server.press(second, "Fold")
    assert "**Player1** takes game 1, for 1 point." in server.board().content
    ahead = library.series_judge(rules_for(Setup("boxing", 2))).between_games(Series(3, (1, 0)))[0]
    assert 0.6 < ahead < 0.8
    assert f"**Player1** 20/20 · hit 60% · series {ahead:.0%}" in words(server.board())
    assert rows(server.board()) == [["Next game"], ["Review", "Record", "Details", "Cheer"]]
    [folded] = await records(server)
    assert (folded["format"], folded["steps"][2:], "seed" in folded) == (2, ["double", "fold"], True)
    await server.restart()
    await next_game(server, *KNOCK_OUT)
    assert server.board().embeds[0].footer.text[-32:] not in commitment(bytes.fromhex(folded["seed"]))
    await server.press(first, "Punch")
    await next_game(server, *KNOCK_OUT)
    assert "**2–0** 🟦 · first to 3 · no doubling" in words(server.board())
    assert "Double" not in labels(server.board())
    assert server.sql("SELECT * FROM matches") == []
    await server.press(first, "Punch")
    assert server.board().content.startswith("🏆 **Player1** wins the series, 3–0!")
    stored = await records(server)
    assert [(each["series"]["score"], each["series"]["doubling"]) for each in stored] == [
        ([0, 0], "open"),
        ([1, 0], "open"),
        ([2, 0], "barred"),
    ]
    assert len({each["seed"] for each in stored}) == 3
    review = (await server.press(second, "Review")).response
    assert "Review of game 3" in words(review)
    await server.press(second, "Game 1", review)
    assert "Player2 folded on 43%." in words(review.message)
    assert "❌ Turn 1: *Fold* left" in words(review.message)
    assert await records(server, review, second) == [folded]
    export = json.loads(await server.download(await server.slash(first, "privacy export")))
    assert [*export["matches"][0]["earlier_games"], export["matches"][0]["record"]] == stored
    assert (await server.leaderboard()).count("1W 0L") == 2  # the row, and "Your place"


@pytest.mark.parametrize("between_games", [False, True])
async def test_resigning_gives_up_the_series_and_leaves_finished_games_as_they_were(server, between_games):
    first, second = await boxing(server, "5")
    await server.press(first, "Double")
    await server.press(second, "Fold")
    if not between_games:
        await next_game(server)
    server.load_dice(90, 5)
    await server.resign(first)
    assert server.board().content.startswith("🏆 **Player2** wins the series by resignation!")
    assert [each.get("resigned") for each in await records(server)] == [None, [0]]
    assert "**1–0**" in words(server.board())
    review = await server.press(first, "Review")
    assert "game 1" in private(review) and "Game 2" not in " ".join(labels(review.response.message))
    assert "Game 1 of the series" in await server.details()
    await server.press(first, "Rematch")
    await server.press(second, "Accept")
    assert "**0–0**" in words(server.board())
    assert "to 5" in words(server.board())


async def test_the_clock_never_doubles_or_folds_and_starts_the_next_game_without_a_strike(server):
    _, second = await boxing(server)
    await server.miss_turn()
    await server.press(second, "Double")
    await server.miss_turn()
    assert "Player1 accepts, for 2." in words(server.board())
    server.load_dice(*KNOCK_OUT, 5, 90, then=[MISS])
    await server.press(second, "Punch")
    [record] = await records(server)
    assert (record["steps"][2:5], record["assisted"]) == (["d100:99", "double", "accept"], [2, 4])
    await server.miss_turn()
    assert server.to_act() is second
    assert "ran out of time" not in words(server.board())


async def test_auto_roll_says_that_it_passes_up_doubles_and_never_answers_one(server):
    first, second = await boxing(server)
    await server.press(first, "Auto-roll")
    assert "auto, never doubling" in words(server.board())
    await server.press(second, "Double")
    assert server.to_act() is first


async def test_doubling_is_refused_without_a_series(server):
    host = server.players[0]
    assert "part of a series" in private(await server.slash(host, "box start", doubling="on"))


async def test_a_series_is_refused_for_a_mode_of_more_than_two(server):
    host = server.players[0]
    assert "two players" in private(await server.slash(host, "wrestle start", mode="cutthroat", series="3"))


async def test_a_series_without_doubling_shows_no_stake(server):
    await boxing(server, doubling="off")
    assert "Double" not in labels(server.board())
    assert "stake" not in words(server.board())


async def test_the_host_makes_a_lobby_a_series_which_then_seats_two(server):
    host, guest = server.players[:2]
    await server.slash(host, "kite start", rules="house")
    assert "Only the host" in private(await server.press(guest, "One game"))
    for label in ("One game", "Series to 3", "Doubling: on"):
        await server.press(host, label)
    assert "the first to 5 points wins" in words(server.board())
    assert "exactly two" in private(await server.press(host, "Start"))
    await server.press(guest, "Join")
    assert "to 5" in words(server.board())


async def test_play_offers_a_game_without_choices_as_a_series(server):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    for label in ("🥊", "Play the computer"):
        await server.press(player, label, menu)
    assert "to 3 · stake" in words(server.board())


async def test_play_makes_any_other_game_a_series_at_a_tap(server):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    await server.press(player, "🥊", menu)
    for label in ("Back", "🤼", "One game", "Series to 3", "Classic rules", "Easy computer"):
        await server.press(player, label, menu)
    assert "to 5 · stake" in words(server.board())


async def test_perfect_doubles_when_it_should_and_hint_grades_the_answer(server):
    server.load_dice(5, 90, 1, 5, MISS, 1, 5, then=[MISS])
    player = server.players[0]
    await server.slash(player, "box start", computer="perfect", series="5")
    hint = private(await server.press(player, "Hint"))
    assert hint.splitlines()[1].endswith("No double ⭐")
    for _ in range(2):
        if "Accept" not in labels(server.board()):
            await server.press(player, "Punch")
    hint = private(await server.press(player, "Hint"))
    assert ("Accept" in hint, "Fold" in hint, hint.count("⭐")) == (True, True, 1)


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
async def test_every_game_plays_a_series_against_the_computer_in_records_that_replay(server, look):
    player, options = server.players[0], start_options(look.game)
    await server.slash(player, f"{look.command} start", computer="normal", series="3", **options)
    for _ in range(1500):
        if not server.to_act():
            break
        await (server.press(player, "Double") if "Double" in labels(server.board()) else server.move())
    games = [Record.from_json(each) for each in await records(server)]
    outcomes = [game.replay().situation.outcome() for game in games]
    assert [game.series for game in games[1:]] == outcomes[:-1]
    assert games[0].players[outcomes[-1].winner] in server.board().content.splitlines()[0]
    assert "% → " in private(await server.press(player, "Review"))


async def test_a_series_is_graded_over_all_its_games_and_a_resignation_weighed_by_the_series(server):
    first, second = await boxing(server, "5")
    for _ in range(2):
        await server.press(first, "Double")
        await server.press(second, "Accept")
        server.load_dice(*KNOCK_OUT)
        await server.press(first, "Punch")
        await next_game(server)
    await server.resign(second)  # on 0-4, in a game that has only just begun
    assert "**Player1** · " in await server.leaderboard()
    [(counted, luck)] = server.sql("SELECT counted, luck FROM seats WHERE seat = 0")
    assert (counted, luck) == (1, pytest.approx(2 * (1 - 0.5691), abs=1e-3))


async def test_resigning_warns_that_it_is_the_whole_series(server):
    first, _ = await boxing(server)
    assert "whole series" in private(await server.slash(first, "match resign"))


async def test_auto_roll_can_be_switched_off_between_games(server):
    server.load_dice(90, 5, *KNOCK_OUT)
    await server.duel("box", series="3")
    await server.press(server.players[0], "Auto-roll")
    assert "Next game" in labels(server.board())
    await server.press(server.players[0], "Auto-roll")
    await next_game(server)
    assert server.to_act() is server.players[0]
    assert "auto" not in words(server.board())
