"""Everyone in an arena gets a fair share of matches and opponents, and being forgotten earns a friend nothing."""

import random
from itertools import combinations

import pytest

from bot.arena import rules
from bot.arena.screens import Hindrances, standings
from bot.model.arena import Pairing, PairingResult, Player, scored
from bot.model.match import Seat
from tests.harness.stored import NOON, arena_of

WIN, THROWN = PairingResult(0), PairingResult(0, (1,), thrown=True)


def pairs_of_a_night(count, tables, length_of_match):
    """Runs an arena for 45 minutes, and returns the pairs in the order in which they began."""
    arena, ends, met, rng = arena_of(*range(1, count + 1), ends_at=2700), {}, [], random.Random(0)
    for now in range(0, 2700, 5):
        for each in arena.pairings:
            if ends[each.match_id] <= now:
                arena = scored(arena, each.match_id, PairingResult(rng.randrange(2)), now)
        arena = rules.pair(arena, tables, now)
        for each in arena.pairings:
            if each.match_id not in ends:
                ends[each.match_id] = now + length_of_match(len(met))
                met.append(frozenset(each.entries))
    return met


@pytest.mark.parametrize(("count", "tables"), [(3, 64), (4, 64), (5, 64), (6, 64), (3, 1), (4, 1)])
def test_everyone_meets_everyone_though_matches_end_at_different_times(count, tables):
    met = pairs_of_a_night(count, tables, lambda number: 140 if number == 0 else 240)
    assert set(met) == set(map(frozenset, combinations(range(count), 2)))


def test_four_who_play_slowly_still_all_meet():
    assert len(set(pairs_of_a_night(4, 64, lambda number: 200 if number == 0 else 400))) == 6


def one_of_two_matches_over():
    arena = rules.pair(arena_of(1, 2, 3, 4), 64, 0)
    return scored(arena, arena.pairings[0].match_id, WIN, 100)


def test_two_who_have_just_met_wait_two_minutes_at_most_for_other_opponents():
    assert [len(rules.pair(one_of_two_matches_over(), 64, now).pairings) for now in (219, 220)] == [1, 2]


def test_the_standings_say_why_two_are_waiting():
    assert "P1 and P2 have just met" in standings(one_of_two_matches_over(), Hindrances()).content


def test_nobody_waits_for_players_who_have_paused():
    arena = rules.pause(rules.pause(one_of_two_matches_over(), 3), 4)
    assert len(rules.pair(arena, 64, 105).pairings) == 2


@pytest.mark.parametrize("early", [2, 3, 4])
def test_without_threads_a_latecomer_plays_in_the_next_match_or_behind_those_who_have_not_played(early):
    arena = rules.join(rules.pair(arena_of(*range(1, early + 1)), 1, 0), Seat(9, "Late"), 50)
    for now in range(100, 100 * (1 + early // 4) + 1, 100):
        arena = rules.pair(scored(arena, arena.pairings[0].match_id, WIN, now), 1, now)
    assert early in arena.pairings[0].entries


def test_a_latecomer_does_not_sit_out_again_behind_those_who_have_played():
    arena = rules.pair(arena_of(1, 2, 3, 4), 1, 0)
    arena = rules.pair(scored(arena, arena.pairings[0].match_id, WIN, 100), 1, 100)
    arena = rules.join(arena, Seat(9, "Late"), 150)
    assert 4 in rules.pair(scored(arena, arena.pairings[0].match_id, WIN, 200), 1, 200).pairings[0].entries


def test_pausing_and_joining_during_your_own_match_does_not_jump_the_queue():
    arena = rules.pause(rules.pair(arena_of(1, 2, 3), 1, 0), 1)
    assert rules.join(arena, Seat(1, "P1"), 50).players[0].left_out == 0


def after_five_visits_by_a_friend(forgotten_before_the_result):
    arena = arena_of(1)
    for visit in range(1, 6):
        arena = rules.join(arena, Seat(2, "Friend"), NOON)._replace(pairings=(Pairing(7, (0, visit), "kite", NOON),))
        if not forgotten_before_the_result:
            arena = scored(arena, 7, THROWN, NOON)
        arena = scored(arena.with_player(visit, Player(-visit, "")), 7, THROWN, NOON)
    return arena


@pytest.mark.parametrize("forgotten_before_the_result", [True, False])
def test_a_friend_who_is_forgotten_five_times_gives_one_point(forgotten_before_the_result):
    assert after_five_visits_by_a_friend(forgotten_before_the_result).players[0].points == 1


def test_forgotten_players_without_points_are_not_listed():
    assert "Forgotten" not in standings(after_five_visits_by_a_friend(True), Hindrances()).embed["description"]


def test_forgotten_players_without_points_do_not_fill_the_arena(monkeypatch):
    monkeypatch.setattr(rules, "MAX_PLAYERS", 2)
    assert len(after_five_visits_by_a_friend(True).players) == 6


def test_two_forgotten_players_who_scored_are_named_in_full():
    arena = arena_of(1, players=(Player(-1, "", points=4), Player(-2, "", points=2)))
    assert "Forgotten player №2 · **2**" in standings(arena, Hindrances()).embed["description"]


def test_an_arena_that_the_bot_was_away_for_does_not_say_that_too_few_came():
    arena = rules.settle(arena_of(1, 2, phase="waiting", ends_at=0), NOON + 86_400)
    assert "I was offline" in standings(arena, Hindrances()).content
