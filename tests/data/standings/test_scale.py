"""What keeps the standings quick and small in a large server, held against the plain way of working them out."""

import contextlib
import math
import random
from collections import Counter
from datetime import date
from itertools import pairwise

import psutil
import pytest

from bot.model.ranking import Ranking
from bot.model.standing import Standing
from bot.ui.standings.leaderboard import MEASURES
from data import migrations
from data.privacy import aliasing, erasures
from data.puzzles import daily, daily_boards
from data.servers import guilds
from data.sqlite import schema
from data.standings import (
    achievements,
    changes,
    disk_backed,
    moderation,
    names,
    rankings,
    recounts,
    seasons,
    standings,
    voiding,
)
from tests.harness import bulk_history
from tests.harness.bulk_history import BIG, FIRST_USER
from tests.harness.stored import (
    ELSEWHERE,
    GUILD,
    NOON,
    beat,
    column,
    empty_database,
    prepared_recount,
    profile,
    question,
    seat,
)

MATCHES, PLAYERS = 300, 12
TOTALS = ("standings", "pairings", "belts", "histories", "daily_totals")


@contextlib.contextmanager
def in_sqlite(contents):
    with contextlib.closing(schema.connect(":memory:")) as db:
        db.deserialize(contents)
        yield db


@pytest.fixture
def lite():
    with in_sqlite(empty_database()) as db:
        yield db


@pytest.fixture(scope="module")
def season():
    with in_sqlite(empty_database()) as db, pytest.MonkeyPatch.context() as patch:
        patch.setattr(bulk_history, "DAYS", 40)
        bulk_history.one_by_one(db, MATCHES, PLAYERS)
        return db.serialize()


@pytest.fixture
def busy(season):
    with in_sqlite(season) as db:
        yield db


def rows(db, *tables):
    return [Counter(db.execute(f"SELECT * FROM {table}")) for table in tables]


def recount(db, guild):
    counted, start = prepared_recount(db, guild), 0
    while start is not None:
        start = recounts.write_some(db, counted, start)
    return counted


def steps(db, query, *arguments):
    """Of SQLite's virtual machine."""
    counted = []
    db.set_progress_handler(lambda: counted.append(1), 1)
    query(db, *arguments)
    db.set_progress_handler(None, 1)
    return len(counted)


def test_the_benchmarks_bulk_fill_agrees_with_saving_each_match(busy, lite, monkeypatch):
    monkeypatch.setattr(bulk_history, "DAYS", 40)
    lite.execute("PRAGMA foreign_keys = OFF")
    bulk_history.in_bulk(lite, MATCHES, PLAYERS)
    played = "json_extract(doc, '$.play', '$.seats')"
    matches = f"(SELECT seq, match_id, guild_id, game, kind, title, ended_at, weighed, {played} FROM matches)"
    for table in (*TOTALS, "seats", "feats", "names", "daily_entries", "excluded", matches):
        assert rows(lite, table) == rows(busy, table) != [Counter()], table
    assert set(column(busy, "SELECT fresh FROM seats")) == {0, 1}


SHOWN = {
    "wins": lambda it: it.wins + it.losses and (math.floor(10 * it.points + 0.5), it.wins, -it.losses),
    "rating": lambda it: it.rated and (not it.provisional, round(it.mu)),
    "streak": lambda it: it.best_streak and (it.run, it.best_run),
    "accuracy": lambda it: it.graded >= 5 and (round(1000 * it.accuracy),),
    "luck": lambda it: it.reviewed and (round(100 * it.luck),),
}


def crowd(db, users):
    """Standings with many ties."""
    rng, made = random.Random(users.start), {}
    for user in users:
        counts = {name: rng.randrange(3) for name in ("wins", "losses", "run", "best_run", "best_streak", "reviewed")}
        shares = {name: rng.choice([0, 0.25, 0.3, 0.301]) for name in ("points", "luck", "cost", "difficulty")}
        made[user] = Standing(
            mu=rng.uniform(998, 1002), rated=rng.choice([0, 9, 10]), graded=rng.choice([4, 5, 6]), **counts, **shares
        )
    names.note(db, GUILD, map(seat, users))
    standings.store_standings(
        db, seasons.current(db, GUILD), [(("all", "", user), each) for user, each in made.items()], standings.NAMES
    )
    return made


