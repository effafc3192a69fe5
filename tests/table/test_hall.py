import asyncio
import threading
from types import SimpleNamespace

import pytest

from bot.games.engine.series import Series
from bot.model.guild import GuildSettings
from bot.model.match import Place
from bot.odds import players
from bot.table import lobby, turns
from bot.table.hall import Hall
from bot.table.refusal import Refusal
from data.errors import StorageError
from data.matches import matches
from data.privacy import erasures
from tests.harness.stored import ELSEWHERE, GUILD, KNOCK_OUT, NOON, after_steps, beat, column, revise, seated, start
from tests.support.tables import ANN, BEN, HERE, load_dice, opened

HOUR, DAY = 3600, 86_400
BEN_TO_ROLL = "d100:90 d100:5 d100:99"


async def change(hall, edit):
    async with hall.hold(70) as table:
        return await hall.commit(table, edit(table.match))


async def begin(hall, steps=BEN_TO_ROLL, **fields):
    return await change(hall, lambda _: after_steps(seated(1, 2, **fields), steps)._replace(revision=0))


async def held(hall, **options):
    async with hall.hold(70, **options) as table:
        return table.match


def roll(match):
    return turns.move(match, match.to_act, match.step_count, turns.ROLL)


def full(*args):
    raise StorageError("full")


def restarted(hall):
    return Hall(hall.db, hall.library, hall.lanes, hall.now, print)


async def test_a_change_is_played_on_saved_and_then_cached(hall, monkeypatch):
    load_dice(monkeypatch, 90, 5)
    waiting = await change(hall, lambda _: opened("boxing"))
    assert (waiting.revision, waiting.title, hall.clocks[70].seconds, hall.cached(71)) == (1, None, 300, None)
    match = await change(hall, lambda match: lobby.join(match, BEN))
    stored = await hall.db.read(matches.live, 70)
    assert (stored.revision, stored.play.steps, stored.title) == (2, ["d100:90", "d100:5"], (None, 0))
    assert (hall.cached(70), hall.clocks[70].seconds, hall.clocks[70].guild_id) == (match, 120, GUILD)


async def test_auto_roll_does_not_restart_the_clock_but_a_move_does(hall, time, monkeypatch):
    load_dice(monkeypatch)
    await begin(hall)
    hall.clocks[70].run(NOON)
    time.now += 100
    await change(hall, lambda match: turns.switch_auto_roll(match, ANN, 0))
    assert hall.clocks[70].deadline_if_shown(time.now) == NOON + 120
    await change(hall, roll)
    assert hall.clocks[70].deadline_if_shown(time.now) == NOON + 220


async def test_an_ending_is_announced_and_frees_the_channel(hall, ended):
    await begin(hall)
    match = await change(hall, lambda match: turns.resign(match, 2))
    assert hall.clocks == {}
    assert (ended, match.winners, hall.cached(70), await held(hall)) == ([match], (0,), None, None)
    with pytest.raises(Refusal, match=r"^There's no match"):
        async with hall.hold(70) as table:
            table.require()


async def test_an_ended_match_is_found_only_in_its_own_server(hall):
    await begin(hall)
    match = await change(hall, lambda match: turns.resign(match, 2))
    assert (await hall.ended(GUILD, match.id)).id == (await hall.begun(HERE, match.id)).id == match.id
    with pytest.raises(Refusal, match=r"^That match is no longer stored"):
        await hall.ended(ELSEWHERE, match.id)


async def test_a_live_match_is_found_only_by_its_own_id(hall):
    match = await begin(hall)
    assert await hall.begun(HERE, match.id) is match
    with pytest.raises(Refusal):
        await hall.begun(HERE, match.id + 1)


async def test_a_channel_sees_one_action_at_a_time_and_waits_on_no_other(hall):
    await begin(hall)
    changes = await asyncio.gather(*(change(hall, lambda match: match) for _ in range(3)))
    assert [match.revision for match in changes] == [2, 3, 4]
    async with hall.hold(70), hall.hold(71) as other:
        assert other.match is None


