"""Export and erasure reach the whole schema. A new table or id column fails here until `everywhere` fills it."""

import pytest

from bot.model.guild import KEPT_SECONDS
from bot.model.match import Cheer, Place
from bot.model.moderation import Block, LogEntry
from data.matches import invitations, offer_subscribers, offers
from data.privacy import blocks, pseudonyms, receipts
from data.servers import guilds, moderation_log, suspensions
from data.sqlite import copying
from tests.data.privacy.test_blocks_and_offers import offer
from tests.data.privacy.test_export_and_erasure import ME, RIVAL, SERVER, exported, fill, forget
from tests.harness.stored import ELSEWHERE, NOON, beat, column, start, table_names, tables_with

TABLES = copying.tables()
ABOUT_NOBODY = {
    *("arena_pairings", "arena_results", "arena_schedules", "arena_threads", "bouts", "debts", "forfeits", "guilds"),
    *("home_posts", "match_counts", "recounts", "registrations", "seasons", "ungraded", "pseudonym_key"),
    *("daily_forgotten", "daily_open_days", "daily_questions", "daily_secret"),
}
IDS_OF_THINGS = {
    *("guild_id", "channel_id", "message_id", "thread_id", "role_id", "application_id", "match_id", "arena_id"),
    *("tournament_id", "offer_id", "podium_id", "podium_channel_id", "podium_message_id", "home_channel_id"),
    "shared_channel_id",
}
EXPORTED_AS = {
    "seats": "matches",
    "entrants": "tournaments",
    "arena_players": "arenas",
    "live": "live_matches",
    "sitters": "live_matches",
    "unreadable": "unreadable_matches",
}


@pytest.fixture
def everywhere(db):
    """Puts ME in every place that can hold a person, and SERVER in every table that can hold a server."""
    fill(db)
    beat(db, RIVAL, ME, guild=ELSEWHERE, channel=80)
    beat(db, RIVAL, 5, guild=SERVER, channel=74, cheers=(Cheer(ME, 0),))
    start(db, RIVAL, 5, guild=SERVER, channel=75, cheers=(Cheer(ME, 0),))
    blocks.add(db, ME, Block(5, "Five"), NOON)
    blocks.add(db, RIVAL, Block(ME, f"P{ME}"), NOON)
    suspensions.suspend(db, SERVER, LogEntry(NOON, RIVAL, "suspend", ME))
    moderation_log.note(db, SERVER, LogEntry(NOON, ME, "exclude", RIVAL))
    offers.create(db, offer(1, ME), NOON)
    offer_subscribers.add(db, Place(SERVER, 70), ME)
    invitations.send(db, 1, RIVAL, [ME], NOON)
    receipts.begin_erasure(db, ME, NOON)
    for table, *row in (
        ("dodges", SERVER, ME, "kite", RIVAL, 0, NOON),
        ("dodges", SERVER, RIVAL, "kite", ME, 0, NOON),
        ("season_trophies", SERVER, ME, 1, 1),
        ("forgotten_exclusions", SERVER, pseudonyms.of(db, ME)),
        ("scouting", ME, SERVER, "slam", "chop"),
        ("career_results", ME, "sam", 1, 0, 1, 0),
        ("worn_items", ME, "mask", "tiger"),
        ("unlocked_items", ME, "mask", "tiger", 0),
        ("mistakes", ME, "other", SERVER, "kite", "{}", NOON),
        ("arena_schedules", SERVER, 70, 0, 0, "kite", 0, 45, 0, 15, NOON),
        ("forfeits", SERVER, "kite", NOON, NOON),
        ("registrations", 1, SERVER, "", "{}"),
        ("seasons", SERVER, 2, 99, NOON, 0, 0),
        ("recounts", SERVER, 1, 1),
    ):
        db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def knowing_me(db):
    return tables_with(db, ME) | tables_with(db, pseudonyms.of(db, ME))


def test_the_player_is_in_every_table_but_those_about_nobody(db, everywhere):
    assert set(table_names()) - knowing_me(db) == ABOUT_NOBODY


def test_the_player_is_in_every_column_of_ids_but_those_of_things(db, everywhere):
    columns = [(table.name, name) for table in TABLES for name in table.columns if name.endswith("_id")]
    of_people = [(table, name) for table, name in columns if name not in IDS_OF_THINGS]
    assert {name for _table, name in of_people} == receipts.PERSON_COLUMNS
    assert [(table, name) for table, name in of_people if ME not in column(db, f"SELECT {name} FROM {table}")] == []


def test_forgetting_leaves_no_id_or_name_and_a_pseudonym_only_where_the_privacy_page_says(db, everywhere):
    forget(db, ME)
    assert tables_with(db, ME) == set()
    assert knowing_me(db) == {"blocks", "suspensions", "forgotten_exclusions", "invitations", "erasure_receipts"}


def test_an_export_has_every_table_that_knows_the_player(db, everywhere):
    expected = {EXPORTED_AS.get(table, table) for table in knowing_me(db) - {"erasures"}}
    assert {part for part, rows in exported(db, ME).items() if rows} == {"user_id", "cheers_in_live_matches", *expected}


def test_erasing_a_server_reaches_every_table_that_has_one(db, everywhere):
    assert tables_with(db, SERVER) == {table.name for table in TABLES if "guild_id" in table.columns}
    guilds.note_removed(db, [SERVER], NOON)
    guilds.erase_some(db, SERVER, NOON + KEPT_SECONDS)
    assert tables_with(db, SERVER) == set()
