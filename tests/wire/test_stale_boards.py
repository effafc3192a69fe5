from tests.wire.stage import LONG, host_of, to_act, until


async def test_a_move_that_fails_as_the_match_ends_does_not_cover_the_result(stage):
    bot = await stage.start()
    await stage.duel(1, LONG)
    question = await stage.ask(host_of(1), 1, "match resign")
    fault = stage.discord.fail("callback", 404, 10062, delay=0.7, saying="details:")
    await stage.click(1)
    await until(lambda: fault.hits)
    await stage.press(host_of(1), question, "")
    await until(lambda: "Trying another way" in bot.log and stage.phase(1) != "playing")
    bot.process.terminate()  # which lets all that is in flight land
    await bot.wait()
    assert not to_act(stage.board(1))
    assert stage.board(1)["components"][0]["components"][0]["label"] == "Rematch"
