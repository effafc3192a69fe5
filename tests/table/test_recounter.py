"""Counting the standings again after a match is voided, while play goes on."""

import asyncio
import contextlib
import threading
from pathlib import Path

import pytest

from bot.table.recounter import recount
from data.standings import recounts, voiding
from tests.harness.stored import GUILD, beat, column, standing


async def void_one_of(hall, count):
    """Player 1 wins this many matches, and the first is voided. Returns the recount's ticket."""
    first, *_ = [await hall.db.write(beat, 1, 2 + number) for number in range(count)]
    await hall.db.write(voiding.set_void, GUILD, first.id, True)
    return (await hall.db.read(recounts.requested))[GUILD]


def during_each_snapshot(hall, monkeypatch, work):
    """Run a coroutine function on the event loop while each snapshot is open."""
    snapshot, loop = hall.db.snapshot, asyncio.get_running_loop()

    @contextlib.contextmanager
    def interrupted():
        with snapshot() as db:
            yield db
            asyncio.run_coroutine_threadsafe(work(), loop).result()

    monkeypatch.setattr(hall.db, "snapshot", interrupted)


async def test_a_recount_takes_the_void_match_out_of_the_standings(hall, monkeypatch):
    monkeypatch.setattr(recounts, "BATCH", 5)
    assert await recount(hall.db, hall.lanes.recounts, GUILD, await void_one_of(hall, 1))
    assert await hall.db.read(column, "SELECT count(*) FROM standings") == [0]


async def test_a_recount_with_an_outdated_ticket_changes_nothing(hall):
    assert not await recount(hall.db, hall.lanes.recounts, GUILD, await void_one_of(hall, 1) + 1)
    assert (await hall.db.read(standing, 1)).wins == 1


async def test_a_recount_that_is_cancelled_reads_no_further_part(hall, monkeypatch):
    async def cancel():
        parts.append(task.cancel())

    monkeypatch.setattr(recounts, "PART", 1)
    ticket, parts = await void_one_of(hall, 4), []
    during_each_snapshot(hall, monkeypatch, cancel)
    task = asyncio.create_task(recount(hall.db, hall.lanes.recounts, GUILD, ticket))
    with pytest.raises(asyncio.CancelledError):
        await task
    await hall.lanes.recounts.run(lambda: None)
    assert len(parts) == 1


async def test_a_recounts_files_are_deleted_in_its_lane_where_no_click_waits(hall, monkeypatch):
    threads = []
    monkeypatch.setattr(recounts.Recount, "close", lambda _: threads.append(threading.current_thread().name))
    await recount(hall.db, hall.lanes.recounts, GUILD, await void_one_of(hall, 1))
    assert threads == ["recounts_0"]


@pytest.mark.sqlite_only
async def test_the_write_ahead_log_does_not_grow_throughout_a_recount(hall, monkeypatch):
    async def write_a_megabyte():
        await hall.db.write(column, "INSERT INTO unreadable VALUES (1, 1, zeroblob(1000000))")
        sizes.append(Path(f"{hall.db.path}-wal").stat().st_size)

    monkeypatch.setattr(recounts, "PART", 2)
    ticket, sizes = await void_one_of(hall, 2), []
    during_each_snapshot(hall, monkeypatch, write_a_megabyte)
    await recount(hall.db, hall.lanes.recounts, GUILD, ticket)
    assert len(sizes) > 10
    assert max(sizes) < 3_000_000
