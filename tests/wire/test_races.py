"""Many things at once, and processes that die."""

import asyncio
import random
import re
import signal
import time

from tests.wire.faults import Fault
from tests.wire.stage import LONG, buttons, shown_steps, to_act, until


async def test_ten_clicks_at_once_play_once_down_to_the_last_move(stage):
    await stage.start()
    await stage.duel(1)
    while player := to_act(board := stage.board(1)):
        clicks = [await stage.discord.click(player, board, buttons(board)[0]["custom_id"]) for _ in range(10)]
        refused = [(await click).private for click in clicks]
        assert refused.count("") == 1
        assert sum("nothing was played" in reason for reason in refused) == 9
        await asyncio.sleep(0.3)  # to stay under the flood limit
    assert stage.sql("SELECT sum(wins), sum(losses) FROM standings WHERE period = 'all' AND game = ''") == [(1, 1)]


async def test_double_clicks_on_switches_switch_once(stage):
    await stage.start()
    await (await stage.discord.slash(11, 1, "kite start"))
    await stage.duel(2, LONG)
    for channel, user, label in [(1, 11, "Add computer"), (2, 21, "Auto-roll")]:
        board = stage.board(channel)
        button = next(button for button in buttons(board) if button["label"] == label)
        await asyncio.gather(*[await stage.discord.click(user, board, button["custom_id"]) for _ in range(2)])
    assert len(stage.stored(1)["seats"]) == 2
    assert stage.stored(2)["seats"][0]["auto"]


async def test_two_starts_at_once_make_one_match(stage):
    await stage.start()
    starts = [await stage.discord.slash(user, 1, "wrestle start") for user in (11, 12)]
    assert [stage.board(1)["id"] in start.private for start in await asyncio.gather(*starts)] == [False, True]
    assert len(stage.sql("SELECT * FROM live")) == 1


async def test_a_click_racing_the_clock_plays_once(stage):
    """Clicks are spread over the time in which the clocks run out, and slow edits keep the clocks at work."""
    stage.set_turn(2)
    bot = await stage.start()
    await asyncio.gather(*(stage.duel(channel, LONG) for channel in range(1, 11)))
    stage.discord.faults.append(Fault("PATCH", times=99, delay=0.3))
    boards = {channel: stage.board(channel) for channel in range(1, 11)}

    async def race(channel):
        await asyncio.sleep(0.6 + channel * 0.4)
        board = boards[channel]
        click = await (await stage.discord.click(to_act(board), board, buttons(board)[1]["custom_id"]))
        return click, stage.stored(channel)

    results = await asyncio.gather(*map(race, boards))
    await bot.kill()
    for click, stored in results:
        picks = [step for step in stored["play"].split() if step in ("mongoose", "cobra")]
        assert picks == ["mongoose" if click.private else "cobra"]  # the clock picks the Mongoose
    assert {bool(click.private) for click, _ in results} == {False, True}


async def test_every_position_shown_survives_kill_9(stage):
    rng, channels = random.Random(9), range(1, 9)

    async def play(channel):
        while True:
            await (
                stage.move(channel)
                if channel in stage.discord.latest and to_act(stage.board(channel))
                else again(channel)
            )
            await asyncio.sleep(0.01)

    async def again(channel):
        await (await stage.discord.slash(10 * channel + 1, channel, "wrestle start", opponent=10 * channel + 2))
        if channel not in stage.discord.latest or not to_act(stage.board(channel)):
            await (await stage.discord.slash(10 * channel + 1, channel, "match show"))

    steps = {}
    for _ in range(5):
        bot = await stage.start()
        players = [asyncio.create_task(play(channel)) for channel in channels]
        await asyncio.sleep(rng.uniform(0.3, 0.7))
        await bot.kill()
        for player in players:
            player.cancel()
        rows = stage.sql(
            "SELECT match_id, json_extract(doc, '$.play'), 0 FROM live"
            " UNION ALL SELECT match_id, json_extract(doc, '$.play'), 1 FROM matches"
        )
        stored = {match_id: ((play or "").split(), over) for match_id, play, over in rows}
        assert len(stored) == len(rows)
        assert all(stored[match_id][0][: len(before)] == before for match_id, (before, _) in steps.items())
        steps = stored
        for message in stage.discord.messages.values():
            if buttons(message):
                kind, match_id, *rest = buttons(message)[0]["custom_id"].split(":")
                played, over = stored[int(match_id, 16)]
                assert over if kind == "rematch" else kind == "lobby" or len(played) >= int(rest[0])
    finished = sum(over for _, over in steps.values())
    assert finished
    assert stage.sql("SELECT sum(wins), sum(losses) FROM standings WHERE period = 'all' AND game = ''") == [
        (finished, finished)
    ]


