"""The time to read and lay out a leaderboard, a profile and a history, in one very busy server."""

import asyncio
import contextlib
import itertools
import random
import statistics
import tempfile
import time
from pathlib import Path

from bot.games.core import GAMES
from bot.model.ranking import Ranking
from bot.ui.leaderboard import MEASURES, leaderboard
from bot.ui.profile import history, profile
from data import rankings, schema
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


def main():
    with tempfile.TemporaryDirectory() as folder:
        schema.prepare(path := Path(folder, "busy.db"))
        for before, count in itertools.pairwise((0, 100_000, 1_000_000)):
            fill(path, range(before, count))
            asyncio.run(measure(path, count))


if __name__ == "__main__":
    main()
