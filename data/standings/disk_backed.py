"""A ledger that is kept on disk, so that recounting a large server takes little memory.

It holds only the rows of one result as objects. Thousands of long-lived ones would set off a full garbage collection
every few seconds, and every click would wait for it.
"""

import marshal
import sqlite3
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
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

    def differences(self, others: Iterable[tuple[Key, Key]], compared: Callable[[Row], Key]) -> list[Key]:
        """List the keys that are only on disk or only in `others`, or whose values there are not `compared(row)`."""
        differing = []
        self._scratch.execute("CREATE TABLE seen (key TEXT PRIMARY KEY) WITHOUT ROWID")
        for key, values in others:
            if (row := self._from_disk(key)) is None or compared(row) != values:
                differing.append(key)
            self._scratch.execute("INSERT INTO seen VALUES (?)", (repr(key),))
        unseen = self._scratch.execute("SELECT row FROM spilled WHERE key NOT IN (SELECT key FROM seen)")
        differing += [marshal.loads(row)[0] for (row,) in unseen]
        self._scratch.execute("DROP TABLE seen")
        return differing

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
