"""The reason that a verdict gives points to the solver's answer, and accounts for it."""

import random
import re

import pytest

from bot.games.bottom_to_top import DICE, ROLLS, expected
from bot.games.tortoise_and_hare import FINISH
from bot.puzzles.coach import Comparison
from bot.puzzles.finding import sources
from bot.puzzles.question_screens import FRAMINGS

FALLBACK = "Over all the ways"


@pytest.fixture(scope="module")
def explained(library):
    """Gives the questions of a game or a kind from some sample matches, each with its explanation."""
    rng, found = random.Random(1), []
    for source in sources.ready(library):
        for question in [each for _ in range(40) for each in source.sample(rng)]:
            if question.setup.game != "bottom-to-top" or question.rating >= 1100:
                why = FRAMINGS[question.kind](question).why(Comparison(*question.ranked[:2], question.chances))
                found.append((question, why))

    def matching(game, pattern=""):
        chosen = [
            (question, why)
            for question, why in found
            if game == ("doubling" if question.series else question.setup.game) and re.search(pattern, why)
        ]
        assert chosen
        return chosen

    return matching


def gap(question):
    best, second = question.ranked[:2]
    return 100 * (question.chances[best] - question.chances[second])


def percents(why):
    return [float(each) for each in re.findall(r"([\d.]+)%", why)]


def test_a_chance_of_reaching_the_goal_favours_the_best_choice_by_half_its_margin_or_more(explained):
    for question, why in explained("bottom-to-top", "if you keep"):
        keep, reroll = percents(why)
        assert (keep - reroll) * (1 if question.ranked[0] == "keep" else -1) >= gap(question) / 2 - 1, why


def test_a_player_who_is_told_that_they_are_ahead_or_behind_is_so_by_the_solver(explained):
    for question, why in explained("bottom-to-top", "Ahead,|Behind,"):
        chance = question.chances["keep"]
        assert chance > 0.45 if "Ahead," in why else chance < 0.55, why
        assert (question.ranked[0] == "keep") == ("Ahead," in why)


def test_the_totals_that_are_compared_count_every_die_still_to_come_this_round(explained):
    turns_in_hand = set()
    for question, why in explained("bottom-to-top", "you are on about"):
        climb = question.replay().position.state
        [rival] = set(climb.order) - {climb.seat}
        later, in_hand = DICE[len(climb.kept) + 1 :], DICE * (rival == climb.order[-1])
        mine = climb.scores[climb.seat] + sum(climb.kept) + climb.face + sum(expected(die, ROLLS) for die in later)
        theirs = climb.scores[rival] + sum(expected(die, ROLLS) for die in in_hand)
        assert f"about {round(mine)} against {round(theirs)}." in why
        turns_in_hand.add(bool(in_hand))
    assert turns_in_hand == {False, True}


def test_winning_on_the_spot_is_the_reason_only_where_it_makes_half_the_gain(explained):
    for question, why in explained("four-six-eight", "on the spot"):
        assert percents(why)[0] >= 15 and (percents(why)[0] + 1) * (1 - question.chances["stop"]) >= gap(question) / 2


def test_a_dodge_is_best_where_it_is_said_to_save_more_than_the_attack_deals(explained):
    for question, why in explained("mongoose-and-cobra", "A dodge saves"):
        saved, dealt = map(float, re.findall(r"\d\.\d", why))
        assert (saved > dealt) == (question.ranked[0] == "dodge")


def test_the_race_ends_in_a_conclusion_that_names_the_solvers_favourite(explained):
    for question, why in explained("tortoise-and-hare"):
        hare_leads = int(question.ranked[0]) in question.replay().position.state.hares
        assert "ahead" in why and hare_leads != bool(re.search("Tortoise (is )?ahead", why)), why


def test_the_hares_chance_without_a_nap_is_that_of_races_played_out(explained):
    rng = random.Random(0)
    for question, why in explained("tortoise-and-hare", "But it naps")[:3]:
        start, awake = question.replay().position, []
        [hare] = start.state.hares
        for _ in range(1000):
            position, napped = start, False
            while need := position.need:
                position = position.roll(face := rng.randint(1, need.sides))[0]
                napped |= need.seat == hare and face == 1 and position.scores[hare] < FINISH
            awake += [] if napped else [position.state.winners == (hare,)]
        assert percents(why)[0] == pytest.approx(100 * sum(awake) / len(awake), abs=8)


def test_a_doubling_verdict_says_what_the_wrong_call_costs(explained):
    wrong = {"double": "Waiting", "no-double": "Doubling", "accept": "Folding", "fold": "Accepting"}
    for question, why in explained("doubling"):
        assert f"{wrong[question.ranked[0]]} costs you {gap(question):.1f} points" in why


def test_they_are_said_to_accept_a_double_only_where_the_solver_would(explained, library):
    for question, _why in explained("doubling", "they would accept"):
        play = question.replay()
        play.apply("double")
        options = library.series_judge(play.position.rules).options(play.situation)
        assert options["accept"] > options["fold"]


@pytest.mark.parametrize(
    "game",
    ["bottom-to-top", "boxing", "four-six-eight", "kite", "mongoose-and-cobra", "tortoise-and-hare", "wrestling"],
)
def test_nine_questions_in_ten_get_a_reason_of_their_own(explained, game):
    assert sum(FALLBACK in why for _question, why in explained(game)) <= len(explained(game)) / 10
