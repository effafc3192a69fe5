"""The queue of matches whose luck and accuracy have still to be worked out."""

from collections.abc import Mapping
from sqlite3 import Connection

from bot.games.engine.record import Record
from bot.model.results import Grade
from bot.model.standing import enter_grade
from data import codec, guilds, standings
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
        guild_id, game, ended_at = db.execute(
            "SELECT guild_id, game, ended_at FROM matches WHERE seq = ?", (seq,)
        ).fetchone()
        users = dict(db.execute("SELECT seat, user_id FROM seats WHERE seq = ? AND counted = 1", (seq,)))
        db.executemany(
            "UPDATE seats SET luck = ?, cost = ?, choices = ? WHERE seq = ? AND seat = ?",
            [(*grades[seat], seq, seat) for seat in users],
        )
        if seq > guilds.reset_after(db, guild_id):
            with standings.editing(db, guild_id, game, ended_at, list(users.values())) as ledger:
                for seat, user_id in users.items():
                    enter_grade(ledger, game, ended_at, user_id, grades[seat])
