"""Keeps a copy of the erasures' receipts in a file, one to a line, where restoring a backup does not reach them.

A file that cannot be used is logged, and stops nothing. It is filled again from the database.
"""

import logging
import os
import re
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock

from data.privacy.receipts import BACKUP_DAYS, Receipt

log = logging.getLogger(__name__)

_LINE = re.compile(r"^([0-9a-f]{64}) ([0-9a-f]{64}) (\d{4}-\d\d-\d\d) (\d{1,9})$", re.MULTILINE)
_LOCK_SECONDS = 5


def beside(database: Path) -> Path:
    return Path(f"{database}.forgotten")


def read(file: Path, now: float) -> list[Receipt]:
    """Return the receipts of the players whom a backup may still hold."""
    try:
        return _current(_parse(_text(file)), now)
    except OSError as error:
        log.error("Cannot read %s, so a restored backup may still hold forgotten players (%s).", file, error)
        return []


def add(file: Path, receipts: list[Receipt], now: float) -> None:
    """Add receipts and drop the expired ones, and return once that is on the disk."""
    try:
        if receipts or file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{file}.lock", timeout=_LOCK_SECONDS):
                before = _text(file)
                after = "".join(" ".join(map(str, each)) + "\n" for each in _current(_parse(before) + receipts, now))
                if after != before:
                    _replace(file, after)
    except OSError as error:
        log.error("Cannot write %s, so restoring a backup could bring back forgotten players (%s).", file, error)


def _text(file: Path) -> str:
    return file.read_text("ascii", errors="replace") if file.exists() else ""


def _parse(text: str) -> list[Receipt]:
    return [Receipt(pseudonym, secret, day, int(repeats)) for pseudonym, secret, day, repeats in _LINE.findall(text)]


def _current(receipts: Iterable[Receipt], now: float) -> list[Receipt]:
    """Keep each player's latest receipt, unless it has expired."""
    return [*{each.pseudonym: each for each in sorted(receipts) if not each.older_than(BACKUP_DAYS, now)}.values()]


def _replace(file: Path, text: str) -> None:
    """Replace a file whole or not at all, in a way that outlasts a power cut."""
    draft = Path(f"{file}.new")
    draft.touch(mode=0o600)
    with draft.open("w", encoding="ascii") as stream:
        stream.write(text)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(file)
    if os.name == "posix":  # Windows cannot open a folder
        folder = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
