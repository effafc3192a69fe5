import re
from pathlib import Path

import pytest

import bot
from bot.model.phase import LIVE, PHASES
from bot.model.view import view
from bot.table import turns
from tests.support.tables import begun, opened

ROOT = Path(bot.__file__).parent.parent


def test_a_match_that_is_over_stays_over():
    assert {"lobby", "playing"} == LIVE
    for change in {change for _, change in PHASES}:
        with pytest.raises(KeyError):
            turns.cancel(opened("kite")).after(change)


def test_the_manuals_table_of_phases_is_the_codes():
    rows = re.findall(
        r"^\| (lobby|playing) \| (\w+) \| (\w+) \|", (ROOT / "docs" / "architecture.md").read_text(), re.M
    )
    assert {(phase, change): after for phase, change, after in rows} == PHASES


def test_a_view_has_the_seed_only_once_the_match_is_over():
    match = begun("boxing")
    live, ended = view(match), view(turns.cancel(match))
    assert (live.match.seed, live.match.record.seed, ended.match.record.seed) == (b"", None, match.seed)
    assert live.seal == ended.seal
    assert (len(live.seal), view(opened("kite")).seal) == (64, "")
