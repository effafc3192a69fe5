"""Clicks a second in 100 channels at once, against a bot that does nothing and against Connect Four."""

import asyncio
import gc
import time
from functools import partial

import numpy as np
import psutil

from bench.load import COMMANDS, Crowd, staged, start_dicehall

CHANNELS, ROUNDS, SECONDS = range(1, 101), 5, 5
MATCHES = {
    "floor": Crowd.floor,
    "connect-four": Crowd.connect_four,
    "Dicehall, Wrestling": Crowd.dicehall,
    "Dicehall, all games": partial(Crowd.dicehall, commands=COMMANDS),
}


async def measure(name, seconds, steady=None):
    """Clicks a second, the bot's processor time a click, and the clicks' latencies."""
    async with staged() as stage:
        bot = await (start_dicehall(stage) if name.startswith("Dicehall") else stage.start("bench.rivals", name))
        crowd, process = Crowd(stage.discord), psutil.Process(bot.process.pid)
        if steady:
            crowd.steady(steady)
        async with crowd.playing(partial(MATCHES[name], crowd), CHANNELS):
            await asyncio.sleep(1.5)
            gc.disable()  # a pause in this process would be counted against the bot
            crowd.latencies, began, used = [], time.perf_counter(), sum(process.cpu_times()[:2])
            await asyncio.sleep(seconds)
            latencies, elapsed, used = (
                crowd.latencies[:],
                time.perf_counter() - began,
                sum(process.cpu_times()[:2]) - used,
            )
            gc.enable()
    return len(latencies) / elapsed, used / len(latencies), latencies


async def main():
    rounds = [{name: (await measure(name, SECONDS))[:2] for name in MATCHES} for _ in range(ROUNDS)]
    print(f"Median of {ROUNDS} rounds of {SECONDS} s, with the lowest and highest ratio to that round's floor")
    for name in MATCHES:
        rate, cpu = np.median([each[name] for each in rounds], axis=0)
        low, ratio, high = np.percentile([each[name][0] / each["floor"][0] for each in rounds], [0, 50, 100])
        print(
            f"{name:22} {rate:6.0f} clicks/s   {ratio:.2f} of the floor ({low:.2f}-{high:.2f})   {1e6 * cpu:4.0f} µs of CPU"
        )
    for name in ("floor", "Dicehall, all games"):
        rate, _, latencies = await measure(name, 30, steady=200)
        median, p99 = 1e3 * np.percentile(latencies, [50, 99])
        print(f"{name:22} at {rate:.0f} clicks/s: median {median:.1f} ms, p99 {p99:.1f} ms")


if __name__ == "__main__":
    asyncio.run(main())