@pytest.mark.parametrize("by", MEASURES)
def test_every_page_and_place_is_what_sorting_everyone_would_give(db, by):
    everyone, ranking = crowd(db, range(-9, 90, 2)), Ranking(GUILD, "", by, "all")
    left_out = [user for user in range(1, 90, 14) if moderation.exclude(db, GUILD, user)]
    names.note(db, ELSEWHERE, [seat(3)]), moderation.exclude(db, ELSEWHERE, 3)
    keys = {user: key for user, it in everyone.items() if user > 0 and user not in left_out and (key := SHOWN[by](it))}
    expected = sorted((1 + sum(other > key for other in keys.values()), user) for user, key in keys.items())
    pages = [rankings.leaderboard(db, ranking, page, 0, NOON) for page in range(math.ceil(len(expected) / 10))]
    assert [leader[:2] for page in pages for leader in page.leaders] == expected
    assert pages[0].pages == len(pages) > 1
    callers = (rankings.leaderboard(db, ranking, 0, user, NOON).caller for user in everyone)
    assert sorted(caller[:2] for caller in callers if caller) == expected


def test_a_place_can_be_limited_to_the_top(db):
    users, season = crowd(db, range(1, 60)), seasons.current(db, GUILD)
    places = [rankings.place(db, season, user) for user in users]
    assert [rankings.place(db, season, user, 10) for user in users] == [place * (place <= 10) for place in places]
    assert max(places) > 10


def test_a_place_that_is_too_low_for_a_result_is_still_in_the_profile(db, monkeypatch):
    monkeypatch.setattr(changes, "TOP_PLACES", 1)
    assert {each.place for each in beat(db, 1, 2).changes.movements} == {0, 1}
    assert profile(db, 2).place == 2


@pytest.mark.parametrize("by", MEASURES)
def test_a_leaderboard_only_counts_along_its_own_index(lite, by):
    crowd(lite, range(1, 60))
    lite.set_trace_callback((statements := []).append)
    top = rankings.leaderboard(lite, Ranking(GUILD, "", by, "all"), 0, 0, NOON).leaders[0].user_id
    rankings.leaderboard(lite, Ranking(GUILD, "", by, "all"), 1, top, NOON)
    lite.set_trace_callback(None)
    plans = {row[3] for each in statements for row in lite.execute(f"EXPLAIN QUERY PLAN {each}")}
    reading = {plan for plan in plans if "standings" in plan and "user_id=?" not in plan}
    assert {plan.partition(" (")[0] for plan in reading} == {f"SEARCH standings USING COVERING INDEX standings_by_{by}"}
    assert any(">?" in plan for plan in reading)
    assert not any("TEMP B-TREE" in plan for plan in plans)


def play_daily(db, user, day, score, guild=GUILD):
    for number in range(5):
        daily.answer(db, guild, seat(user), day, number, question(), "yes" if number < score else "no", NOON)


def test_the_work_of_a_command_does_not_grow_with_the_past(lite):
    def work():
        return [
            steps(lite, rankings.profile, GUILD, 1, 2, NOON),
            steps(lite, rankings.history, GUILD, 1, 0),
            steps(lite, rankings.history, GUILD, 1, 999),
            steps(lite, daily_boards.scoreboard, GUILD, "all", 0, 1),
        ]

    def play(numbers):
        for number in numbers:
            beat(lite, 1, 2), beat(lite, 100 + number, 0), play_daily(lite, 1, date(2026, 6, number), 3)
            lite.execute("INSERT INTO feats SELECT ?, 1, 'combo', max(seq) FROM matches", (GUILD,))

    play(range(1, 13))
    before = work()
    play(range(13, 29))
    assert work() == before
    assert achievements.feats_of(lite, GUILD, 1) == {"combo"}


def test_feats_are_those_of_the_player_in_that_server(busy):
    for guild, user in busy.execute("SELECT guild_id, user_id FROM names").fetchall():
        theirs = column(busy, "SELECT feat FROM feats WHERE guild_id = ? AND user_id = ?", guild, user)
        assert achievements.feats_of(busy, guild, user) == set(theirs)


