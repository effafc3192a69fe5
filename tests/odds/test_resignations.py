"""A record says when each player resigned, and what is told of an older one is not made up."""

import numpy as np
import pytest

from bot.cli import transcript
from bot.games.core import RuleError
from bot.games.engine.record import Record
from bot.model.view import view
from bot.odds.review import review
from bot.table import turns
from bot.ui.match.review import report
from data.matches import codec
from tests.harness.records import position_of, setup_of
from tests.support.tables import click, resign, wait
from tests.support.true_boards import played_match


@pytest.fixture
def race():
    """A race for three before Ann resigns, and once the others have finished it."""
    before = click(click(click(next(played_match(setup_of("tortoise-and-hare", 3))))))
    match = resign(before, before.seats[0])
    while not match.over:
        match = click(match)
    return before, match


def test_a_record_and_a_stored_match_say_when(race):
    before, match = race
    written = codec.decode(codec.encode(match)).record.to_json()
    assert written["resigned_at"] == [len(before.played.steps)]
    assert Record.from_json(written) == match.record


def test_a_resignation_by_the_clock_says_when():
    match = click(next(played_match(setup_of("boxing"))))
    while not match.over:
        match = wait(match)
    assert match.record.resigned_at == (len(match.played.steps),)


def test_review_gives_the_chance_at_the_moment_of_resigning(library, race):
    before, match = race
    judge = library.judge(match.position.rules)
    chance = judge.odds(before.position)[0]
    assert review(match.record, judge).accounts[0].resigning == pytest.approx(-chance)
    assert f"Ann resigned on {chance:.0%}." in report(view(match), judge).embed["description"]


def test_review_gives_no_figure_where_an_older_match_does_not_say_when(library, race):
    match = race[1].with_seat(0, race[1].seats[0]._replace(resigned_at=None))
    older = codec.decode(codec.encode(match))
    assert "resigned_at" not in older.record.to_json()
    told = report(view(turns.ended_game(older, 0)), library.judge(match.position.rules), match.seats[0].user_id)
    assert "Ann resigned.\n" in told.embed["description"]
    assert "Dice" not in told.embed["description"]


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("steps", ["", "d6:2 d10:3 d6:2", "d6:2 d10:9 d6:2 d10:4 d6:2 d10:6 d6:1 d10:2"])
@pytest.mark.parametrize("resigned", [0, 2])
def test_a_kites_chance_after_a_resignation_is_the_average_over_the_next_die(library, players, steps, resigned):
    """Nobody has to outlast a resigned kite, so each other kite's crash is worth more than it was."""
    roll_off = " ".join(f"d100:{90 - seat}" for seat in range(players))
    position = position_of("kite", f"{roll_off} {steps}", players=players)
    judge = library.judge(position.rules)
    for _ in range(2):
        after = [weight * np.array(judge.outlook(each, [resigned])) for weight, each in position.rolls()]
        assert judge.outlook(position, [resigned]) == pytest.approx(sum(after), abs=1e-6)
        position = position.roll(5)[0]
        if position.winners([resigned]) is not None:
            break


def test_a_replay_tells_the_resignation_in_its_place(race):
    record = race[1].record
    lines = transcript.story(record, record.replay()).splitlines()
    assert lines[lines.index("Ann resigned.") - 1].startswith("  3.")


@pytest.mark.parametrize("when", [[], [1, 2], [-1], [10_000], ["3"], [True], 3])
def test_a_bad_resigned_at_is_refused(race, when):
    with pytest.raises(RuleError, match="'resigned_at' must"):
        Record.from_json(race[1].record.to_json() | {"resigned_at": when})
