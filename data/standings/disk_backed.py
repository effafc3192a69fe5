"""A ledger that is kept on disk, so that recounting a large server takes little memory.

It holds only the rows of one result as objects. Thousands of long-lived ones would set off a full garbage collection
every few seconds, and every click would wait for it.
"""

import marshal
import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from operator import attrgetter
from typing import Any, TypeVar

from bot.model.ledger import Ledger
from bot.model.standing import HeadToHead, Standing

Key = tuple[Any, ...]
Row = TypeVar("Row", Standing, HeadToHead)

BATCH = 5000
"""How many rows `batches` yields at a time."""


class DiskBackedDict(defaultdict[Any, Row]):
    """A defaultdict that can move its rows to a temporary file, which is deleted along with it.

    Indexing, `get` and `in` find a row wherever it is. The rest of a dict's methods see only those in memory.
    """

    def __init__(self, kind: type[Row]) -> None:
        super().__init__()
        self._kind: type[Row] = kind
        self._values = attrgetter(*(field.name for field in fields(kind)))
        self._absent: set[Key] = set()
        """Known not to be in the file. A result asks for the same pairing several times."""
        self._file = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._file.close)
        self._scratch = self._file.cursor()
        self._scratch.execute("PRAGMA journal_mode = OFF")
        self._scratch.execute("PRAGMA cache_size = -20000")  # in KiB
        self._scratch.execute("CREATE TABLE spilled (key TEXT PRIMARY KEY, row BLOB) WITHOUT ROWID")
        self._scratch.execute("CREATE TABLE seen (key TEXT PRIMARY KEY) WITHOUT ROWID")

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
        self._scratch.executemany("REPLACE INTO spilled VALUES (?, ?)", rows)
        self.clear()
        self._absent.clear()

    def batches(self) -> Iterator[list[tuple[Key, Row]]]:
        """Yield every key and row on disk, a batch at a time."""
        rows = self._file.execute("SELECT row FROM spilled")
        while batch := rows.fetchmany(BATCH):
            yield [(key, self._kind(*values)) for key, values in (marshal.loads(row) for (row,) in batch)]

    def tick_off(self, key: Key) -> Row | None:
        """Note that a key has been seen, and return its row if that is on disk."""
        self._scratch.execute("INSERT INTO seen VALUES (?)", (repr(key),))
        return self._from_disk(key)

    def not_ticked_off(self) -> list[Key]:
        """List the keys on disk that `tick_off` has not been given."""
        unseen = self._scratch.execute("SELECT row FROM spilled WHERE key NOT IN (SELECT key FROM seen)")
        return [marshal.loads(row)[0] for (row,) in unseen]

    def close(self) -> None:
        """Delete the file, which takes a noticeable time if it is large."""
        self._file.close()

    def _from_disk(self, key: Key) -> Row | None:
        found = self._scratch.execute("SELECT row FROM spilled WHERE key = ?", (repr(key),)).fetchone()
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

    def close(self) -> None:
        """Delete the files now, in the caller's thread, and not in whichever drops the ledger last."""
        self.standings.close()
        self.head_to_heads.close()