async def test_a_match_that_changed_elsewhere_is_refused_and_read_again(hall):
    await hall.db.write(revise, await begin(hall))
    with pytest.raises(Refusal, match=r"^The table has just changed"):
        await change(hall, turns.cancel)
    assert (hall.cached(70).revision, hall.cached(70).phase) == (2, "playing")


async def test_a_refusal_gives_no_grace(hall, time):
    await begin(hall)
    hall.clocks[70].run(NOON)
    time.now += 119
    with pytest.raises(Refusal):
        await change(hall, lambda match: turns.resign(match, 9))
    assert hall.clocks[70].deadline == NOON + 120


async def test_a_failed_save_changes_nothing_and_gives_grace(hall, time, monkeypatch):
    match = await begin(hall)
    hall.clocks[70].run(NOON)
    time.now += 119
    monkeypatch.setattr(matches, "save", full)
    with pytest.raises(StorageError):
        await change(hall, roll)
    assert (hall.cached(70), len(match.play.steps), hall.clocks[70].deadline) == (match, 3, NOON + 149)


async def test_a_restart_gives_a_fresh_turn_to_our_matches_whose_boards_are_shown(hall):
    await hall.configure(GUILD, GuildSettings(turn_seconds=600))
    shown = await hall.db.write(start, 1, 2)
    await hall.db.write(matches.note_shown, [(1, 70, shown.id)])
    await hall.db.write(matches.save, seated(3, channel=71), NOON)
    await hall.db.write(start, 1, 2, guild=ELSEWHERE, channel=80)
    again = restarted(hall)
    await again.open(lambda guild: guild == GUILD)
    clocks = {channel: (clock.running, clock.seconds, clock.due) for channel, clock in again.clocks.items()}
    assert (clocks, again.cached(70)) == ({70: (True, 600, NOON + 300), 71: (False, 300, NOON)}, None)
    assert hall.settings(GUILD).turn_seconds == 600
    hall.forget_settings(GUILD), hall.forget_settings(GUILD)
    assert hall.settings(GUILD) == GuildSettings()


async def a_long_turn(hall):
    """Begins a turn of a day, whose board is shown at noon."""
    await hall.configure(GUILD, GuildSettings(turn_seconds=DAY))
    match = await begin(hall)
    hall.clocks[70].run(NOON)
    await hall.db.write(matches.note_shown, [(match.revision, 70, match.id)])


async def after_an_hour_down(hall, time):
    await hall.store_time_used()
    time.now += HOUR
    await (again := restarted(hall)).open(lambda guild: True)
    return again


async def test_restarts_give_back_only_the_time_that_the_bot_was_down(hall, time):
    await a_long_turn(hall)
    for _ in range(2):
        time.now += 5 * HOUR
        hall = await after_an_hour_down(hall, time)
    assert (hall.clocks[70].due, hall.clocks[70].deadline) == (NOON + 14 * HOUR, NOON + 26 * HOUR)


async def test_a_restart_repeats_no_reminder_and_leaves_ten_minutes_at_least(hall, time):
    await a_long_turn(hall)
    time.now += DAY - 1
    clock = (await after_an_hour_down(hall, time)).clocks[70]
    assert clock.due == clock.deadline == time.now + 600


async def test_a_turn_that_was_paused_runs_from_the_top_after_a_restart(hall, time):
    await a_long_turn(hall)
    time.now += 5 * HOUR
    await hall.store_time_used()
    hall.clocks[70].pause(time.now)
    assert (await after_an_hour_down(hall, time)).clocks[70].deadline == time.now + DAY


async def test_the_time_that_one_turn_used_is_not_charged_to_the_next(hall, time, monkeypatch):
    load_dice(monkeypatch, 99)
    await a_long_turn(hall)
    time.now += 5 * HOUR
    await hall.store_time_used()
    late_clock = hall.clocks[70]
    time.now += HOUR
    await change(hall, roll)
    hall.clocks[70] = late_clock  # as while the move is being saved
    await hall.store_time_used()
    assert await hall.db.read(column, "SELECT time_used FROM live") == [0]


