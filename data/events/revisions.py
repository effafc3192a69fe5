"""Applies an edit to a stored arena or tournament."""

from collections.abc import Callable
from typing import TypeVar

from bot.model.arena import Arena
from bot.model.tournament import Tournament
from data.errors import Conflict

Event = TypeVar("Event", Arena, Tournament)


def revise(before: Event | None, edit: Callable[[Event], Event], store: Callable[[Event, Event], None]) -> Event:
    """Return an event as edited. Raises Conflict if it is no longer stored.

    Any change raises its revision, so that it is shown again, and is passed to `store` as before and after.
    """
    if before is None:
        raise Conflict
    if (after := edit(before)) != before:
        after = after._replace(revision=before.revision + 1)
        store(before, after)
    return after
