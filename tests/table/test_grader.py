"""Grading the matches that have ended."""

import pytest

from bot.games.core import Setup, rules_for
from bot.games.engine.series import Series
from bot.model.match import PastGame
from bot.model.results import conclude
from bot.odds.review import review
from bot.table import feats
from bot.table.grader import grade, grade_waiting
from data.matches import matches
from data.standings import grades
from data.standings.achievements import feats_of
from data.standings.grades import Ungraded
from tests.harness.records import random_record, setup_of
from tests.harness.stored import GUILD, NOON, after_steps, beat, column, knocked_out, seated, standing

BOXING = rules_for(Setup("boxing", 2))
LUCK = 0.43087212
"""Of whoever boxes first and wins: all that their chance was short of certainty."""


async def grade_all(hall):
    return await grade_waiting(hall.db, hall.library, hall.lanes.grades)


async def test_matches_wait_until_their_game_is_solved_and_are_then_graded(hall, monkeypatch):
    monkeypatch.setattr(grades, "BATCH", 1)
    await hall.db.write(beat, 1, 2), await hall.db.write(beat, 3, 0), await hall.db.write(beat, 4, 5)
    await hall.db.write(column, "UPDATE matches SET doc = '' WHERE seq = 3")
    assert (await grade_all(hall), await hall.db.read(column, "SELECT seq FROM ungraded")) == (False, [1, 2])
    hall.library.wait_for(BOXING)
    assert (await grade_all(hall), await hall.db.read(column, "SELECT seq FROM ungraded")) == (True, [])
    assert [(await hall.db.read(standing, user)).luck for user in (1, 2, 3)] == pytest.approx([LUCK, -LUCK, 0])
    won = {"won:boxing", "combo", "untouched"}
    assert [await hall.db.read(feats_of, GUILD, user) for user in (1, 2, 3)] == [won, set(), won]


async def test_a_grade_is_what_the_review_finds(hall):
    record = random_record(setup_of("bottom-to-top"))
    match = conclude(after_steps(seated(1, 2, game="bottom-to-top"), " ".join(record.steps)))
    judge = hall.library.wait_for(match.position.rules)
    accounts, (_, difficulty) = review(record, judge).accounts, feats.replayed(record, judge)
    await hall.db.write(matches.save, match, NOON)
    await grade_all(hall)
    for user, account in enumerate(accounts, 1):
        mine = await hall.db.read(standing, user)
        assert (mine.luck, mine.cost, mine.choices) == (account.luck, account.cost, account.choices)
        assert min(mine.cost, mine.difficulty) > 0
        assert mine.difficulty == difficulty[user - 1]


async def test_a_series_has_the_sum_of_its_games_and_damaged_steps_have_nothing(hall):
    hall.library.wait_for(BOXING)
    first = knocked_out(seated(1, 2))
    past = PastGame(Series(2), first.seed, tuple(first.play.steps), ())
    match = knocked_out(seated(1, 2, series=Series(2, (1, 0)), past_games=(past,)))
    waiting = {1: match.records_of(match.play.steps), 2: [first.record_of(["d6:9"])]}
    graded = grade({seq: Ungraded(match, records, [0]) for seq, records in waiting.items()}, hall.library)
    assert graded[1].feats == {0: {"won:boxing", "combo", "untouched"}, 1: set()}
    assert ([each.luck for each in graded[1].grades.values()], graded[2]) == (
        pytest.approx([2 * LUCK, -2 * LUCK]),
        None,
    )
