"""Recognises, creates, migrates and backs up a SQLite file."""

import errno
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from data import migrations
from data.errors import StorageBusy, StorageError

APPLICATION_ID = int.from_bytes(b"Dice", "big")
BUSY_SECONDS = 5


def connect(path: Path) -> sqlite3.Connection:
    """Open a connection in autocommit mode, with the settings that every connection needs."""
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    db.execute("PRAGMA secure_delete = ON")  # what a player has erased must not linger in free pages
    db.execute("PRAGMA synchronous = FULL")  # a move is on the disk before it is shown
    db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync leaves it in the drive's cache
    return db


def failure(action: str, error: sqlite3.Error | OSError) -> StorageError:
    """Wrap an error with advice: as StorageBusy if it may pass by itself, and otherwise as StorageError."""
    name = getattr(error, "sqlite_errorname", "")
    no_room = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    if no_room or name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_BUSY")):
        return StorageBusy(f"{action} ({error}). Check that its disk has room, and that nothing keeps it locked.")
    return StorageError(f"{action} ({error}). Check DATABASE_PATH.")


def why_one_process_only() -> str | None:
    """Say why only one process may write, and what to use, if this SQLite has a bug that could corrupt the file."""
    version = sqlite3.sqlite_version_info
    if version >= (3, 51, 3) or (3, 50, 7) <= version < (3, 51) or (3, 44, 6) <= version < (3, 45):
        return None
    return (
        f"SQLite {'.'.join(map(str, version))} has the rare WAL-reset bug, which can corrupt a database that several "
        "processes write to. Run one process, or use PostgreSQL or a Python with SQLite 3.51.3 or later."
    )


def version_of(path: Path) -> int:
    """Return a file's format, or 0 if it is missing or empty. Raises for a file that is not ours or is newer."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise StorageError(f"This Python has SQLite {sqlite3.sqlite_version}. Install one with SQLite 3.35 or later.")
    try:
        if not path.exists():
            return 0
    except OSError as error:
        raise failure(f"Cannot look for {path}", error) from None
    # Without a log there is nothing to recover, and `immutable` keeps SQLite from creating files beside a stranger's.
    flags = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1&mode=ro"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{flags}", uri=True, timeout=BUSY_SECONDS)) as db:
            owner, version, tables = db.execute(
                "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version"
            ).fetchone()
    except sqlite3.Error as error:
        raise failure(f"{path} cannot be read as a database", error) from None
    if owner != APPLICATION_ID and (owner or version or tables or path.stat().st_size % 512):
        raise StorageError(f"{path} is not a Dicehall database, and was left alone. Set DATABASE_PATH to another file.")
    if version > len(migrations.scripts()):
        raise StorageError(f"{path} is from a newer Dicehall, and was left alone. Upgrade, or restore an older backup.")
    return int(version)


def prepare(path: Path) -> None:
    """Create the database or bring it up to date, backing it up first."""
    version, scripts = version_of(path), migrations.scripts()
    if 0 < version < len(scripts):
        backup(path, Path(f"{path}.v{version}-{time.time_ns() // 1_000_000}.backup"))
    try:
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds live seeds
        with closing(connect(path)) as db:
            if version < len(scripts):
                migrate(db, scripts)
            db.execute("PRAGMA journal_mode = WAL")
    except (sqlite3.Error, OSError) as error:
        raise failure(f"Cannot open or upgrade the database at {path}", error) from None


def migrate(db: sqlite3.Connection, scripts: list[str]) -> None:
    """Apply the scripts that the database lacks, all or nothing.

    Its version is read under the write lock, in case another process has just migrated it.
    """
    db.execute("BEGIN IMMEDIATE")
    for script in scripts[db.execute("PRAGMA user_version").fetchone()[0] :]:
        for statement in migrations.statements(script):
            db.execute(statement)
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {len(scripts)}")
    db.execute("COMMIT")


def require(path: Path) -> None:
    """Raise a StorageError unless there is a Dicehall database at this path."""
    if not version_of(path):
        raise StorageError(f"There is no database at {path}. Check DATABASE_PATH.")


def backup(path: Path, target: Path) -> None:
    """Write a consistent copy while play goes on. The target appears whole or not at all."""
    require(path)
    if target.exists():
        raise StorageError(f"{target} already exists. Choose a new name for the backup.")
    try:
        with (
            tempfile.TemporaryDirectory(prefix=f"{path.name}.unfinished-", dir=target.parent) as scratch,
            closing(connect(path)) as db,
        ):
            copy = Path(scratch, target.name)
            copy.touch(mode=0o600)
            db.execute("VACUUM INTO ?", (str(copy),))
            copy.replace(target)
    except (sqlite3.Error, OSError) as error:
        message = f"Cannot write the backup to {target} ({getattr(error, 'strerror', error)})."
        raise type(failure(message, error))(message) from None
