"""Exports all that is stored about a player, in every server and outside them."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

import orjson

from bot.model.view import view
from data.errors import Unreadable
from data.matches import codec
from data.privacy import pseudonyms

_TABLES = (
    "names",
    "standings",
    "histories",
    "belts",
    "feats",
    "season_trophies",
    "last_played",
    "excluded",
    "champion_roles",
    "daily_attempts",
    "daily_entries",
    "daily_totals",
    "puzzlers",
    "puzzles",
    "mistakes",
    "match_threads",
    "offers",
    "offer_subscribers",
    "scouting",
    "career_results",
    "worn_items",
    "unlocked_items",
)
"""The tables whose rows with the player's `user_id` are exported unchanged."""

_HOSTED = "CASE WHEN host_id = :user THEN 1 ELSE 0 END AS hosted"
_PARTS = {
    **{table: f"SELECT * FROM {table} WHERE user_id = :user" for table in _TABLES},
    "pairings": (
        "SELECT guild_id, period, game, won, met, rated, faced, (SELECT name FROM names"
        " WHERE names.guild_id = pairings.guild_id AND names.user_id = rival_id) AS opponent FROM pairings"
        " WHERE (guild_id, period, game, user_id) IN"
        " (SELECT guild_id, period, game, user_id FROM standings WHERE user_id = :user)"
    ),
    "dodges": (
        "SELECT guild_id, game, ignored, dodged_at, CASE WHEN user_id = :user THEN 1 ELSE 0 END AS as_champion"
        " FROM dodges WHERE user_id = :user OR challenger_id = :user"
    ),
    "forgotten_exclusions": "SELECT guild_id FROM forgotten_exclusions WHERE pseudonym = :pseudonym",
    "erasure_receipts": "SELECT day AS forgotten_on FROM erasure_receipts WHERE pseudonym = :pseudonym",
    "blocks": "SELECT name, blocked_at FROM blocks WHERE user_id = :user",
    "suspensions": "SELECT guild_id, ends_at FROM suspensions WHERE pseudonym = :pseudonym",
    "moderation_log": (
        "SELECT guild_id, done_at, action, match_id, CASE WHEN moderator_id = :user THEN 1 ELSE 0 END AS done_by_you"
        " FROM moderation_log WHERE moderator_id = :user OR user_id = :user"
    ),
    "invitations": (
        "SELECT sent_at, CASE WHEN host = :pseudonym THEN 1 ELSE 0 END AS sent_by_you"
        " FROM invitations WHERE host = :pseudonym OR guest = :pseudonym"
    ),
    "tournaments": (
        f"SELECT guild_id, channel_id, game, phase, name, place, {_HOSTED},"
        " CASE WHEN champion_id = :user THEN 1 ELSE 0 END AS won"
        " FROM tournaments LEFT JOIN entrants ON tournament_id = id AND user_id = :user"
        " WHERE user_id IS NOT NULL OR host_id = :user"
    ),
    "arenas": (
        f"SELECT guild_id, channel_id, games, starts_at, phase, {_HOSTED}, arena_players.*"
        " FROM arena_players JOIN arenas ON id = arena_id WHERE user_id = :user"
    ),
    "matches": (
        "SELECT seats.*, match_id, channel_id, ended_at, doc FROM seats JOIN matches USING (seq) WHERE user_id = :user"
    ),
    "live_matches": "SELECT match_id, guild_id, channel_id, language, doc FROM live WHERE doc LIKE :pattern",
    "cheers": "SELECT match_id, guild_id, seat FROM cheers JOIN matches USING (seq) WHERE user_id = :user",
    "unreadable_matches": "SELECT match_id, guild_id FROM unreadable WHERE doc LIKE :pattern",
}


def pieces(db: Connection, user_id: int) -> Iterator[bytes]:
    """Yield a player's export as one JSON object, a row at a time to save memory. Others appear only by name."""
    yield b'{"user_id": "%d"' % user_id
    who = {"user": user_id, "pattern": f"%{user_id}%", "pseudonym": pseudonyms.of(db, user_id)}
    for part, query in _PARTS.items():
        yield b',\n"%s": [' % part.encode()
        cursor = db.execute(query, who)
        columns = [column[0] for column in cursor.description]
        rows = (values for values in cursor if part != "live_matches" or codec.seats(values[-1], user_id))
        for number, values in enumerate(rows):
            # Ids go out as strings, since many JSON readers round large numbers.
            row = {
                key: str(value) if key.endswith("_id") else value for key, value in zip(columns, values, strict=True)
            }
            if "doc" in row:
                row |= _match(int(row["match_id"]), int(row["channel_id"]), row.pop("doc"), user_id)
            if "question" in row:
                row["question"] = _question(row["question"])
            yield (b",\n " if number else b"\n ") + orjson.dumps(row)
        yield b"]"
    yield b',\n"cheers_in_live_matches": %s}\n' % orjson.dumps(_live_cheers(db, user_id))


def _live_cheers(db: Connection, user_id: int) -> list[dict[str, Any]]:
    rows = db.execute("SELECT match_id, guild_id, doc FROM live WHERE doc LIKE ?", (f"%{user_id}%",))
    return [
        {"match_id": str(match_id), "guild_id": str(guild_id), "seat": seat}
        for match_id, guild_id, doc in rows
        if (seat := codec.cheered_for(doc, user_id)) is not None
    ]


def _question(text: str) -> dict[str, Any]:
    """Decode a question without its chances, which would give away a puzzle that is still open."""
    return {key: value for key, value in orjson.loads(text).items() if key != "chances"}


def _match(match_id: int, channel_id: int, doc: str, user_id: int) -> dict[str, Any]:
    try:
        stored, steps = codec.skim((match_id, 0, channel_id, 0, 0, doc))
    except Unreadable:
        return {"record": "unreadable"}
    match = view(stored, user_id).match
    seat = next(seat for seat in match.seats if seat.user_id == user_id)
    records = [] if steps is None else [record.to_json() for record in match.records_of(steps)]
    return {
        "channel_id": str(match.place.channel_id),
        "private": match.placing == "private",
        "phase": match.phase,
        "you": codec.seat_document(seat) | {"user_id": str(user_id)},
        "record": records[-1] if records else None,
        **({"your_waiting_pick": step} if (step := "".join(pick.step for pick in match.picks)) else {}),
        **({"earlier_games": records[:-1]} if match.series else {}),
    }
