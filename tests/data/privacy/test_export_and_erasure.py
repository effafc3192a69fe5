"""Export, forgetting a player, and erasing a server."""

import json
from datetime import date

import pytest

from bot.games.engine.series import Series
from bot.model.guild import KEPT_SECONDS
from bot.model.match import PastGame, Place
from bot.model.roles import ChampionRole
from bot.model.tournament import Entrant, Plan
from data.errors import Conflict
from data.events import arenas, tournaments
from data.matches import matches, open_matches
from data.privacy import erasures, export
from data.puzzles import daily, puzzles
from data.servers import guilds, home
from data.standings import grades, moderation, standings
from tests.harness.stored import (
    ELSEWHERE,
    GUILD,
    NOON,
    arena_of,
    beat,
    column,
    question,
    revise,
    seat,
    standing,
    start,
    tables_with,
)

ME, RIVAL, SERVER = 123_456_789_012_345_678, 876_543_210_987_654_321, 555_444_333_222_111_000


@pytest.fixture
def live(db):
    return fill(db)


def fill(db):
    """Fills the tables with ME's doings in SERVER, and returns their live match."""
    beat(db, ME, RIVAL, guild=SERVER)
    grades.store(db, {1: grades.Findings({}, {0: {"combo"}})})
    start(db, ME, 3, guild=SERVER, channel=72)
    matches.set_aside(db, 72)
    cup = tournaments.create(db, Place(SERVER, 70), "boxing", False, Entrant(ME, f"P{ME}"), NOON, Plan())
    tournaments.change(db, cup.id, lambda old: old._replace(phase="finished", champion_id=ME))
    arenas.create(db, arena_of(ME, RIVAL, place=Place(SERVER, 70)))
    home.store_role(db, SERVER, "boxing", ChampionRole(5, ME, True))
    home.switch_on(db, SERVER, "morning", NOON)
    for number in range(5):
        daily.answer(db, SERVER, seat(ME), date(2026, 6, 15), number, question(), "no", NOON)
    puzzle = puzzles.set_retry(db, ME, SERVER, question("mine"), NOON)
    puzzles.answer(db, ME, puzzle.number, "mine", "yes", NOON)
    match = start(db, RIVAL, ME, guild=SERVER)
    moderation.exclude(db, SERVER, ME)
    open_matches.note_thread(db, SERVER, 73, ME, NOON)
    return match


def forget(db, user):
    erasures.begin(db, user)
    [alias] = erasures.unfinished(db)
    while (channels := erasures.erase_some(db, alias)) is None:
        pass
    return alias, channels


def exported(db, user):
    return json.loads(b"".join(export.pieces(db, user)))


def test_forgetting_puts_an_alias_in_place_of_the_id_and_names_the_live_matches(db, live):
    alias, channels = forget(db, ME)
    assert (channels, alias < 0) == ([70], True)
    assert column(db, "SELECT champion_id FROM tournaments") == [alias]
    assert (erasures.unfinished(db), erasures.erase_some(db, alias)) == ({alias: None}, [])
    erasures.finish(db, [alias])
    assert erasures.unfinished(db) == {}


def test_forgetting_leaves_opponents_as_they_were_and_a_held_match_must_be_read_again(db, live):
    before = standing(db, RIVAL, SERVER)
    alias, _ = forget(db, ME)
    standings.rebuild(db, SERVER)
    assert standing(db, RIVAL, SERVER) == before
    assert [each[:2] for each in matches.live(db, 70).seats] == [(RIVAL, f"P{RIVAL}"), (alias, "")]
    with pytest.raises(Conflict):
        revise(db, live)


def test_forgetting_goes_a_batch_at_a_time_and_reaches_a_damaged_match(db, monkeypatch):
    monkeypatch.setattr(erasures, "BATCH", 2)
    for guild in (GUILD, GUILD, ELSEWHERE):
        beat(db, ME, 2, guild=guild)
    start(db, ME, 2), start(db, 3, 4, channel=71)
    db.execute("UPDATE live SET doc = doc || '}' WHERE channel_id = 70")
    erasures.begin(db, ME), erasures.begin(db, ME)
    [alias] = erasures.unfinished(db)
    assert [erasures.erase_some(db, alias) for _ in range(2)] == [None, None]
    assert forget(db, ME) == (alias, [])
    assert (tables_with(db, ME), column(db, "SELECT channel_id FROM live")) == (set(), [71])


def test_an_export_is_of_that_player_alone(db, live):
    mine = exported(db, ME)
    assert mine["names"] == [{"guild_id": str(SERVER), "user_id": str(ME), "name": f"P{ME}"}]
    assert (mine["user_id"], mine["tournaments"][0]["won"], mine["matches"][0]["phase"]) == (str(ME), 1, "finished")
    assert mine["live_matches"][0]["you"]["user_id"] == str(ME)
    assert mine["live_matches"][0]["you"]["name"] == f"P{ME}"
    assert not any(rows for part, rows in exported(db, ME + 1).items() if part != "user_id")


def test_an_export_has_no_live_seed_no_answer_and_nobody_elses_id(db, live):
    mine = exported(db, ME)
    assert live.seed.hex() in str(mine["matches"])
    assert live.seed.hex() not in str(mine["live_matches"])
    assert (mine["puzzles"][0]["question"]["key"], "chances" in str(mine)) == ("mine", False)
    assert str(RIVAL) not in str(mine).replace(f"P{RIVAL}", "")


def test_an_export_of_a_series_has_each_game_and_only_the_seeds_that_are_spent(db):
    past = PastGame(Series(3), b"\xab" * 32, ("d100:1", "d100:2"), ())
    start(db, ME, 2, series=Series(3, (1, 0)), past_games=(past,))
    [match] = exported(db, ME)["live_matches"]
    assert [game.get("seed") for game in (*match["earlier_games"], match["record"])] == ["ab" * 32, None]


def test_an_export_gets_past_a_damaged_match(db):
    beat(db, ME, 2)
    db.execute("UPDATE matches SET doc = ''")
    assert exported(db, ME)["matches"][0]["record"] == "unreadable"


def test_a_server_is_erased_only_once_it_is_due_and_then_wholly(db, live):
    beat(db, ME, RIVAL, channel=80)
    assert not guilds.erase_some(db, SERVER, NOON + KEPT_SECONDS)
    guilds.note_removed(db, [SERVER], NOON)
    assert not guilds.erase_some(db, SERVER, NOON + KEPT_SECONDS - 1)
    assert [guilds.erase_some(db, SERVER, NOON + KEPT_SECONDS) for _ in range(2)] == [True, False]
    assert (tables_with(db, SERVER), standing(db, ME).wins) == (set(), 1)
