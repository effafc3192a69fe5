"""Each game's champion in each server."""

from sqlite3 import Connection
from typing import NamedTuple

from data.model import Match, Title

IDLE_SECONDS = 30 * 86_400


class Belt(NamedTuple):
    user_id: int
    name: str
    defences: int


def held(db: Connection, guild_id: int, now: float) -> dict[str, Belt]:
    """By game. A belt that has been idle too long is vacant, with no timer needed to make it so."""
    rows = db.execute(
        "SELECT game, user_id, name, defences FROM belts JOIN names USING (guild_id, user_id)"
        " WHERE guild_id = ? AND won_at > ?",
        (guild_id, now - IDLE_SECONDS),
    )
    return {game: Belt(*belt) for game, *belt in rows}


def at_stake(db: Connection, match: Match, now: float) -> Title | None:
    if match.kind != "people" or len(match.seats) != 2:
        return None
    belt = held(db, match.guild_id, now).get(match.game)
    if belt is None:
        return Title(None, 0)
    holder = match.seat_of(belt.user_id)
    return None if holder is None else Title(holder, belt.defences)


def award(db: Connection, guild_id: int, game: str, winner: int, now: float) -> None:
    db.execute(
        "INSERT INTO belts VALUES (:guild, :game, :winner, 0, :now) ON CONFLICT DO UPDATE SET"
        " defences = iif(user_id = :winner AND won_at > :now - :idle, defences + 1, 0),"
        " user_id = :winner, won_at = :now",
        {"guild": guild_id, "game": game, "winner": winner, "now": now, "idle": IDLE_SECONDS},
    )
