"""Tells whether a ping is still of use, before it is tidied away."""

from sqlite3 import Connection


def turn_goes_on(db: Connection, channel_id: int, since: float) -> bool:
    """Return whether a channel's match still waits for a turn that it was waiting for at a given time."""
    query = "SELECT 1 FROM live WHERE channel_id = ? AND phase = 'playing' AND coalesce(changed_at, 0) <= ?"
    return bool(db.execute(query, (channel_id, since)).fetchone())
