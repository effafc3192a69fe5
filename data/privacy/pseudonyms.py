"""Turns a user's id into a keyed hash, so that a limit, a moderator's decision or a receipt can outlast forgetting.

The hash recognises someone who comes back. Never store one beside a result or a name.
"""

import hmac
import secrets
from sqlite3 import Connection


def create_key(db: Connection, secret: str = "") -> None:
    """Create the key unless there is one, at random unless it is given. Call it before storing a pseudonym."""
    secret = secret or secrets.token_hex(32)
    db.execute("INSERT INTO pseudonym_key VALUES (1, ?) ON CONFLICT (id) DO NOTHING", (secret,))


def key(db: Connection) -> str:
    """Return the key, which is empty until it has been created."""
    row = db.execute("SELECT secret FROM pseudonym_key").fetchone()
    return str(row[0]) if row else ""


def of(db: Connection, user_id: int) -> str:
    """Return a user's pseudonym. Until there is a key it is empty, which matches nothing that is stored."""
    return under(secret, user_id) if (secret := key(db)) else ""


def under(secret: str, user_id: int) -> str:
    """Return a user's pseudonym under a given key."""
    return hmac.new(bytes.fromhex(secret), str(user_id).encode(), "sha256").hexdigest()
