"""Buttons on old messages must keep working, so the shapes of their ids are pinned here."""

from tests.support.server import buttons


async def test_the_ids_that_have_been_released(server):
    def ids(message=None):
        [(match_id,)] = server.sql("SELECT match_id FROM live UNION SELECT match_id FROM matches")
        return [button.custom_id.replace(f"{match_id:x}", "M") for button in buttons(message or server.board())]

    host = server.players[0]
    await server.slash(host, "wrestle start", mode="teams")
    assert ids() == [f"lobby:M:1:{action}" for action in ("join", "leave", "start", "add", "level", "sides", "rules")]
    server.load_dice(90, 5, 1)
    await server.press(host, "Add computer")
    await server.press(host, "Start")
    assert ids() == ["move:M:2:roll", "auto:M:0", "hint:M:2"]
    await server.press(host, "Attack")
    assert ids()[:2] == ["move:M:3:sleeper", "move:M:3:slam"]
    assert ids((await server.slash(host, "match resign")).response.message) == ["resign:M", "dismiss"]
    await server.resign(host)
    assert ids() == ["rematch:M", "review:M", "record:M"]
    await server.slash(host, "tournament start", game="kite")
    assert ids() == ["tournament:1:join", "tournament:1:leave", "tournament:1:start"]
    assert {"leaders", "history", "reset", "forget"} <= server.bot.buttons.keys()
