"""A Rumble at the table, without Discord: the sign-up, rounds, the clock, leaving, cheers and what is stored."""

import random

import pytest

from bot.games.engine.record import Record
from bot.games.rumble import Brawl, still_in
from bot.model import results
from bot.model.cast import CAST
from bot.model.match import Cheer, Seat, SignUp
from bot.model.view import view
from bot.rumble import sign_up, story
from bot.table import cheers, turns
from bot.table.refusal import Refusal
from data.matches import codec
from tests.harness.rumbles import HERE, begun, people, played_out, tap
from tests.support.tables import load_dice, resign, wait

ANN, BEN, CAT, DAN = people(4)
WATCHER = 99


@pytest.fixture
def ring(monkeypatch):
    """Four people, in seat order. Every check hits, and every other die shows its top face or 12."""
    load_dice(monkeypatch, 90, 70, 50, 30, then=[12])
    return begun(4)


def play_round(match, *moves):
    for at, move in zip(match.awaited, moves, strict=True):
        match = tap(match, at, move)
    return match


def with_ben_out(ring):
    """Ann slams Ben twice, and the others trade chops."""
    for _ in range(2):
        ring = play_round(ring, "slam", "chop", "chop", "chop")
    return ring


def click(match, player, action, *, moderator=False):
    return sign_up.click(match, player, action, match.revision, moderator=moderator)


def test_a_31st_person_is_told_that_the_ring_is_full():
    match = sign_up.create(HERE, None, SignUp())._replace(seats=tuple(people(30)))
    with pytest.raises(Refusal, match="The ring is full, at 30"):
        sign_up.join(match, Seat(WATCHER, "Late"))


def test_a_computer_makes_way_for_a_person():
    match = sign_up.join(sign_up.fill(sign_up.create(HERE, ANN, SignUp())), BEN)
    assert (len(match.seats), match.seats[-1], match.phase) == (30, BEN, "lobby")


def test_filling_the_ring_seats_each_character_once_with_its_own_habits():
    match = sign_up.start(sign_up.fill(sign_up.create(HERE, ANN, SignUp())))
    styles = [
        (seat.character, style) for seat, style in zip(match.seats, match.computers, strict=True) if seat.character
    ]
    assert sorted(styles) == sorted((key, each.style) for key, each in CAST.items())


@pytest.mark.parametrize("action", ["start", "fill", "length", "cancel"])
def test_only_the_host_runs_the_sign_up(action):
    with pytest.raises(Refusal, match="Only the host"):
        click(sign_up.join(sign_up.create(HERE, ANN, SignUp()), BEN), BEN, action)


def test_a_double_click_adds_one_computer():
    match = click(sign_up.create(HERE, ANN, SignUp()), ANN, "computer")._replace(revision=1)
    with pytest.raises(Refusal, match="had just changed"):
        sign_up.click(match, ANN, "computer", 0, moderator=False)


def test_the_first_to_join_a_weekly_night_is_not_its_host():
    match = sign_up.join(sign_up.create(HERE, None, SignUp(starts_at=5, weekly=True)), ANN)
    with pytest.raises(Refusal, match="Manage Messages"):
        click(match, ANN, "cancel")
    assert click(match, ANN, "leave").phase == "lobby"


@pytest.mark.parametrize(("starts_at", "computers", "phase"), [(5, 2, "playing"), (5, 1, "lapsed"), (0, 2, "lapsed")])
def test_only_a_timed_sign_up_with_enough_wrestlers_begins_by_itself(starts_at, computers, phase):
    match = sign_up.with_characters(sign_up.create(HERE, ANN, SignUp(starts_at)), computers)
    assert turns.time_out(match).phase == phase


def test_whoever_is_late_rests_and_is_never_resigned(monkeypatch):
    load_dice(monkeypatch, 90, 70, 50, 30)
    match = begun(4)
    for _ in range(turns.MISSES_ALLOWED + 1):
        match = wait(tap(match, 1, "slam"))
    assert (match.played.reveals[-1].picks, match.resigned) == (("rest", "slam", "rest", "rest"), ())


def test_a_round_in_which_no_person_picks_ends_it_uncounted(ring):
    match = wait(play_round(ring, "slam", "chop", "chop", "chop"))
    assert (match.phase, any(entry.counted for entry in results.entries(match).values())) == ("lapsed", False)


