"""A ledger and a list that are kept on disk, so that recounting a large server takes little memory.

The ledger holds only the rows of one result as objects. Thousands of long-lived ones would set off a full garbage
collection every few seconds, and every click would wait for it.
"""

import marshal
import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar

from bot.model.ledger import Ledger
from bot.model.standing import HeadToHead, Standing

Key = tuple[Any, ...]
Row = TypeVar("Row", Standing, HeadToHead)

BATCH = 5000
"""How many rows `batches` yields at a time."""


class ScratchFile:
    """A temporary SQLite database with these tables, which is deleted when it is closed or dropped."""

    def __init__(self, *tables: str) -> None:
        db = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, db.close)
        self.cursor = db.cursor()
        self.cursor.execute("PRAGMA journal_mode = OFF")
        self.cursor.execute("PRAGMA cache_size = -20000")  # in KiB
        for table in tables:
            self.cursor.execute(f"CREATE TABLE {table}")

    def close(self) -> None:
        """Delete the file, which takes a noticeable time if it is large."""
        self.cursor.close()  # or its last statement would keep the file open
        self.cursor.connection.close()


class DiskBackedKeys:
    """A list of keys in a temporary file."""

    def __init__(self) -> None:
        self.file = ScratchFile("keys (key BLOB)")

    def extend(self, keys: Iterable[Key]) -> None:
        self.file.cursor.executemany("INSERT INTO keys VALUES (?)", ((marshal.dumps(key),) for key in keys))

    def part(self, start: int, count: int) -> list[Key]:
        """Return up to `count` keys, after the first `start`."""
        rows = self.file.cursor.execute("SELECT key FROM keys WHERE rowid > ? ORDER BY rowid LIMIT ?", (start, count))
        return [marshal.loads(key) for (key,) in rows]


class DiskBackedDict(defaultdict[Any, Row]):
    """A defaultdict that can move its rows to a temporary file.

    Indexing, `get` and `in` find a row wherever it is. The rest of a dict's methods see only those in memory.
    """

    def __init__(self, kind: type[Row]) -> None:
        super().__init__()
        self._kind: type[Row] = kind
        self._values = attrgetter(*(field.name for field in fields(kind)))
        self._absent: set[Key] = set()
        """Known not to be in the file. A result asks for the same pairing several times."""
        self.file = ScratchFile(
            "spilled (key TEXT PRIMARY KEY, row BLOB) WITHOUT ROWID", "seen (key TEXT PRIMARY KEY) WITHOUT ROWID"
        )

    def __missing__(self, key: Key) -> Row:
        row = self[key] = self.get(key) or self._kind()
        return row

    def __contains__(self, key: Any) -> bool:
        return self.get(key) is not None

    def get(self, key: Key, default: Any = None) -> Any:
        if row := super().get(key):
            return row
        if key not in self._absent and (spilled := self._from_disk(key)):
            self[key] = spilled
            return spilled
        self._absent.add(key)
        return default

    def spill(self) -> None:
        """Move the rows to disk. A later change to a row that a caller still holds is lost."""
        rows = [(repr(key), marshal.dumps((key, self._values(row)))) for key, row in self.items()]
        self.file.cursor.executemany("REPLACE INTO spilled VALUES (?, ?)", rows)
        self.clear()
        self._absent.clear()

    def batches(self) -> Iterator[list[tuple[Key, Row]]]:
        """Yield every key and row on disk, a batch at a time. Call no other method meanwhile."""
        rows = self.file.cursor.execute("SELECT row FROM spilled")
        while batch := rows.fetchmany(BATCH):
            yield [(key, self._kind(*values)) for key, values in (marshal.loads(row) for (row,) in batch)]

    def tick_off(self, key: Key) -> Row | None:
        """Note that a key has been seen, and return its row if that is on disk."""
        self.file.cursor.execute("INSERT INTO seen VALUES (?)", (repr(key),))
        return self._from_disk(key)

    def not_ticked_off(self) -> Iterator[Key]:
        """Yield the keys on disk that `tick_off` has not been given. Call no other method meanwhile."""
        unseen = self.file.cursor.execute("SELECT row FROM spilled WHERE key NOT IN (SELECT key FROM seen)")
        return (marshal.loads(row)[0] for (row,) in unseen)

    def _from_disk(self, key: Key) -> Row | None:
        found = self.file.cursor.execute("SELECT row FROM spilled WHERE key = ?", (repr(key),)).fetchone()
        return self._kind(*marshal.loads(found[0])[1]) if found else None


class DiskBackedLedger(Ledger):
    """A ledger whose standings and head-to-heads can move to temporary files."""

    standings: DiskBackedDict[Standing]
    head_to_heads: DiskBackedDict[HeadToHead]

    def __init__(self) -> None:
        super().__init__(DiskBackedDict(Standing), DiskBackedDict(HeadToHead))

    def spill(self) -> None:
        """Move the rows that are in memory to disk."""
        self.standings.spill()
        self.head_to_heads.spill()
