"""Runs queries off the event loop: one connection writes, one reads for play, and one for browsing.

A whole transaction crosses to the database thread as one function. Awaiting each statement instead would hold the
write lock for a turn of the event loop per statement. Writes that arrive together share one commit.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import aiosqlite

from data import schema
from data.errors import StorageError

P = ParamSpec("P")
T = TypeVar("T")
Job = Callable[[sqlite3.Connection], Any]

_LONG_LOG_PAGES = 1000


class _Worker(aiosqlite.Connection):
    async def run(self, job: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(job, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._workers = [_Worker(partial(schema.connect, path), iter_chunk_size=64) for _ in range(3)]
        self._writer, self._reader, self._browser = self._workers
        self._waiting: list[tuple[Job, asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await asyncio.to_thread(schema.prepare, self.path)
        try:
            for worker in self._workers:
                await worker
        except sqlite3.DatabaseError as error:
            raise schema.failure(f"Cannot open the database at {self.path}", error) from None

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        for worker in self._workers:
            await worker.close()

    async def read(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a quick query, such as a move waits for, on one snapshot of the database."""
        return await _read(self._reader, lambda db: query(db, *args, **kwargs))

    async def browse(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `read`, for a query that grows with the past, and that no move should wait behind."""
        return await _read(self._browser, lambda db: query(db, *args, **kwargs))

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """A connection of its own, for long reading in the caller's thread."""
        try:
            with closing(schema.connect(self.path)) as db:
                db.execute("BEGIN")
                yield db
        except sqlite3.DatabaseError as error:
            raise StorageError(str(error)) from error

    async def write(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query, all or nothing, and return once it is committed. It may be rolled back and run again."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((lambda db: query(db, *args, **kwargs), done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return await done

    async def scrub(self) -> bool:
        """Empty the write-ahead log, which still holds old copies of erased rows. False if a reader is in the way."""
        return await self._writer.run(_scrub)

    async def catch_up(self) -> bool:
        """Copy the log into the database without holding up writes. False if a reader keeps much of it waiting.

        Call it between the parts of a large change, and pause on False. Otherwise the first move after the reader has
        gone would wait for all of it to be copied.
        """
        return await self._browser.run(_backlog) < _LONG_LOG_PAGES

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                results = await self._writer.run(partial(_commit, [job for job, _ in batch]))
                for (_, done), result in zip(batch, results, strict=True):
                    if not done.cancelled():
                        (done.set_exception if isinstance(result, Exception) else done.set_result)(result)
        finally:
            self._flushing = None


async def _read(worker: _Worker, job: Callable[[sqlite3.Connection], T]) -> T:
    try:
        results = await worker.run(partial(_transact, "BEGIN", [job]))
    except sqlite3.DatabaseError as error:
        raise StorageError(str(error)) from error
    result: T = results[0]
    return result


def _backlog(db: sqlite3.Connection) -> int:
    try:
        _busy, pages, copied = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    except sqlite3.DatabaseError as error:
        raise StorageError(str(error)) from error
    return int(pages - copied)


def _scrub(db: sqlite3.Connection) -> bool:
    """Waits only a moment for readers, since every move waits for this connection."""
    db.execute("PRAGMA busy_timeout = 20")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.OperationalError:  # as on a full disk
        return False
    finally:
        db.execute(f"PRAGMA busy_timeout = {1000 * schema.BUSY_SECONDS}")


def _transact(begin: str, jobs: list[Job], db: sqlite3.Connection) -> list[Any]:
    with db:
        db.execute(begin)
        return [job(db) for job in jobs]


def _commit(jobs: list[Job], db: sqlite3.Connection) -> list[Any]:
    """Each job's result or exception."""
    try:
        return _transact("BEGIN IMMEDIATE", jobs, db)
    except sqlite3.OperationalError as error:  # locked, full or unwritable: no job would fare better alone
        return [StorageError(str(error)) for _ in jobs]
    except Exception as error:
        return [error] if len(jobs) == 1 else [_commit([job], db)[0] for job in jobs]