async def test_a_change_within_a_turn_keeps_the_time_that_it_has_used(hall, time):
    await a_long_turn(hall)
    time.now += 5 * HOUR
    await hall.store_time_used()
    await change(hall, lambda match: turns.switch_auto_roll(match, ANN, 0))
    assert await hall.db.read(column, "SELECT time_used FROM live") == [5 * HOUR]


async def test_loading_starts_a_missing_clock_and_keeps_one_that_runs(hall):
    await hall.db.write(matches.save, seated(1), NOON)
    await held(hall)
    clock = hall.clocks[70]
    await held(hall, reload=True)
    assert (hall.clocks[70], clock.seconds) == (clock, 300)


async def test_an_unreadable_match_is_set_aside(hall, caplog):
    match = await begin(hall)
    await hall.db.write(column, "UPDATE live SET doc = '{'")
    assert (await held(hall), await held(hall, reload=True), hall.clocks) == (match, None, {})
    assert await hall.db.read(column, "SELECT match_id FROM unreadable") == [match.id]
    assert f"channel 70 to the table 'unreadable' (match {match.id:x}" in caplog.text


async def test_someone_who_was_forgotten_resigns_on_loading(hall, ended):
    await begin(hall)
    await hall.db.write(erasures.begin, 1)
    while await hall.db.write(erasures.erase_some, *await hall.db.read(erasures.unfinished)) is None:
        pass
    assert (await held(hall, reload=True), ended[0].winners) == (None, (1,))


async def test_a_new_board_is_noted_only_on_its_own_match(hall):
    match = await begin(hall)
    async with hall.hold(70) as table:
        await hall.attach(table, match.posted_as(700))
        await hall.attach(table, match._replace(id=1).posted_as(701))
    assert hall.cached(70).place == (await hall.db.read(matches.live, 70)).place == Place(GUILD, 70, 700)


async def test_abandoning_counts_nothing(hall, ended):
    await begin(hall)
    await hall.abandon(71), await hall.abandon(70), await hall.abandon(70)
    assert [(match.phase, match.changes) for match in ended] == [("abandoned", None)]


@pytest.mark.parametrize("series", [None, Series(1)], ids=["game", "series"])
@pytest.mark.parametrize(("punches", "solved", "worth"), [(3, True, 1), (0, True, 0), (3, False, 0)])
async def test_a_resignation_earns_points_only_from_a_position_known_to_be_lost(hall, series, punches, solved, worth):
    match = await begin(hall, "d100:90 d100:5 " + "d100:1 d6:6 " * punches, series=series)
    if solved:
        (hall.library.wait_for_series if series else hall.library.wait_for)(match.position.rules)
    match = await change(hall, lambda match: turns.resign(match, 2))
    assert (match.conceded, match.changes.worth) == (bool(worth), worth)


async def test_odds_are_given_once_the_game_is_solved(hall):
    single = after_steps(seated(1, 2), "d100:90 d100:5")
    assert await hall.outlook(single) == (None, True)
    judge = hall.library.wait_for(single.position.rules)
    assert (hall.require_judge(single), hall.series_judge(single)) == (judge, None)
    assert await hall.outlook(single) == (judge.odds(single.position), True)


async def test_a_series_has_no_judge_until_the_series_itself_is_solved(hall):
    during = after_steps(seated(1, 2, series=Series(3)), "d100:90 d100:5")
    hall.library.wait_for(during.position.rules)
    with pytest.raises(Refusal, match=r"^I'm still working out"):
        hall.require_judge(during)


async def test_a_series_shows_odds_only_between_games(hall):
    during, between = (after_steps(seated(1, 2, series=Series(3)), f"d100:90 d100:5 {end}") for end in ("", KNOCK_OUT))
    of_series = hall.library.wait_for_series(during.position.rules)
    assert await hall.outlook(between) == (of_series.between_games(Series(3, (1, 0))), True)
    assert await hall.outlook(during) == (None, True)


