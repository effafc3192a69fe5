"""The longest that another click waits during a season's end, a forget, a void and an export, at a million matches.

A click is the saving of a move, timed from the moment that it was due, so it includes any wait for the interpreter.
One click in twenty ends a match in the large server. The work is done on a copy, so a kept file can be used again.

Every click waits for the disk, and a disk can stall by itself. As a control, another process meanwhile writes one block
to the same disk at the same pace. To leave the disk out, set TMPDIR to a folder in memory, such as /dev/shm.
"""

import argparse
import asyncio
import contextlib
import gc
import itertools
import multiprocessing
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from array import array
from pathlib import Path

import asyncpg

from bot.lanes import Lane
from bot.model.match import Place
from bot.model.outbox import OutboxItem
from bot.model.ranking import Ranking
from bot.table.recounter import recount
from bot.table.refusal import Refusal
from cogs.privacy import packed_export
from cogs.seasons import PODIUM
from data import migrations
from data.connection import Database
from data.matches import matches
from data.privacy import erasures, receipts
from data.puzzles import daily_boards
from data.sqlite import copying, schema
from data.standings import rankings, recounts, season_ends, seasons, voiding
from tests.harness import bulk_history, databases, postgres
from tests.harness.bulk_history import BIG, ENDED, FIRST_USER
from tests.harness.results import finished
from tests.harness.stored import start

CLICKS_A_SECOND, IDLE_SECONDS, UPLOAD_LIMIT, AIM_SECONDS = 50, 30, 10 * 2**20, 0.1


async def idle(db):
    await asyncio.sleep(IDLE_SECONDS)


async def export_the_most_active(db):
    with contextlib.suppress(Refusal):  # which comes once the file has outgrown the limit
        await Lane("exports", 1).run(packed_export, db, FIRST_USER, UPLOAD_LIMIT)


async def void_the_first_match(db):
    query = "SELECT match_id FROM matches WHERE kind = 'people' AND guild_id = ? ORDER BY seq LIMIT 1"
    [(first,)] = await db.read(lambda connection: connection.execute(query, (BIG,)).fetchall())
    await db.write(voiding.set_void, BIG, first, True)
    assert await recount(db, Lane("recounts", 1), BIG, (await db.read(recounts.requested))[BIG])


async def forget_the_most_active(db):
    await db.write(receipts.begin_erasure, FIRST_USER, ENDED)
    [alias] = await db.read(erasures.unfinished)
    while await db.write(erasures.erase_some, alias) is None:
        await db.catch_up()
    await db.scrub()
    await db.write(erasures.finish, [alias])


async def end_the_season(db):
    """What End season does: the write that gives the trophies, and then the reads for its podium."""
    podium = OutboxItem(PODIUM, 1, Place(BIG, 1), ENDED)
    assert await db.write(season_ends.end, seasons.FIRST, podium) is None
    await db.slow_read(rankings.leaderboard, Ranking(BIG, "", "wins", "all", seasons.FIRST), 0, 0, ENDED)
    await db.slow_read(daily_boards.scoreboard, BIG, "all", season_number=seasons.FIRST)


WORK = {
    "idle": idle,
    "export": export_the_most_active,
    "void": void_the_first_match,
    "forget": forget_the_most_active,
    "reset": end_the_season,
}


async def clicks_during(db, live, work):
    """Click steadily until some work is done, and once more. Returns each wait, and the live match."""
    record, play, _ = bulk_history.samples()[0]
    waits, due = array("d"), time.perf_counter()  # a list would lengthen each garbage collection
    for number in itertools.count():
        last = work.done()
        if number % 20 == 19:
            users = [FIRST_USER + 1 + number % 7, FIRST_USER + 10 + number % 101]
            await db.write(matches.save, finished(BIG, users, record, play), ENDED, True)
        else:
            live = await db.write(matches.save, live._replace(revision=live.revision + 1), ENDED)
        waits.append(time.perf_counter() - due)
        if last:
            break
        due = time.perf_counter() + 1 / CLICKS_A_SECOND
        await asyncio.sleep(1 / CLICKS_A_SECOND)
    return sorted(waits), live


def bare_writes(folder, pipe):
    """Write a block to the disk at the pace of the clicks. Send the waits so far whenever they are asked for."""
    waits, due = [], time.perf_counter()
    with open(folder / "control", "wb", buffering=0) as file:
        while True:
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            os.fsync(file.fileno())
            waits.append(time.perf_counter() - due)
            due = time.perf_counter() + 1 / CLICKS_A_SECOND
            if pipe.poll(1 / CLICKS_A_SECOND):
                pipe.recv()
                pipe.send(sorted(waits))
                waits, due = [], time.perf_counter()


