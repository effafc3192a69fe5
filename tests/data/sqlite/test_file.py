import contextlib
import errno
import sqlite3

import pytest

from data.errors import StorageBusy, StorageError
from data.servers import guilds
from data.sqlite import backend, schema
from tests.harness.stored import column, empty_database


@pytest.fixture
def path(tmp_path):
    (tmp_path / "test.db").write_bytes(empty_database())
    return tmp_path / "test.db"


@pytest.mark.sqlite_only
async def test_the_log_is_emptied_unless_a_snapshot_still_needs_it(path, database):
    await database.write(guilds.note_in_use, 1)
    with database.snapshot() as db:
        guilds.removals(db)
        await database.write(guilds.note_in_use, 2)
        assert (list(guilds.removals(db)), await database.scrub()) == ([1], False)
    assert (await database.scrub(), path.with_name("test.db-wal").stat().st_size) == (True, 0)
    assert await database.write(column, "PRAGMA busy_timeout") == [5000]


def test_a_connection_keeps_references_and_overwrites_what_is_deleted(path):
    with contextlib.closing(schema.connect(path)) as db:
        assert [column(db, f"PRAGMA {name}") for name in ("foreign_keys", "secure_delete")] == [[1]] * 2


@pytest.mark.sqlite_only
async def test_the_writer_waits_for_the_disk_at_every_commit(database):
    full = 2
    assert await database.write(column, "PRAGMA synchronous") == [full]
    assert await database.write(column, "PRAGMA fullfsync") == [1]


def test_a_backup_is_a_private_copy(path):
    with contextlib.closing(schema.connect(path)) as db:
        guilds.note_in_use(db, 7)
    schema.backup(path, copy := path.with_name("copy.db"))
    with contextlib.closing(schema.connect(copy)) as db:
        assert (guilds.removals(db), copy.stat().st_mode & 0o777) == ({7: None}, 0o600)


def test_a_backup_into_a_missing_folder_says_why_it_failed(path):
    with pytest.raises(StorageError, match=r"Cannot write the backup .* \(No such file or directory\)"):
        schema.backup(path, path.parent / "missing" / "copy.db")


@pytest.mark.parametrize(
    ("cause", "passes"),
    [
        ("SQLITE_FULL", True),
        ("SQLITE_IOERR_WRITE", True),
        ("SQLITE_BUSY", True),
        ("SQLITE_NOTADB", False),
        (errno.ENOSPC, True),
        (errno.EACCES, False),
    ],
)
def test_a_failure_that_may_pass_is_told_from_one_that_will_not(cause, passes):
    error = OSError(cause, "no") if isinstance(cause, int) else sqlite3.Error("no")
    if isinstance(cause, str):
        error.sqlite_errorname = cause
    failure = schema.failure("Cannot", error)
    assert (isinstance(failure, StorageBusy), str(failure).startswith(f"Cannot ({error})")) == (passes, True)


@pytest.mark.parametrize("version", [(3, 44, 6), (3, 50, 7), (3, 51, 3)], ids=str)
def test_a_version_without_the_wal_reset_bug_may_have_several_processes(version, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", version)
    assert schema.why_one_process_only() is None


@pytest.mark.parametrize("version", ["3.44.5", "3.45.0", "3.50.6", "3.51.0", "3.51.2"])
def test_a_version_with_the_wal_reset_bug_is_kept_to_one_process(version, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", tuple(map(int, version.split("."))))
    assert f"SQLite {version} " in schema.why_one_process_only()


def test_the_log_is_not_said_to_be_emptied_when_that_failed(path):
    with contextlib.closing(schema.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("BEGIN")
        guilds.note_in_use(db, 7)
        assert backend._scrub(db) is False


def test_a_database_that_is_up_to_date_is_not_backed_up(path):
    schema.prepare(path)
    assert [file.name for file in path.parent.iterdir()] == ["test.db"]


@pytest.mark.sqlite_only
async def test_a_version_that_is_still_only_in_the_log_is_seen(path, database):
    await database.write(column, "PRAGMA user_version = 99")
    with pytest.raises(StorageError, match="newer Dicehall"):
        schema.version_of(path)


def test_an_empty_database_is_free_to_use(tmp_path):
    with contextlib.closing(schema.connect(path := tmp_path / "blank.db")) as db:
        db.execute("VACUUM")
    assert (path.stat().st_size > 0, schema.version_of(path)) == (True, 0)


@pytest.mark.sqlite_only
async def test_catching_up_says_when_a_reader_keeps_a_long_log_waiting(database):
    with database.snapshot() as backup:
        backup.execute("SELECT 1 FROM names").fetchone()
        await database.write(lambda db: db.execute("INSERT INTO names VALUES (1, 1, 'Short')").rowcount)
        assert await database.catch_up()
        await database.write(lambda db: db.execute("INSERT INTO names VALUES (1, 2, ?)", ["x" * 5_000_000]).rowcount)
        assert not await database.catch_up()
    assert await database.catch_up()
