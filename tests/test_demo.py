import os

import pytest

from tests.support.browser import CHROMIUM, open_demo


@pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="skipped the browser test: Chromium is not on PATH"
)
def test_two_people_wrestle_in_a_real_browser(library):
    with open_demo(library.folder) as demo:
        demo.slash("/wrestle start")
        demo.become("Player 2")
        demo.press("Join")
        demo.become("Player 1")
        demo.press("Start")
        assert "20/20" in demo.board.inner_text()
        for _ in range(200):
            if not demo.move("Body Slam"):
                break
        assert "wins!" in demo.board.inner_text()
        demo.slash("/leaderboard")
        assert "1W 0L" in demo.board.inner_text()
