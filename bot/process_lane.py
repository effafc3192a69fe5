"""A lane in a process of its own, for work that every click brings. Run as a module, it is that process.

A thread would take turns with the event loop at the interpreter, and so could not use a second core. The process reads
pickled jobs from its standard input and ends when that closes, so it never outlives the bot, however the bot dies.
"""

import asyncio
import contextlib
import gc
import math
import os
import pickle
import struct
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from bot.lanes import LaneFull

T = TypeVar("T")

_LENGTH = struct.Struct(">I")
_MOST_BYTES = 2**20
_SECRETS = ("DISCORD_TOKEN", "DATABASE_URL", "PGPASSWORD")
STUCK_SECONDS = 5
"""A process that has answered nothing for so long is killed. No new one is started sooner than this after the last."""


class JobFailed(Exception):
    """Its message is the traceback."""


class ProcessLane:
    def __init__(self, room: int, rest_seconds: float = math.inf) -> None:
        """The process starts with the first job, and ends when it has had none for `rest_seconds`."""
        self.room = room
        self._rest_seconds = rest_seconds
        self._used_at = 0.0
        self._process: asyncio.subprocess.Process | None = None
        self._serving: asyncio.Task[None] | None = None
        self._unsent: list[bytes] = []
        self._unread = bytearray()
        self._waiting: deque[asyncio.Future[Any]] = deque()
        self._started_at = -STUCK_SECONDS * 1.0

    @property
    def running(self) -> bool:
        return self._serving is not None

    async def run(self, work: Callable[[], T]) -> T:
        """The work and its result must be fit to pickle. Raises LaneFull if the process is busy, or has died."""
        (done,) = self._queue(work)
        result: T = await done
        return result

    def send(self, *works: Callable[[], Any]) -> list[asyncio.Future[Any]]:
        """As `run`, for jobs that are to be done in order, and begun at once.

        A job's result is on its way before the next job begins, and arrives even if the process then dies.
        """
        waiting = self._queue(*works)
        self._send()
        return waiting

    async def close(self) -> None:
        if serving := self._serving:
            serving.cancel()
            await asyncio.wait([serving])

    def _queue(self, *works: Callable[[], Any]) -> list[asyncio.Future[Any]]:
        if len(self._waiting) + len(works) > self.room:
            raise LaneFull
        loop, jobs, self._used_at = asyncio.get_running_loop(), [pickle.dumps(work) for work in works], time.monotonic()
        if self._serving is None:
            if time.monotonic() < self._started_at + STUCK_SECONDS:
                raise LaneFull
            self._started_at, self._serving = time.monotonic(), asyncio.create_task(self._serve())
        if not self._unsent:
            loop.call_soon(self._send)
        self._unsent += [_LENGTH.pack(len(job)) + job for job in jobs]
        self._waiting += (waiting := [loop.create_future() for _job in jobs])
        return waiting

    def _send(self) -> None:
        """Jobs that arrive together go in one write. On uvloop, writing to a process that has died would raise."""
        if self._unsent and self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(b"".join(self._unsent))
            self._unsent.clear()

    async def _serve(self) -> None:
        try:
            self._process = process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", __name__),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)} | dict.fromkeys(_SECRETS, ""),
                start_new_session=True,  # so that Ctrl-C reaches only the bot, which still has boards to finish
                limit=_MOST_BYTES,
            )
            assert process.stdout
            self._send()
            while self._waiting or time.monotonic() - self._used_at < self._rest_seconds:
                await self._take_results(process.stdout)
        except (OSError, EOFError):  # a time-out is an OSError
            pass
        finally:
            await self._end()

    async def _end(self) -> None:
        """Nobody is told that their job is lost while the process may still be doing it."""
        process, self._process = self._process, None
        try:
            if process and process.stdout:
                with contextlib.suppress(ProcessLookupError):
                    process.kill()
                self._hand_out(await process.stdout.read())
                await process.wait()
        finally:
            waiting, self._serving, self._unsent, self._waiting = self._waiting, None, [], deque()
            self._unread.clear()
            for done in waiting:
                if not done.done():
                    done.set_exception(LaneFull())

    async def _take_results(self, results: asyncio.StreamReader) -> None:
        """All that have arrived, under one timer."""
        oldest = self._waiting[0] if self._waiting else None
        try:
            async with asyncio.timeout(STUCK_SECONDS):
                arrived = await results.read(_MOST_BYTES)
        except TimeoutError:
            if oldest:
                raise
            return
        if not arrived:
            raise EOFError
        self._hand_out(arrived)

    def _hand_out(self, arrived: bytes) -> None:
        (unread := self._unread).extend(arrived)
        while len(unread) >= _LENGTH.size and len(unread) >= (end := _LENGTH.size + _LENGTH.unpack_from(unread)[0]):
            result, done = pickle.loads(unread[_LENGTH.size : end]), self._waiting.popleft()
            del unread[:end]
            if not done.done():
                (done.set_exception if isinstance(result, JobFailed) else done.set_result)(result)


def serve() -> None:
    gc.set_threshold(20_000)
    jobs, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with contextlib.suppress(BrokenPipeError, struct.error):
        while True:
            job = jobs.read(*_LENGTH.unpack(jobs.read(_LENGTH.size)))
            try:
                result = pickle.dumps(pickle.loads(job)())
            except Exception:
                result = pickle.dumps(JobFailed(traceback.format_exc()))
            results.write(_LENGTH.pack(len(result)) + result)
            results.flush()
    os._exit(0)  # with no complaint about what could not be flushed


if __name__ == "__main__":
    from bot import process_lane  # under its own name, which is how the bot must find JobFailed

    process_lane.serve()