@pytest.mark.parametrize("count", [0, 1, 8, 13])
def test_a_history_has_each_match_once_from_whichever_end_it_is_read(db, count):
    played = [beat(db, 1, number % 2 * 2).id for number in range(count)]
    seasons.end(db, GUILD, NOON)
    pages = [rankings.history(db, GUILD, 1, page) for page in range(max(1, math.ceil(count / 4)))]
    assert [shown.match.id for page in pages for _, shown in page.matches] == played[::-1]
    assert [(page.page, page.pages) for page in pages] == [(at, len(pages)) for at in range(len(pages))]


def assert_meetings_are_right(db):
    met = "SELECT mine.user_id, theirs.user_id, count(*) FROM seats AS mine JOIN seats AS theirs USING (seq, guild_id)"
    found = db.execute(
        f"{met} WHERE guild_id = ? AND mine.kind = 'people' AND mine.side != theirs.side GROUP BY 1, 2", (BIG,)
    ).fetchall()
    assert len(found) > 50
    assert [(one, other, profile(db, one, BIG, other).rivalry.met) for one, other, _ in found] == found


@pytest.fixture
def in_parts(busy, monkeypatch):
    """The busy server, read and written in several parts."""
    monkeypatch.setattr(disk_backed, "BATCH", 100)
    monkeypatch.setattr(recounts, "PART", 70)
    return busy


def assert_a_rebuild_agrees(db, tables=TOTALS):
    before = rows(db, *tables)
    db.execute("UPDATE histories SET listed = 999 WHERE guild_id = ?", (BIG,))
    db.execute("UPDATE daily_totals SET days = 999")
    standings.rebuild(db, BIG)
    assert rows(db, *tables) == before


def test_a_rebuild_in_parts_finds_the_totals_that_play_kept(in_parts):
    assert_a_rebuild_agrees(in_parts)
    assert_meetings_are_right(in_parts)


def test_a_recount_of_right_totals_writes_nothing(in_parts):
    recounts.request(in_parts, seasons.current(in_parts, BIG))
    assert recount(in_parts, BIG).keys.part(0, 1) == []


def test_a_recount_after_voiding_and_forgetting_agrees_with_a_rebuild(in_parts):
    for match_id in range(1, 20):
        voiding.set_void(in_parts, BIG, match_id, True)
    erasures.begin(in_parts, FIRST_USER + 1)
    while erasures.erase_some(in_parts, *erasures.unfinished(in_parts)) is None:
        pass
    recount(in_parts, BIG)
    assert_meetings_are_right(in_parts)
    assert_a_rebuild_agrees(in_parts, TOTALS[1:])  # taking grades off again leaves rounding errors in the standings


def test_ending_a_season_changes_one_row_however_long_it_was(busy):
    before, _ = busy.total_changes, seasons.current(busy, BIG)  # the first query also reads the schema
    assert steps(busy, seasons.end, BIG, NOON) < 300
    assert busy.total_changes == before + 1


def test_a_rebuild_agrees_with_each_season(in_parts):
    seasons.end(in_parts, BIG, NOON)
    beat(in_parts, FIRST_USER, 5, guild=BIG), play_daily(in_parts, 5, date(2026, 6, 1), 3, BIG)
    assert_a_rebuild_agrees(in_parts)


def test_no_step_of_forgetting_a_regular_changes_many_rows(busy, monkeypatch):
    monkeypatch.setattr(erasures, "BATCH", 2)
    monkeypatch.setattr(aliasing, "BATCH", 2)
    erasures.begin(busy, FIRST_USER)
    totals = [busy.total_changes]
    while erasures.erase_some(busy, *erasures.unfinished(busy)) is None:
        totals.append(busy.total_changes)
    assert max(after - before for before, after in pairwise([*totals, busy.total_changes])) < 40
    assert_a_rebuild_agrees(busy)


def test_no_step_of_erasing_a_server_changes_many_rows(busy, monkeypatch):
    monkeypatch.setattr(guilds, "BATCH", 10)
    guilds.note_removed(busy, [BIG], 0)
    totals = [busy.total_changes]
    while guilds.erase_some(busy, BIG, NOON):
        totals.append(busy.total_changes)
    assert max(after - before for before, after in pairwise(totals)) < 100
    assert BIG not in column(busy, "SELECT guild_id FROM standings UNION SELECT guild_id FROM guilds")


