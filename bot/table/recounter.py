"""Recounts a server's standings, with the long calculation in a lane and the writing in short transactions."""

from bot.lanes import Lane
from data.connection import Database
from data.standings import recounts


async def recount(db: Database, lane: Lane, guild_id: int, ticket: int) -> bool:
    """Recount a server's standings. Returns False if another change overtook it, so that it may have to run again."""
    counted = recounts.Recount(guild_id, ticket)
    try:
        parts = recounts.prepare(db.snapshot, counted, db.give_way)
        while await lane.run(next, parts, False):
            await db.catch_up()  # SQLite's log can be emptied only between snapshots
        start: int | None = 0
        while start is not None:
            start = await db.write(recounts.write_some, counted, start)
    except recounts.Outdated:
        return False
    finally:
        await lane.run(counted.close)
    return True