async def test_a_move_saved_but_never_shown_appears_at_the_next_click(stage):
    bot = await stage.start()
    await stage.duel(1, LONG)
    stage.discord.faults.append(Fault("callback", status=503, delay=0.5))
    before = shown_steps(stage.board(1))
    await stage.click(1)
    await until(lambda: stage.discord.faults[0].hits)
    await bot.kill()
    saved = stage.stored(1)["play"]
    assert shown_steps(stage.board(1)) == before
    stage.discord.fail("PATCH /channels", 503, times=99)  # so that only the click can bring it up to date
    await stage.start()
    click = await stage.move(1)
    await until(lambda: "nothing was played" in click.private)
    assert shown_steps(stage.board(1)) == len(saved.split()) > before
    assert stage.stored(1)["play"] == saved


async def test_a_last_move_saved_but_never_shown_appears_and_counts_once(stage):
    bot = await stage.start()
    await stage.duel(1)
    lost = stage.discord.fail("callback", 503, delay=60, saying="wins!")
    while not lost.hits:
        click = await stage.click(1)
        await until(lambda click=click: click.answer.done() or lost.hits)
    await bot.kill()
    saved, stale = stage.stored(1), stage.board(1)
    assert to_act(stale)
    await stage.start()
    await until(lambda: "wins" in stage.board(1)["content"])
    assert "nothing was played" in (await (await stage.press(to_act(stale), stale, ""))).private
    assert stage.stored(1) == saved
    assert stage.sql("SELECT count(*) FROM matches") == [(1,)]


async def test_sigterm_finishes_what_is_in_flight(stage):
    bot = await stage.start()
    await stage.duel(1, LONG)
    stage.discord.faults.append(Fault("callback", delay=1))
    click = await stage.click(1)
    await until(lambda: stage.discord.faults[0].hits)
    bot.process.send_signal(signal.SIGTERM)
    await until(lambda: "Stopping" in bot.log)
    assert "restarting" in (await (await stage.discord.slash(21, 2, "kite start"))).private
    assert await bot.wait() == 0
    assert click.answer.done()
    assert shown_steps(stage.board(1)) == len(stage.stored(1)["play"].split())


async def test_a_dropped_gateway_resumes_and_clocks_wait_for_it(stage):
    stage.set_turn(3)
    await stage.start()
    await stage.duel(1, LONG)
    stage.discord.gateway.accepting = False
    await stage.discord.gateway.drop()
    missed = await stage.click(1)
    await asyncio.sleep(4.5)
    stage.discord.gateway.accepting = True
    assert not (await missed).private
    assert (stage.discord.gateway.resumes, len(stage.discord.gateway.identifies)) == (1, 1)
    assert stage.stored(1)["assisted"] == []


async def test_a_flood_is_refused_while_others_play(stage):
    await stage.start()
    await stage.duel(1)
    began = time.monotonic()
    flood = [await stage.discord.slash(99, 2, "help") for _ in range(400)]
    await stage.finish(1)
    refused = sum(bool(re.search("Slow down.*100.*5 seconds", each.private)) for each in await asyncio.gather(*flood))
    assert 400 - 100 * (2 + (time.monotonic() - began) // 5) <= refused <= 300
    assert "wins" in stage.board(1)["content"]


async def test_one_channel_never_waits_for_another(stage):
    await stage.start()
    await stage.duel(1, LONG)
    await stage.duel(2)
    stage.discord.faults.append(Fault("callback", delay=60))
    stuck = await stage.click(1)
    await until(lambda: stage.discord.faults[0].hits)
    await stage.finish(2)
    assert not stuck.answer.done()