def test_a_recount_is_right_though_matches_end_between_its_snapshots(db, monkeypatch):
    def snapshot():
        if rival := next(rivals, None):
            beat(db, 1, rival)
        return contextlib.nullcontext(db)

    monkeypatch.setattr(recounts, "PART", 8)
    voiding.set_void(db, GUILD, beat(db, 1, 2).id, True)
    rivals = iter(range(2, 12))
    counted, start = prepared_recount(db, GUILD, snapshot), 0
    while start is not None:
        start = recounts.write_some(db, counted, start)
    before = rows(db, *TOTALS)
    standings.rebuild(db, GUILD)
    assert (rows(db, *TOTALS), profile(db, 1).standings[""].wins) == (before, 10)


def test_a_recount_takes_in_only_a_few_late_matches_at_each_step(db):
    voiding.set_void(db, GUILD, beat(db, 1, 2).id, True)
    counted = prepared_recount(db, GUILD)
    for _ in range(recounts.LATE_RESULTS + 1):
        beat(db, 1, 0)
    start = recounts.write_some(db, counted, 0)
    assert counted.ledger.standings["all", "", 1].computer_wins == recounts.LATE_RESULTS
    assert recounts.write_some(db, counted, start) is None
    assert profile(db, 1).standings[""] == Standing(computer_wins=recounts.LATE_RESULTS + 1)


def test_a_recount_holds_no_rows_in_memory_between_matches(busy):
    ledger = disk_backed.DiskBackedLedger()
    replayed = standings.replay(busy, seasons.current(busy, BIG), ledger)
    assert [len(ledger.standings) + len(ledger.head_to_heads) for _ in replayed] == [0] * MATCHES


def test_a_recount_holds_no_rows_in_memory_between_writes(busy):
    voiding.set_void(busy, BIG, 1, True)
    counted = prepared_recount(busy, BIG)
    recounts.write_some(busy, counted, 0)
    assert counted.keys.part(0, 1)
    assert (len(counted.ledger.standings), len(counted.ledger.head_to_heads)) == (0, 0)


def test_closing_a_scratch_file_lets_go_of_it_at_once():
    keys = disk_backed.DiskBackedKeys()
    keys.extend([(bytes(30_000_000),)])  # more than its cache holds
    before = psutil.Process().num_fds()
    keys.file.close()
    assert psutil.Process().num_fds() < before


def test_the_migration_finds_the_totals_that_play_would_have_kept(busy):
    before = rows(busy, *TOTALS)
    [script] = [each for each in migrations.scripts() if "CREATE TABLE histories" in each]
    busy.executescript(
        "DROP TABLE histories; DROP TABLE daily_totals; ALTER TABLE pairings DROP COLUMN faced;"
        " DELETE FROM pairings WHERE met = 0;"
        + "".join(f"DROP INDEX standings_by_{by};" for by in MEASURES if by != "rating")
        + script
    )
    assert rows(busy, *TOTALS) == before


JUNE, JULY = date(2026, 6, 30), date(2026, 7, 1)


def daily_board(db, period, guild=GUILD):
    return [(each.rank, each.user_id, each.points) for each in daily_boards.scoreboard(db, guild, period).leaders]


def test_the_dailys_totals_count_a_try_once_in_each_server(db):
    play_daily(db, 1, JUNE, 2), play_daily(db, 1, JULY, 3), play_daily(db, 2, JULY, 5), play_daily(db, 3, JULY, 5)
    daily.enter(db, GUILD, seat(1), JULY), daily.enter(db, ELSEWHERE, seat(1), JULY), moderation.exclude(db, GUILD, 3)
    assert (daily_board(db, "all"), daily_board(db, "2026-06")) == ([(1, 2, 5), (1, 1, 5)], [(1, 1, 2)])
    assert daily_board(db, "2026-07") == daily_board(db, "2026-07-01") == [(1, 2, 5), (2, 1, 3)]
    assert daily_board(db, "all", ELSEWHERE) == [(1, 1, 3)]


def test_a_new_seasons_daily_boards_have_only_its_own_tries(db):
    play_daily(db, 1, JULY, 3)
    seasons.end(db, GUILD, NOON)
    daily.enter(db, GUILD, seat(1), JULY), play_daily(db, 2, JULY, 1)
    assert [daily_board(db, period) for period in ("all", "2026-07", "2026-07-01")] == [[(1, 2, 1)]] * 3
