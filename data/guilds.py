"""Servers: their settings, and erasing their data once the bot has been removed."""

from collections.abc import Collection
from sqlite3 import Connection
from typing import NamedTuple

KEPT_SECONDS = 30 * 86_400


class GuildSettings(NamedTuple):
    house: bool = False
    turn_seconds: int = 120
    show_odds: bool = True


def all_settings(db: Connection) -> dict[int, GuildSettings]:
    """The settings of every server that has changed any."""
    rows = db.execute("SELECT guild_id, house, turn_seconds, show_odds FROM guilds")
    settings = {guild: GuildSettings(bool(house), seconds, bool(odds)) for guild, house, seconds, odds in rows}
    return {guild: chosen for guild, chosen in settings.items() if chosen != GuildSettings()}


def configure(db: Connection, guild_id: int, settings: GuildSettings) -> None:
    note_present(db, guild_id)
    db.execute("UPDATE guilds SET house = ?, turn_seconds = ?, show_odds = ? WHERE guild_id = ?", (*settings, guild_id))


def note_present(db: Connection, guild_id: int) -> None:
    db.execute(
        "INSERT INTO guilds (guild_id) VALUES (?)"
        " ON CONFLICT DO UPDATE SET removed_at = NULL WHERE removed_at NOT NULL",
        (guild_id,),
    )


def note_removed(db: Connection, guild_ids: Collection[int], now: float) -> None:
    db.executemany(
        "UPDATE guilds SET removed_at = ? WHERE guild_id = ? AND removed_at IS NULL",
        [(now, each) for each in guild_ids],
    )


def removals(db: Connection) -> dict[int, float | None]:
    """Every known server, with the time at which it removed the bot, if it has."""
    return dict(db.execute("SELECT guild_id, removed_at FROM guilds"))


def erase_some(db: Connection, guild_id: int, now: float) -> bool:
    """If a server is due, erase a part of it that is small enough not to hold up play. Says whether it did."""
    key = (guild_id,)
    if not db.execute(
        "SELECT 1 FROM guilds WHERE guild_id = ? AND removed_at <= ?", (*key, now - KEPT_SECONDS)
    ).fetchone():
        return False
    if not db.execute(
        "DELETE FROM matches WHERE seq IN (SELECT seq FROM matches WHERE guild_id = ? LIMIT 500)", key
    ).rowcount:
        for table in ("live", "unreadable", "names", "standings", "belts", "tournaments", "guilds"):
            db.execute(f"DELETE FROM {table} WHERE guild_id = ?", key)
    return True
