"""The queue of matches whose luck and accuracy have still to be worked out."""

from collections.abc import Mapping
from sqlite3 import Connection

from bot.games.engine.record import Record
from bot.model.results import Grade
from data import codec, standings
from data.errors import Unreadable

BATCH = 20


def waiting(db: Connection, after: int) -> dict[int, Record | None]:
    """The next few, by `seq`. None stands for one that cannot be read."""
    rows = db.execute(
        f"SELECT seq, {codec.COLUMNS} FROM ungraded JOIN matches USING (seq) WHERE seq > ? ORDER BY seq LIMIT ?",
        (after, BATCH),
    )
    records: dict[int, Record | None] = {}
    for row in rows:
        try:
            match, steps = codec.skim(row[1:])
            records[row[0]] = match.record_of(steps or ())
        except Unreadable:
            records[row[0]] = None
    return records


def store(db: Connection, graded: Mapping[int, Mapping[int, Grade]]) -> None:
    """By `seq` and then by seat. A match that is no longer queued is passed over, so none is entered twice."""
    for seq, grades in graded.items():
        if not db.execute("DELETE FROM ungraded WHERE seq = ?", (seq,)).rowcount or not grades:
            continue
        standings.count_grades(db, seq, -1)
        db.executemany(
            "UPDATE seats SET luck = ?, cost = ?, choices = ?, difficulty = ?"
            " WHERE seq = ? AND seat = ? AND counted = 1 AND kind IN ('people', 'void')",
            [(*grade, seq, seat) for seat, grade in grades.items()],
        )
        standings.count_grades(db, seq, 1)
