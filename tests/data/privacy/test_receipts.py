"""Which receipts of erasures a database lacks, whose they are, and the file that keeps them."""

import pytest
from filelock import FileLock

from bot.model.match import Cheer
from bot.model.moderation import Block
from data.privacy import blocks, erasures, receipt_file, receipts
from data.privacy.receipts import Receipt
from tests.data.privacy.test_export_and_erasure import ME, RIVAL, exported
from tests.harness.stored import DAY, NOON, start


def receipt(number=0, day="2026-06-15", repeats=0):
    return Receipt(f"{number:064x}", "ab" * 32, day, repeats)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "dicehall.db.forgotten"


@pytest.fixture
def lost(db):
    """The receipt of ME's erasure, of which the database has nothing, not even the key."""
    given = receipts.begin_erasure(db, ME, NOON)
    for table in ("erasure_receipts", "erasures", "pseudonym_key"):
        db.execute(f"DELETE FROM {table}")
    return given


@pytest.mark.parametrize("later", [0, DAY, -DAY])
def test_a_second_erasure_outdates_the_first_whatever_the_clock_says(db, later):
    first, second = (receipts.begin_erasure(db, ME, at) for at in (NOON, NOON + later))
    assert receipts.missing(db, [first, second]) == []
    db.execute("UPDATE erasure_receipts SET day = ?, repeats = ?", (first.day, first.repeats))
    assert receipts.missing(db, [second]) == [second]


def test_a_player_without_a_name_is_found_by_a_block_against_them(db, lost):
    blocks.add(db, RIVAL, Block(ME, "Me"), NOON)
    assert receipts.owners(db, [lost]) == {lost.pseudonym: ME}


def test_a_player_without_a_row_is_found_by_their_cheer_in_a_live_match(db, lost):
    start(db, 1, 2, cheers=(Cheer(ME, 0),))
    assert receipts.owners(db, [lost]) == {lost.pseudonym: ME}


def test_of_two_processes_that_start_together_only_one_erases_again(db, lost):
    receipts.erase_again(db, [lost], {lost.pseudonym: ME})
    assert [*erasures.unfinished(db).values()] == [ME]
    erasures.finish(db, [*erasures.unfinished(db)])
    receipts.erase_again(db, [lost], {lost.pseudonym: ME})
    assert erasures.unfinished(db) == {}


def test_the_export_has_a_receipt_even_after_restoring_a_backup_without_a_key(db, lost):
    receipts.erase_again(db, [lost], {})
    assert exported(db, ME)["erasure_receipts"] == [{"forgotten_on": "2026-06-15"}]


def test_the_database_keeps_a_receipt_a_day_longer_than_the_file_so_that_clocks_may_differ(db, file):
    receipt_file.add(file, [given := receipts.begin_erasure(db, ME, NOON)], NOON)
    receipts.delete_expired(db, NOON + 31 * DAY)
    assert [receipt_file.read(file, NOON + days * DAY) for days in (30, 31)] == [[given], []]
    assert receipts.stored(db) == [given]


def test_the_file_keeps_only_a_players_latest_receipt(file):
    for repeats in (0, 2, 1):
        receipt_file.add(file, [receipt(repeats=repeats)], NOON)
    assert receipt_file.read(file, NOON) == [receipt(repeats=2)]


def test_the_file_is_left_alone_while_another_process_is_writing_it(file, monkeypatch):
    monkeypatch.setattr(receipt_file, "_LOCK_SECONDS", 0)
    receipt_file.add(file, [receipt(1)], NOON)
    with FileLock(f"{file}.lock"):
        receipt_file.add(file, [receipt(2)], NOON)
    assert receipt_file.read(file, NOON) == [receipt(1)]


def test_damage_to_one_line_loses_no_other(file):
    receipt_file.add(file, [receipt(1), receipt(2)], NOON)
    file.write_bytes(b"\xff\0\n" + file.read_bytes()[:-9])
    receipt_file.add(file, [receipt(3)], NOON)
    assert receipt_file.read(file, NOON) == [receipt(1), receipt(3)]


def test_no_file_is_made_until_someone_is_forgotten(file):
    receipt_file.add(file, [], NOON)
    assert not file.parent.exists()
