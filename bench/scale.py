"""Many live matches, many finished ones, and many clocks running out together. All with text boards."""

import asyncio
import bisect
import gc
import time
from functools import partial

import numpy as np

from bench.load import COMMANDS, Crowd, megabytes, scale, staged, start_dicehall
from tests.wire.stage import to_act, until


async def in_hundreds(work, channels):
    async def worker(some):
        for channel in some:
            await work(channel)

    await asyncio.gather(*(worker(channels[start::100]) for start in range(100)))


async def live(count):
    """Every game, a few moves in. Kites, which crash early, make way for others until enough are live."""
    async with staged() as stage:
        stage.set_turn(500)
        bot, crowd, channels = await start_dicehall(stage, pictures=False), Crowd(stage.discord), range(1, count + 1)
        idle = megabytes(bot)

        async def begin(channel):
            while channel not in stage.discord.latest or not to_act(stage.discord.latest[channel]):
                await crowd.dicehall(channel, COMMANDS, moves=8)

        await in_hundreds(begin, channels)
        assert stage.sql("SELECT count(*) FROM live") == [(count,)]
        full = megabytes(bot)
        await bot.kill()
        stage.discord.forget()
        began, bot = time.perf_counter(), await stage.start()
        await crowd.click(to_act(stage.board(count)), count)
        print(
            f"{count:6} live matches: {full:.0f} MB ({idle:.0f} MB with none),"
            f" a click answered {time.perf_counter() - began:.1f} s after a restart"
        )


async def finished(total):
    async with staged() as stage:
        bot, crowd, sizes = await start_dicehall(stage, pictures=False), Crowd(stage.discord), []
        async with crowd.playing(crowd.dicehall, range(1, 101)):
            for mark in range(total // 5, total + 1, total // 5):
                await until(lambda mark=mark: crowd.matches >= mark, 600)
                sizes.append(megabytes(bot))
                stage.discord.forget()
        print(
            f"After every {total // 5} finished matches:"
            f" {', '.join(f'{size:.0f}' for size in sizes)} MB ({sizes[-1] / sizes[0]:.2f}x)"
        )


async def clocks(count):
    """A restart starts every clock at the same instant."""
    async with staged() as stage:
        bot, crowd = await start_dicehall(stage, pictures=False), Crowd(stage.discord)
        await in_hundreds(partial(crowd.dicehall, commands=["mongoose-and-cobra"], moves=1), range(1, count + 1))
        await bot.kill()
        stage.set_turn(30)
        await stage.start()
        began, crowd.latencies, limited = time.perf_counter(), [], stage.discord.limited
        crowd.steady(50)
        gc.disable()  # a pause in this process would bunch up the arrival times
        async with crowd.playing(crowd.dicehall, range(count + 1, count + 21)):
            while stage.sql("SELECT count(*) FROM live WHERE json_extract(doc, '$.absent') NOT NULL")[0][0] < count:
                await asyncio.sleep(2)
            elapsed, latencies = time.perf_counter() - began, crowd.latencies[:]
        moments = [moment for moment, _ in limited]
        peak = max(bisect.bisect(moments, moment + 1) - at for at, moment in enumerate(moments))
        print(
            f"{count} clocks of 30 s: all reminded and played after {elapsed:.0f} s, {len(moments)} requests,"
            f" at most {peak} in any second ({peak / 50:.2f} of the limit);"
            f" {len(latencies)} clicks meanwhile, p99 {1e3 * np.percentile(latencies, 99):.1f} ms"
        )


async def main():
    await live(round(1000 * scale()))
    await live(round(10_000 * scale()))
    await finished(5 * round(1000 * scale()))
    await clocks(round(500 * scale()))


if __name__ == "__main__":
    asyncio.run(main())
