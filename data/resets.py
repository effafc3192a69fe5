"""Resetting a server's standings, which is one transaction over all that they are made of."""

from sqlite3 import Connection

from data import daily, standings


def reset(db: Connection, guild_id: int) -> None:
    standings.reset(db, guild_id)
    daily.reset(db, guild_id)
