import time

from bot.cli import main
from bot.cli.demo import _open
from bot.model.match import Place
from tests.support.browser import NEEDS_BROWSER, open_demo
from tests.support.languages import said
from tests.support.server import labels


def test_a_language_that_the_demo_lacks_is_refused(capsys):
    assert main(["demo", "--language", "klingon"]) == 2
    assert "Pick one of en-US, de, " in capsys.readouterr().err


async def test_the_results_of_the_last_run_are_not_posted_again(server):
    ann, bob = server.member("Ann"), server.member("Bob")
    await server.beat(ann, bob)
    server.env.backend.delete_message(server.channel.id, server.board().id)  # as each run begins with an empty channel
    await server.restart(time.monotonic() + 3600)  # past the real clock, by which `_open` paces the bot's requests
    with server.env.time_context():
        await _open(server.bot, Place(server.guild.id, server.channel.id))
    await server.env.advance_time(3)
    assert not any("Rematch" in labels(message) for message in server.channel.history())


@NEEDS_BROWSER
def test_from_the_welcome_to_the_leaderboard_in_a_real_browser_and_on_into_the_next_run(library, tmp_path):
    with open_demo(library.folder, "--database", tmp_path / "kept.db") as demo:
        assert demo.board.inner_text().startswith("Dicehall")
        for label in ("Play", "🤼 Wrestling", "Open a table"):
            demo.press(label)
        demo.become("Player 2")
        demo.press("Join")
        demo.become("Player 1")
        demo.press("Start")
        assert "20/20" in demo.board.inner_text()
        demo.slash("/skip")
        demo.page.get_by_text("ran out of time").wait_for()
    with open_demo(library.folder, "--database", tmp_path / "kept.db", "--language", "ru") as demo:
        assert "ran out of time" in demo.board.inner_text()  # a match keeps its language
        for _ in range(200):
            if not demo.move("Body Slam"):
                break
        assert "wins!" in demo.board.inner_text()
        demo.slash("/leaderboard")
        assert said("ru", "{wins}W {losses}L", wins=1, losses=0) in demo.board.inner_text()
        clock = tmp_path / "kept.db.demo-clock"
        before = float(clock.read_text())
        demo.slash("/skip", days=40)
        for _ in range(600):
            if moved := float(clock.read_text() or before) - before:
                break
            demo.page.wait_for_timeout(100)
        assert moved // 86_400 == 40
