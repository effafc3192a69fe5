"""Players whom a moderator has left out of the standings. Their results are still counted, but not shown."""

from sqlite3 import Connection

from bot.model.match import Seat
from data import guilds, names


def is_excluded(db: Connection, guild_id: int, user_id: int) -> bool:
    return bool(db.execute("SELECT 1 FROM excluded WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)).fetchone())


def exclude(db: Connection, guild_id: int, player: Seat) -> bool:
    """Says whether that changed anything, as does `include`."""
    guilds.note_in_use(db, guild_id)
    names.note(db, guild_id, [player])
    query = "INSERT INTO excluded VALUES (?, ?) ON CONFLICT (guild_id, user_id) DO NOTHING"
    return bool(db.execute(query, (guild_id, player.user_id)).rowcount)


def include(db: Connection, guild_id: int, user_id: int) -> bool:
    return bool(db.execute("DELETE FROM excluded WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)).rowcount)
