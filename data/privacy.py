"""Exporting and erasing all that is stored about a player, in every server."""

import secrets
from sqlite3 import Connection
from typing import Any

import orjson

from data import matches
from data.errors import Unreadable
from data.model import FORGOTTEN, decode

_SEATED = (
    "iif(instr(doc, :digits) AND json_valid(doc),"
    " EXISTS (SELECT 1 FROM json_each(doc, '$.seats') WHERE json_extract(value, '$.user_id') = :user), 0)"
)
_DAMAGED = "instr(doc, :digits) AND NOT json_valid(doc)"


def export(db: Connection, user_id: int) -> dict[str, Any]:
    """Other players appear only as they do in a record, by name. No live seed is included."""
    who = {"user": user_id, "digits": str(user_id)}

    def rows(query: str) -> list[dict[str, Any]]:
        cursor = db.execute(query, who)
        names = [column[0] for column in cursor.description]
        # Ids go out as strings, since many JSON readers round large numbers.
        return [{k: str(v) if k.endswith("_id") else v for k, v in zip(names, row, strict=True)} for row in cursor]

    def with_match(row: dict[str, Any]) -> dict[str, Any]:
        try:
            match = decode((int(row["match_id"]), 0, 0, 0, 0, row.pop("doc")))
        except Unreadable:
            return row | {"record": "unreadable"}
        seat = next(seat for seat in match.seats if seat.user_id == user_id)
        record = match.record.to_json() if match.play else None
        return row | {"phase": match.phase, "you": seat._asdict() | {"user_id": str(user_id)}, "record": record}

    ended = rows(
        "SELECT seats.*, match_id, channel_id, ended_at, doc FROM seats JOIN matches USING (seq) WHERE user_id = :user"
    )
    return {
        "user_id": str(user_id),
        **{table: rows(f"SELECT * FROM {table} WHERE user_id = :user") for table in ("names", "standings", "belts")},
        "tournaments": rows(
            "SELECT guild_id, channel_id, game, phase, name, place,"
            " host_id = :user AS hosted, champion_id IS :user AS won"
            " FROM tournaments LEFT JOIN entrants ON tournament_id = id AND user_id = :user"
            " WHERE user_id NOT NULL OR host_id = :user"
        ),
        "matches": [with_match(row) for row in ended],
        "live_matches": [
            with_match(row) for row in rows(f"SELECT match_id, guild_id, channel_id, doc FROM live WHERE {_SEATED}")
        ],
        "unreadable_matches": rows("SELECT match_id, guild_id FROM unreadable WHERE instr(doc, :digits)"),
    }


def forget(db: Connection, user_id: int) -> list[int]:
    """Put a random negative number in place of the id, and erase the name. Returns the channels of live matches.

    The stand-in is the same throughout, so that rebuilding the standings gives opponents the same ratings. Raising a
    live match's revision makes whichever process holds it read it again before it can save.
    """
    alias = -1 - secrets.randbits(52)
    who = {"user": user_id, "digits": str(user_id), "alias": alias, "name": FORGOTTEN}

    def anonymous(doc: str) -> str:
        try:
            value = orjson.loads(doc)
            for seat in value["seats"]:
                if seat["user_id"] == user_id:
                    seat.update(user_id=alias, name=FORGOTTEN)
        except (ValueError, TypeError, KeyError):
            return ""  # damaged beyond reading, so the only way to be sure is to blank it
        return orjson.dumps(value).decode()

    db.create_function("anonymous", 1, anonymous)
    for (channel_id,) in db.execute(f"SELECT channel_id FROM live WHERE {_DAMAGED}", who).fetchall():
        matches.set_aside(db, channel_id)
    channels = db.execute(
        f"UPDATE live SET doc = anonymous(doc), revision = revision + 1 WHERE {_SEATED} RETURNING channel_id", who
    ).fetchall()
    for statement in (
        "UPDATE matches SET doc = anonymous(doc) WHERE seq IN (SELECT seq FROM seats WHERE user_id = :user)",
        *(f"UPDATE {table} SET user_id = :alias WHERE user_id = :user" for table in ("seats", "standings", "belts")),
        "UPDATE entrants SET user_id = :alias, name = :name WHERE user_id = :user",
        "UPDATE tournaments SET host_id = :alias WHERE host_id = :user",
        "UPDATE tournaments SET champion_id = :alias WHERE champion_id = :user",
        "DELETE FROM names WHERE user_id = :user",
        "DELETE FROM unreadable WHERE instr(doc, :digits)",
    ):
        db.execute(statement, who)
    return [channel_id for (channel_id,) in channels]
