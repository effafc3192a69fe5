"""Erases a player: a random negative number, their alias, takes the place of their id, and their name goes.

The alias is the same throughout, so that rebuilding the standings gives opponents the same ratings. The work is done in
small transactions, so that play goes on, and is stored as begun, so that a restart finishes it.
"""

import secrets
from sqlite3 import Connection

from bot.model.personal import NO_SERVER
from data.matches import codec, crowds, matches
from data.privacy import aliasing, blocks
from data.puzzles import second_tries
from data.servers import moderation_log
from data.standings import moderation, recounts, seasons

BATCH = 25

_ALIASED = ("belts",)
"""Tables whose rows bear on other players, and so stay under the alias."""
_DELETED = (
    "names",
    "daily_attempts",
    "daily_entries",
    "puzzlers",
    "puzzles",
    "mistakes",
    "sitters",
    "scouting",
    "career_results",
    "worn_items",
    "unlocked_items",
    "match_threads",
    "offer_subscribers",
)


def begin(db: Connection, user_id: int) -> None:
    """Record that a player is to be erased, and choose their alias."""
    alias = -1 - secrets.randbits(52)
    db.execute("INSERT INTO erasures (alias, user_id) VALUES (?, ?) ON CONFLICT DO NOTHING", (alias, user_id))


def unfinished(db: Connection) -> dict[int, int | None]:
    """Return the erasures under way, as alias to user. The user is None once only `Database.scrub` is left to do."""
    return dict(db.execute("SELECT alias, user_id FROM erasures"))


def erase_some(db: Connection, alias: int) -> list[int] | None:
    """Take the next short step of an erasure. Returns None until the last, and then the player's live tables."""
    row = db.execute(
        "SELECT user_id, moving FROM erasures WHERE alias = ? AND user_id IS NOT NULL", (alias,)
    ).fetchone()
    if row is None:
        return []
    user_id, moving = row
    if _erase_from_old_matches(db, user_id, alias, recount=bool(moving)):
        return None
    if crowds.erase_some_cheers(db, user_id, BATCH):
        return None
    if not moving:
        db.execute("UPDATE erasures SET moving = 1 WHERE alias = ?", (alias,))
    if aliasing.move_some(db, user_id, alias) or _delete_some_feats(db, user_id) or _delete_old_dailies(db, user_id):
        return None
    return _erase_the_rest(db, user_id, alias)


def _erase_from_old_matches(db: Connection, user_id: int, alias: int, *, recount: bool) -> bool:
    """Erase a player from a few matches that have ended. Returns whether there were any.

    One that ended while their standings were moving was counted on half of them, and needs a `recount`.
    """
    old = db.execute(
        "SELECT seq, seats.guild_id, matches.kind, doc FROM seats JOIN matches USING (seq) WHERE user_id = ? LIMIT ?",
        (user_id, BATCH),
    ).fetchall()
    db.executemany(
        "UPDATE matches SET doc = ? WHERE seq = ?",
        [(codec.anonymised(doc, user_id, alias), seq) for seq, *_, doc in old],
    )
    db.executemany(  # the id of a DM would tell whose it is
        "UPDATE matches SET channel_id = 0, message_id = 0 WHERE seq = ?",
        [(seq,) for seq, guild_id, *_ in old if guild_id == NO_SERVER],
    )
    db.executemany(
        "UPDATE seats SET user_id = ? WHERE seq = ? AND +user_id = ?", [(alias, seq, user_id) for seq, *_ in old]
    )
    for seq, guild_id, kind, _ in old:
        if recount and kind:
            recounts.request(db, seasons.of_match(db, guild_id, seq))
    return bool(old)


def _delete_some_feats(db: Connection, user_id: int) -> bool:
    """Delete a few of a player's feats. Returns whether there were any.

    Deleting their name looks for feats along the same index. Had they been deleted by match, PostgreSQL would have to
    check every one of those dead rows then, in one statement.
    """
    return bool(
        db.execute(
            "DELETE FROM feats WHERE (guild_id, user_id, feat, seq) IN (SELECT guild_id, user_id, feat, seq"
            " FROM names JOIN feats USING (guild_id, user_id) WHERE user_id = ? LIMIT ?)",
            (user_id, 4 * BATCH),
        ).rowcount
    )


def _delete_old_dailies(db: Connection, user_id: int) -> bool:
    """Delete a player's oldest tries at the daily, if they have more than a batch. Returns whether it did."""
    return any(
        db.execute(
            f"DELETE FROM {table} WHERE user_id = :user"
            f" AND day < (SELECT day FROM {table} WHERE user_id = :user ORDER BY day LIMIT 1 OFFSET :batch)",
            {"user": user_id, "batch": BATCH},
        ).rowcount
        for table in ("daily_entries", "daily_attempts")
    )


def _erase_the_rest(db: Connection, user_id: int, alias: int) -> list[int]:
    """Erase a player from every table in which they have few rows, and return their live tables.

    Raising a live match's revision makes whichever process holds it read it again before it can save.
    """
    who = {"user": user_id, "pattern": f"%{user_id}%", "alias": alias}
    live = []
    for table, doc in db.execute("SELECT channel_id, doc FROM live WHERE doc LIKE :pattern", who).fetchall():
        if (seated := codec.seats(doc, user_id)) or codec.cheered_for(doc, user_id) is not None:
            live.append((table, doc))
        elif seated is None:
            matches.set_aside(db, table)
    db.executemany(
        "UPDATE live SET doc = ?, revision = revision + 1 WHERE channel_id = ?",
        [(codec.anonymised(doc, user_id, alias), channel_id) for channel_id, doc in live],
    )
    moderation.keep_exclusions(db, user_id)
    moderation_log.erase(db, user_id)
    blocks.erase(db, user_id)
    second_tries.note_forgotten(db, user_id)
    for statement in (
        *(f"UPDATE {table} SET user_id = :alias WHERE user_id = :user" for table in _ALIASED),
        "UPDATE tournaments SET revision = revision + 1 WHERE phase IN ('signup', 'running')"
        " AND (host_id = :user OR id IN (SELECT tournament_id FROM entrants WHERE user_id = :user))",
        "UPDATE entrants SET user_id = :alias, name = '' WHERE user_id = :user",
        "UPDATE tournaments SET host_id = :alias WHERE host_id = :user",
        "UPDATE tournaments SET champion_id = :alias WHERE champion_id = :user",
        "UPDATE arenas SET revision = revision + 1 WHERE closed = 0"
        " AND id IN (SELECT arena_id FROM arena_players WHERE user_id = :user)",
        "UPDATE arena_players SET user_id = :alias, name = '' WHERE user_id = :user",
        "UPDATE arenas SET host_id = :alias WHERE host_id = :user",
        "UPDATE offers SET user_id = :alias, name = '', closes_at = 0 WHERE user_id = :user",
        "UPDATE champion_roles SET user_id = NULL, given = 0 WHERE user_id = :user",
        # A recount that is under way would write the player's id back.
        "UPDATE recounts SET ticket = ticket + 1 WHERE guild_id IN (SELECT guild_id FROM names WHERE user_id = :user)",
        *(f"DELETE FROM {table} WHERE user_id = :user" for table in _DELETED),
        "DELETE FROM unreadable WHERE doc LIKE :pattern",
        "UPDATE erasures SET user_id = NULL WHERE alias = :alias",
    ):
        db.execute(statement, who)
    return [channel_id for channel_id, _ in live]


def finish(db: Connection, aliases: list[int]) -> None:
    """Delete the records of erasures that are complete."""
    db.executemany("DELETE FROM erasures WHERE alias = ?", [(alias,) for alias in aliases])
