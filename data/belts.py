"""Stored belts."""

from sqlite3 import Connection

from bot.model.belt import Belt
from bot.model.ranking import Champion


def load(db: Connection, guild_id: int, game: str) -> Belt | None:
    row = db.execute(
        "SELECT user_id, defences, won_at FROM belts WHERE guild_id = ? AND game = ?", (guild_id, game)
    ).fetchone()
    return Belt(*row) if row else None


def store(db: Connection, guild_id: int, game: str, belt: Belt) -> None:
    db.execute(
        "INSERT INTO belts VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, game) DO UPDATE"
        " SET user_id = excluded.user_id, defences = excluded.defences, won_at = excluded.won_at",
        (guild_id, game, *belt),
    )


def champions(db: Connection, guild_id: int, now: float) -> dict[str, Champion]:
    """By game."""
    rows = db.execute(
        "SELECT game, name, user_id, defences, won_at FROM belts JOIN names USING (guild_id, user_id)"
        " WHERE guild_id = ? ORDER BY game",
        (guild_id,),
    )
    return {game: Champion(name, Belt(*belt)) for game, name, *belt in rows if Belt(*belt).held(now)}


def contested(db: Connection, guild_id: int, game: str) -> bool:
    """Whether a live match is for this belt."""
    return bool(db.execute("SELECT 1 FROM live WHERE guild_id = ? AND belt = ?", (guild_id, game)).fetchone())
