"""Stores a receipt for each erasure, so that restoring a backup does not bring a forgotten player back.

`receipt_file` keeps a copy outside the database. If it has a receipt that the database lacks, the database is from
before that erasure, which must be done again. A receipt is therefore always stored here first.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from bot.model.standing import day_of
from data.privacy import erasures, pseudonyms
from data.sqlite import copying

BACKUP_DAYS = 30
"""The longest that the privacy page lets any backup be kept."""
PERSON_COLUMNS = {"user_id", "rival_id", "challenger_id", "host_id", "champion_id", "blocked_id", "moderator_id"}
"""The names of the columns, in any table, that hold a person's id."""


class Receipt(NamedTuple):
    """A player's latest erasure. Of two for the same player, the later one sorts last."""

    pseudonym: str
    secret: str
    day: str
    repeats: int

    def older_than(self, days: int, now: float) -> bool:
        return self.day < day_of(now - days * 86_400)


def begin_erasure(db: Connection, user_id: int, now: float) -> Receipt:
    """Record that a player is to be erased, and store and return the receipt."""
    erasures.begin(db, user_id)
    pseudonyms.create_key(db)
    receipt = Receipt(pseudonyms.of(db, user_id), pseudonyms.key(db), day_of(now), 0)
    if earlier := _load(db, receipt.pseudonym):
        receipt = receipt._replace(day=max(receipt.day, earlier.day), repeats=earlier.repeats + 1)
    _store(db, receipt)
    return receipt


def stored(db: Connection) -> list[Receipt]:
    return [*map(Receipt._make, db.execute("SELECT * FROM erasure_receipts"))]


def missing(db: Connection, receipts: Iterable[Receipt]) -> list[Receipt]:
    """Return those of these receipts whose erasures the database has never seen."""
    seen = {each.pseudonym: each for each in stored(db)}
    return [each for each in receipts if each.pseudonym not in seen or seen[each.pseudonym] < each]


def owners(db: Connection, receipts: list[Receipt]) -> dict[str, int]:
    """Find whose receipts these are, by pseudonym. It hashes every stored id, so run it on a snapshot."""
    wanted, secrets, user_ids = {each.pseudonym for each in receipts}, {each.secret for each in receipts}, {*_ids(db)}
    hashed = ((pseudonyms.under(secret, user_id), user_id) for secret in secrets for user_id in user_ids)
    return {pseudonym: user_id for pseudonym, user_id in hashed if pseudonym in wanted}


def erase_again(db: Connection, receipts: list[Receipt], owned_by: Mapping[str, int]) -> None:
    """Store these receipts and begin to erase their owners, unless another process has done so meanwhile."""
    for receipt in missing(db, receipts):
        pseudonyms.create_key(db, receipt.secret)
        _store(db, receipt)
        if receipt.pseudonym in owned_by:
            erasures.begin(db, owned_by[receipt.pseudonym])


def expired(db: Connection, now: float) -> list[Receipt]:
    """List the receipts that the file dropped a day ago. Any sooner, a host with a slow clock would miss them here."""
    return [each for each in stored(db) if each.older_than(BACKUP_DAYS + 1, now)]


def delete_expired(db: Connection, now: float) -> None:
    db.executemany("DELETE FROM erasure_receipts WHERE pseudonym = ?", [(each.pseudonym,) for each in expired(db, now)])


def _load(db: Connection, pseudonym: str) -> Receipt | None:
    row = db.execute("SELECT * FROM erasure_receipts WHERE pseudonym = ?", (pseudonym,)).fetchone()
    return Receipt(*row) if row else None


def _store(db: Connection, receipt: Receipt) -> None:
    db.execute(
        "INSERT INTO erasure_receipts VALUES (?, ?, ?, ?)"
        " ON CONFLICT (pseudonym) DO UPDATE SET day = excluded.day, repeats = excluded.repeats",
        receipt,
    )


def _ids(db: Connection) -> Iterator[int]:
    """Yield every person's id that is stored, and with them any other number in a match that no table indexes."""
    for table in copying.tables():
        for column in PERSON_COLUMNS.intersection(table.columns):
            yield from (each for (each,) in db.execute(f"SELECT DISTINCT {column} FROM {table.name}") if each)
    for (doc,) in db.execute("SELECT doc FROM live UNION ALL SELECT doc FROM unreadable"):
        yield from map(int, re.findall("[0-9]{1,20}", doc))