@contextlib.contextmanager
def control_in(folder):
    """Run `bare_writes` in a process of its own, and yield a function that takes its waits."""

    def take_waits():
        ours.send(None)
        return ours.recv()

    ours, theirs = multiprocessing.Pipe()
    (process := multiprocessing.Process(target=bare_writes, args=(folder, theirs), daemon=True)).start()
    try:
        yield take_waits
    finally:
        process.terminate()


def summary(waits):
    p99, late = waits[len(waits) * 99 // 100], sum(wait > AIM_SECONDS for wait in waits)
    return f"{len(waits):8} {1e3 * p99:7.0f} {1e3 * waits[-1]:11.0f} {late:12}"


async def measure(name, location, chosen, take_bare_waits):
    await (db := Database(location)).open()
    try:
        live = await db.write(lambda connection: start(connection, 1, 2))
        columns = "  p99 ms  longest ms  over 100 ms"
        print(f"{name:11} takes s   clicks{columns} |  control{columns}", flush=True)
        for what in ("idle", *chosen):
            gc.collect()  # so that no work pays for the garbage of the one before
            take_bare_waits()
            began, work = time.perf_counter(), asyncio.create_task(WORK[what](db))
            waits, live = await clicks_during(db, live, work)
            work.result()
            took = time.perf_counter() - began
            print(f"  {what:9} {took:7.1f} {summary(waits)} | {summary(take_bare_waits() or [0])}", flush=True)
    finally:
        await db.close()


@contextlib.contextmanager
def on_sqlite(filled, folder):
    copy = Path(shutil.copy(filled, folder / "copy.db"))
    with copy.open("ab") as file:
        os.fsync(file.fileno())  # or the first click's commit would wait for all of it
    yield copy
    copy.unlink()


@contextlib.contextmanager
def on_postgresql(filled, folder):
    """Load the rows into a throw-away server, and only then build the indexes: `dicehall copy` is far slower."""
    with postgres.Server(settings=()) as server, databases.blank(server.url) as url:
        tools, dump = postgres.binaries(), folder / "empty.dump"
        subprocess.run([tools / "pg_dump", "-Fc", "-f", dump, f"{server.url}/{databases.TEMPLATE}"], check=True)
        subprocess.run([tools / "pg_restore", "-d", url, "--section=pre-data", "--section=data", dump], check=True)
        asyncio.run(load(filled, url))
        subprocess.run([tools / "pg_restore", "-d", url, "--section=post-data", dump], check=True)
        databases.sql(url, "SELECT setval(pg_get_serial_sequence('matches', 'seq'), max(seq)) FROM matches")
        databases.sql(url, "VACUUM ANALYZE")
        yield url


async def load(filled, url):
    target = await asyncpg.connect(url)
    with contextlib.closing(sqlite3.connect(filled)) as source:
        for table in copying.tables():
            rows = source.execute(f"SELECT {', '.join(table.columns)} FROM {table.name}")
            await target.copy_records_to_table(table.name, records=rows, columns=table.columns, schema_name="dicehall")
    await target.close()


DATABASES = {"sqlite": on_sqlite, "postgresql": on_postgresql}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", type=int, nargs="?", default=1_000_000)
    parser.add_argument(
        "--keep", type=Path, metavar="FILE", help="fill this SQLite file if it is missing, and reuse it"
    )
    parser.add_argument("--on", nargs="+", choices=DATABASES, default=[*DATABASES])
    parser.add_argument("--only", nargs="+", choices=[*WORK][1:], default=[*WORK][1:])
    options = parser.parse_args()
    sys.setswitchinterval(0.0005)  # as `dicehall run` does
    with tempfile.TemporaryDirectory() as folder:
        filled = options.keep or Path(folder, "filled.db")
        if not filled.exists():
            print(f"Making up {options.matches:,} matches. A million take over ten minutes.", flush=True)
            bulk_history.fill(filled, options.matches, max(200, options.matches // 50))
        with contextlib.closing(schema.connect(filled)) as db:
            schema.migrate(db, migrations.scripts())
        for name in options.on:
            with DATABASES[name](filled, Path(folder)) as location, control_in(Path(folder)) as take_bare_waits:
                asyncio.run(measure(name, location, options.only, take_bare_waits))


if __name__ == "__main__":
    main()
