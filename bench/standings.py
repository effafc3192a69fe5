"""The time to read and lay out a leaderboard, a profile and a history, in one very busy server."""

import asyncio
import contextlib
import itertools
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from bot.games.core import GAMES
from bot.model.ranking import Ranking
from bot.ui.leaderboard import MEASURES, leaderboard
from bot.ui.profile import history, profile
from data import rankings, recounts, schema, voiding
from data.connection import Database
from tests.support.records import random_record, setup_of
from tests.support.results import played, store

PLAYERS = range(1, 5001)
WEIGHTS = list(itertools.accumulate(1 / rank for rank in PLAYERS))
"""Players 1 and 2, whose profile and head-to-head are timed, are in about 20% and 10% of all matches."""


def fill(path, numbers):
    rng = random.Random(numbers.start)
    records = [played(random_record(setup_of(game), number)) for game in GAMES for number in range(6)]
    with contextlib.closing(schema.connect(path)) as db, db:
        db.execute("BEGIN")
        for number in numbers:
            while len(set(users := rng.choices(PLAYERS, cum_weights=WEIGHTS, k=2))) < 2:
                pass
            store(db, 1, users, *rng.choice(records), number * 60, rng.uniform(-0.5, 0.5))


async def milliseconds(db, show, query, *arguments):
    times = []
    for _ in range(7):
        began = time.perf_counter()
        show(await db.browse(query, *arguments))
        times.append(1e3 * (time.perf_counter() - began))
    return statistics.median(times)


async def measure(path, count):
    db, now = Database(path), count * 60
    await db.open()
    boards = [Ranking(1, game, by, "all") for game in ("", "wrestling") for by in MEASURES]
    times = {
        "slowest leaderboard": max(
            [
                await milliseconds(
                    db,
                    lambda found, at=board: leaderboard(at, found, ""),
                    rankings.leaderboard,
                    board,
                    0,
                    999,
                    now,
                )
                for board in boards
            ]
        ),
        "profile": await milliseconds(db, lambda found: profile(1, "", found, False), rankings.profile, 1, 1, 2, now),
        "history": await milliseconds(db, lambda found: history(1, "", found), rankings.history, 1, 1, 0),
    }
    await db.close()
    shown = ", ".join(f"{name} {each:.1f} ms" for name, each in times.items())
    print(f"{count:9,} matches ({path.stat().st_size / 1e6:.0f} MB): {shown}", flush=True)


def measure_writes(path, count):
    """How long a result, and each step of a recount after voiding the first match, holds the writer."""
    match = played(random_record(setup_of("boxing")))
    with contextlib.closing(schema.connect(path)) as db:

        def timed(work, *arguments):
            began = time.perf_counter()
            with db:
                db.execute("BEGIN")
                result = work(db, *arguments)
            return result, 1e3 * (time.perf_counter() - began)

        saves = [timed(store, 1, [user, user + 1], *match, count * 60, None)[1] for user in range(1, 100)]
        [(first,)] = db.execute("SELECT match_id FROM matches WHERE voided = 0 ORDER BY seq LIMIT 1")
        voiding.set_void(db, 1, first, True)
        (recount, replay), start, steps = timed(recounts.prepare, 1, recounts.requested(db)[1]), 0, []
        while start is not None:
            start, took = timed(recounts.write_some, recount, start)
            steps.append(took)
    print(
        f"{'':9} storing a result {statistics.median(saves):.1f} ms; a recount reads for {replay / 1e3:.1f} s,"
        f" then writes {len(steps)} times for {statistics.median(steps):.1f} ms",
        flush=True,
    )


def main():
    counts = [int(each) for each in sys.argv[1:]] or [100_000, 1_000_000]
    with tempfile.TemporaryDirectory() as folder:
        schema.prepare(path := Path(folder, "busy.db"))
        for before, count in itertools.pairwise((0, *counts)):
            fill(path, range(before, count))
            asyncio.run(measure(path, count))
            measure_writes(path, count)


if __name__ == "__main__":
    main()
