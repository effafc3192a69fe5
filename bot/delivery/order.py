"""Keeps the edits of one message in order, without letting one that hangs hold up the rest."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

PATIENCE_SECONDS = 1


@dataclass(slots=True)
class _Queue:
    last: asyncio.Future[None] | None = None
    edits: int = 0
    begun: int = 0
    in_flight: int = 0


@dataclass(slots=True)
class Edit:
    overtaking: bool = False
    """Set when it begins: an earlier edit has not ended, and may yet cover this one."""
    overtaken: bool = False
    """Set when it ends: a later edit went ahead meanwhile, and this one may have covered it. Show the latest again."""


class EditOrder:
    def __init__(self) -> None:
        self._queues: dict[int, _Queue] = {}

    @asynccontextmanager
    async def turn(self, subject: int, patience: float = PATIENCE_SECONDS) -> AsyncIterator[Edit]:
        """Wait for the subject's previous edit, but only so long. Draw inside, so as to draw the latest."""
        queue = self._queues.get(subject) or self._queues.setdefault(subject, _Queue())
        earlier, edit = queue.last, Edit()
        done = queue.last = asyncio.get_running_loop().create_future()
        queue.edits += 1
        try:
            if earlier and not earlier.done():
                await asyncio.wait([earlier], timeout=patience)
            number = queue.begun = queue.begun + 1
            edit.overtaking = queue.in_flight > 0
            queue.in_flight += 1
            try:
                yield edit
            finally:
                queue.in_flight -= 1
                edit.overtaken = queue.begun > number
        finally:
            done.set_result(None)
            queue.edits -= 1
            if not queue.edits:
                del self._queues[subject]