def test_once_only_computers_are_left_it_is_played_out_at_once_and_the_record_checks_their_picks():
    match = resign(begun(1, computers=29), ANN)
    record = Record.from_json(view(match).match.record.to_json())
    assert (match.phase, record.replay().winners(record.resigned), any(record.computers)) == (
        "finished",
        match.winners,
        True,
    )


def test_the_record_checks_the_computers_picks_also_when_the_stranger_wins():
    match = sign_up.create(HERE, ANN, SignUp())._replace(seats=(ANN, BEN, Seat.of_character("stranger")))
    match = resign(resign(turns.advance(sign_up.start(match), None), ANN), BEN)
    assert (match.winners, view(match).match.record.computers) == ((2,), (None, None, CAST["stranger"].style))


def test_someone_who_leaves_rests_and_holds_nobody_up(ring):
    match = play_round(resign(ring, BEN), "slam", "chop", "chop")
    assert match.played.reveals[0].picks == ("slam", "rest", "chop", "chop")


def test_the_last_one_who_has_not_left_wins(ring):
    match = play_round(ring, "chop", "chop", "chop", "chop")
    for player in (ANN, BEN, DAN):
        match = resign(match, player)
    assert (match.winners, story.ranking(match)[0]) == ((2,), 2)


def test_someone_who_is_out_cannot_pick(ring):
    with pytest.raises(Refusal, match="You're out"):
        tap(with_ben_out(ring), 1, "slam")


def test_forgetting_someone_who_is_out_changes_nothing(ring):
    match = with_ben_out(ring)
    assert turns.brought_up_to_date(match.with_seat(1, match.seats[1]._replace(user_id=-5, name=""))) is None


def test_an_elimination_goes_to_whoever_dealt_the_last_point(ring):
    match = with_ben_out(ring)
    assert (still_in(match.position.state), story.eliminations(match), story.ranking(match)[-1]) == (
        (0, 2, 3),
        {0: 1},
        1,
    )


@pytest.mark.parametrize("size", [3, 12, 30])
def test_everyone_gets_a_place_and_every_loser_was_eliminated_once(size):
    *_, match = played_out(begun(size), random.Random(size))
    ranking = story.ranking(match)
    assert (sorted(ranking), ranking[:1], story.eliminations(match).total()) == (
        [*range(size)],
        [*match.winners],
        size - 1,
    )


def test_the_final_as_a_match_of_two_follows_the_rumble():
    finals = [each for each in played_out(begun(6), random.Random(1)) if not isinstance(each.position.state, Brawl)]
    assert finals
    for match in finals:
        assert story.final_of(match).position.scores == tuple(
            match.position.scores[at] for at in story.finalists(match)
        )


def test_a_final_that_both_abandon_is_uncounted():
    match = next(each for each in played_out(begun(3), random.Random(1)) if story.finalists(each))
    match = match._replace(seats=tuple(seat._replace(missed=turns.MISSES_ALLOWED - 1) for seat in match.seats))
    assert wait(match).phase == "lapsed"


@pytest.mark.parametrize(("persons", "computers", "trophies"), [(4, 0, 1), (3, 9, 0)])
def test_a_trophy_needs_four_people(persons, computers, trophies):
    match = begun(persons, computers)._replace(phase="finished", winners=(0,))
    assert sum(entry.counted for entry in results.entries(match).values()) == trophies


def test_a_stored_rumble_comes_back_whole(ring):
    match = cheers.add(tap(ring, 2, "elbow"), WATCHER, 3)._replace(sign_up=SignUp(5.5, 6, weekly=True), turn_seconds=60)
    assert codec.decode(codec.encode(match))._replace(play=None) == match._replace(play=None)


def test_a_wrestler_cannot_cheer_until_out(ring):
    with pytest.raises(Refusal, match="You're playing"):
        cheers.add(ring, BEN.user_id, 0)
    assert cheers.add(with_ben_out(ring), BEN.user_id, 0).cheers == (Cheer(BEN.user_id, 0),)


def test_a_cheer_can_be_changed_only_once_its_wrestler_is_out(ring):
    match = cheers.add(cheers.add(ring, WATCHER, 1), WATCHER + 1, 0)
    with pytest.raises(Refusal, match="cheered already"):
        cheers.add(match, WATCHER, 0)
    assert cheers.add(with_ben_out(match), WATCHER, 0).cheers == (Cheer(WATCHER + 1, 0), Cheer(WATCHER, 0))


def test_nobody_can_cheer_for_a_wrestler_who_is_out(ring):
    with pytest.raises(Refusal, match="out already"):
        cheers.add(with_ben_out(ring), WATCHER, 1)
