"""Review tells what happened."""

import re

import pytest

from bot.games.core import Choice, rules_for
from bot.games.engine.dice import die_step
from bot.games.engine.play import Play
from bot.model.results import conclude
from bot.model.view import view
from bot.odds import playouts
from bot.odds.library import key_for
from bot.odds.review import Account, Review, review
from bot.table import turns
from bot.ui.look import LOOKS
from bot.ui.match.review import report
from tests.harness.records import every_setup, label, random_record, setup_of
from tests.harness.results import finished, played
from tests.harness.stored import after_steps, seated
from tests.support.tables import click
from tests.support.true_boards import check_reviews_add_up, played_match

SETUPS = [setup for setup in every_setup(LOOKS) if setup.players <= 2 or (setup.players <= 4 and key_for(setup))]


def told(library, match, reader=None):
    return report(view(match), library.judge(match.position.rules), reader).embed["description"]


def test_a_leader_who_resigns_is_said_to_have_and_no_miss_is_the_turning_point(library):
    record = random_record(setup_of("wrestling"))
    match = finished(1, [1, 2], *played(record))
    steps = ["d100:90", "d100:5", "d100:1", "slam", "d12:12", "d100:1", "slam", "d12:5", "d100:99"]
    match = match._replace(phase="playing", seed=b"", play=Play.of(match.position.rules, steps))
    story = told(library, conclude(match.with_seat(0, match.seats[0]._replace(resigned=True))))
    assert story.startswith("**Turning point: turn 1**\nPlayer 1 lands a Body Slam for **12**.")
    chance = re.search(r"Player 1 resigned on (9\d)%", story)[1]
    assert f"Resignation\xa0−{chance}%" in story
    assert "Others" not in story


def test_a_players_own_ungraded_mistakes_are_not_blamed_on_others(library):
    """Only seat 0 errs: it keeps every first roll, while the others take their best estimate."""
    record = random_record(setup_of("bottom-to-top", 3, house=True))
    play = Play.of(rules_for(record.setup))
    judge = library.judge(play.position.rules)
    while need := play.position.need:
        if isinstance(need, Choice):
            play.apply(judge.best(play.position, "keep") if need.seat else "keep")
        else:
            play.apply(die_step(record.seed, play.dice, need.sides))
    match = finished(1, [1, 2, 3], record, play)
    account = review(match.record, judge).accounts[0]
    assert account.ungraded - account.cost < -0.1
    assert account.others == pytest.approx(0, abs=0.05)
    own = told(library, match, reader=1).split("\n\n")[1]
    assert "Close calls\xa0−" in own
    assert not re.search(r"No mistake in \d+ choice", own)


@pytest.mark.parametrize("setup", SETUPS, ids=label)
def test_the_figures_of_each_account_add_up_to_its_result(library, setup):
    for number in range(4):
        *_, match = played_match(setup, number)
        if match.phase == "finished":
            check_reviews_add_up(match, library.judge(match.position.rules).with_cache())


def test_the_figures_add_up_where_the_odds_are_estimates(library, monkeypatch):
    monkeypatch.setattr(playouts, "PLAYOUTS", 7)
    monkeypatch.setattr(playouts, "SECONDS", 60)
    *_, match = played_match(setup_of("wrestling", 5, mode="cutthroat"))
    judge = library.judge(match.position.rules)
    assert not judge.exact
    check_reviews_add_up(match, judge)


@pytest.mark.parametrize("number", [0, 3])
def test_the_figures_add_up_in_each_game_of_a_series(library, number):
    *_, match = played_match(setup_of("boxing"), number, target=3)
    check_reviews_add_up(match, library.judge(match.position.rules))


def test_finish_turn_is_not_booked_to_others(library):
    match = next(played_match(setup_of("bottom-to-top")))
    while not match.over:
        match = click(match, turns.FINISH_TURN)
    account = told(library, match, reader=match.seats[1 - match.winners[0]].user_id).split("\n\n")[1]
    assert "Automatic choices\xa0−" in account
    assert "Others' choices\xa0−" not in account and "Mistakes" not in account


def test_the_clocks_pick_is_not_booked_as_the_late_players_guess(library):
    match = after_steps(seated(1, 2, game="pro-wrestling"), "d100:90 d100:5 slam guard:slam d12:7")
    _, attacker, late = told(library, conclude(match._replace(assisted=(3,)).with_resignation(1))).split("\n\n")
    assert ("Guesses\xa0−" in attacker, "Automatic choices\xa0+" in late, "Guesses" in late) == (True, True, False)


def test_a_swing_too_small_to_show_is_no_turning_point():
    accounts = [Account(0.494, result=1), Account(0.506)]
    assert Review(accounts, [(0.494, 0.506), (0.487, 0.513)]).turning_point is None


def test_each_double_and_answer_gets_a_verdict(library):
    steps = "d100:90 d100:5 double accept d100:99 double accept d100:99"
    match = next(played_match(setup_of("boxing"), target=5))
    match = match._replace(play=Play.of(match.position.rules, steps.split(), match.series)).with_resignation(0)
    rules = match.position.rules
    screen = report(view(conclude(match)), library.judge(rules), None, library.series_judge(rules))
    verdicts = re.findall(r"[✅❌] Turn (\d): \*(\w+)\*", screen.embed["description"])
    assert sorted(verdicts) == [("1", "Accept"), ("1", "Double"), ("2", "Accept"), ("2", "Double")]
    assert "❌ Turn 1: *Double* left" in screen.embed["description"]
    assert "✅ Turn 1: *Accept* was right." in screen.embed["description"]


def test_a_review_for_four_shows_the_readers_account_and_has_a_button_for_each(library):
    match = finished(1, [1, 2, 3, 4], *played(random_record(setup_of("tortoise-and-hare", 4))))
    screen = report(view(match), library.judge(match.position.rules), 3)
    assert re.findall(r"\*\*(Player \d)\*\*", screen.embed["description"]) == ["Player 3"]
    assert sorted(button.custom_id.seat for button in screen.rows[0] if not button.disabled) == [0, 1, 3]


def test_the_worst_choice_names_its_die(library):
    match = finished(1, [1, 2], *played(random_record(setup_of("bottom-to-top"))))
    named = r"Worst choice, on turn \d+: \*(Keep|Re-roll) the d\d+'s \d+\*\. Better by <?\d+%: \*(Re-roll|Keep) the d"
    assert re.search(named, told(library, match))
