"""A message as plain values, so that wording and limits can be tested without Discord."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

ROW = 5
COLOUR = 0x5865F2


class Style(IntEnum):
    PRIMARY = 1
    SECONDARY = 2
    SUCCESS = 3
    DANGER = 4


class Button(NamedTuple):
    label: str
    custom_id: str
    """`kind:argument:...`. It carries all its own state, so that it works after a restart. Its shape is a promise."""
    style: Style = Style.SECONDARY
    disabled: bool = False


class Attachment(NamedTuple):
    name: str
    content: bytes
    description: str | None = None


class Screen(NamedTuple):
    content: str = ""
    embed: dict[str, Any] | None = None
    rows: Sequence[Sequence[Button]] = ()
    ping: tuple[int, ...] = ()
    """The only users whom posting this may notify."""
    attachment: Attachment | None = None


def embed(
    title: str,
    description: str,
    fields: Iterable[tuple[str, str]] = (),
    *,
    colour: int = COLOUR,
    footer: str = "",
) -> dict[str, Any]:
    """Fields with no text are left out."""
    result: dict[str, Any] = {"title": title, "description": description, "color": colour}
    result["fields"] = [{"name": name, "value": value, "inline": False} for name, value in fields if value]
    if footer:
        result["footer"] = {"text": footer}
    return result


def rows_of(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    return [buttons[at : at + ROW] for at in range(0, len(buttons), ROW)]


def pager(prefix: str, page: int, pages: int) -> list[list[Button]]:
    """Previous and Next, whose ids end in the page that they lead to."""
    if pages == 1:
        return []
    previous = Button("Previous", f"{prefix}:{page - 1}", disabled=not page)
    return [[previous, Button("Next", f"{prefix}:{page + 1}", disabled=page + 1 == pages)]]


def confirmation(question: str, label: str, custom_id: str) -> Screen:
    return Screen(question, rows=[[Button(label, custom_id, Style.DANGER), Button("Never mind", "dismiss")]])