async def test_a_match_that_is_not_in_play_has_no_odds(hall):
    single = after_steps(seated(1, 2), "d100:90 d100:5")
    hall.library.wait_for(single.position.rules)
    for match in (turns.cancel(single), seated(1)):
        assert await hall.outlook(match) == (None, True)


@pytest.mark.parametrize("exact", [True, False])
async def test_only_estimates_leave_the_event_loop(hall, exact):
    assert (await hall.consult(SimpleNamespace(exact=exact), threading.get_ident) == threading.get_ident()) == exact


async def test_a_belt_is_put_at_stake_only_as_a_match_begins(hall):
    await hall.db.write(beat, 3, 4, channel=71)
    assert (await begin(hall)).title is None
    await hall.db.write(column, "DELETE FROM belts")
    assert (await change(hall, lambda match: match)).title is None


async def test_the_perfect_computer_plays_by_the_odds_once_they_are_solved(hall, monkeypatch):
    load_dice(monkeypatch, 5, 90, then=[3])
    judges, choose = set(), players.choose
    monkeypatch.setattr(players, "choose", lambda level, at, judge: judges.add(judge) or choose(level, at, judge))
    match = lobby.against_computer(opened("bottom-to-top"), "perfect")
    judge = hall.library.wait_for(match.position.rules)
    match = await change(hall, lambda _: match)
    assert (judges, match.to_act, match.position.scores[1] > 0) == ({judge}, ANN, True)


async def test_any_computer_in_a_series_doubles_by_the_odds(hall, monkeypatch):
    asked = []
    monkeypatch.setattr(players, "call", lambda level, situation, *judges: asked.append((level, *judges)) or "double")
    match = after_steps(seated(1, 0, series=Series(3)), BEN_TO_ROLL)._replace(revision=0)
    of_series = hall.library.wait_for_series(match.position.rules)
    match = await change(hall, lambda _: match)
    assert (asked, match.play.cube.doubler) == ([("easy", of_series.game, of_series)], 1)


async def test_a_board_that_cannot_be_saved_is_still_the_board(hall, monkeypatch, caplog):
    match = await begin(hall)
    monkeypatch.setattr(matches, "attach", full)
    async with hall.hold(70) as table:
        await hall.attach(table, match.posted_as(700))
    assert (hall.cached(70).place.message_id, "the board in channel 70: full" in caplog.text) == (700, True)


@pytest.mark.parametrize(("later", "stored"), [(0, 700), (701, 701)])
async def test_a_board_that_could_not_be_saved_is_saved_later_unless_it_was_replaced(hall, monkeypatch, later, stored):
    match = await begin(hall)
    with monkeypatch.context() as failing:
        failing.setattr(matches, "attach", full)
        async with hall.hold(70) as table:
            await hall.attach(table, match.posted_as(700))
        with pytest.raises(StorageError):
            await hall.attach_again()
    if later:
        async with hall.hold(70) as table:
            await hall.attach(table, match.posted_as(later))
    await hall.attach_again()
    assert (await hall.db.read(matches.live, 70)).place.message_id == stored
    monkeypatch.setattr(matches, "attach", full)
    await hall.attach_again()  # nothing is left to write


async def test_a_match_that_could_not_be_read_again_is_not_trusted(hall, monkeypatch):
    await hall.db.write(revise, await begin(hall))
    with monkeypatch.context() as failing, pytest.raises(StorageError):
        failing.setattr(matches, "live", full)
        await held(hall, reload=True)
    assert (await held(hall)).revision == 2


async def test_someone_who_has_resigned_has_no_chance(hall):
    match = after_steps(seated(1, 2, 3, game="kite"), "d100:90 d100:50 d100:5")
    hall.library.wait_for(match.position.rules)
    odds, _ = await hall.outlook(turns.resign(match, 2))
    assert odds[1] == 0 < min(odds[0], odds[2])
