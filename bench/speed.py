"""Clicks a second in 100 channels at once, against a bot that does nothing and against Connect Four."""

import asyncio
import contextlib
import gc
import time
from functools import partial

import numpy as np
import psutil

from bench.load import COMMANDS, Crowd, staged, start_dicehall

CHANNELS, ROUNDS, SECONDS = range(1, 101), 30, 1
MATCHES = {
    "floor": Crowd.floor,
    "connect-four": Crowd.connect_four,
    "Dicehall, Wrestling": Crowd.dicehall,
    "Dicehall, all games": partial(Crowd.dicehall, commands=COMMANDS),
}


async def enter(stack, name):
    """Start a bot with its own Discord and crowd. The crowd clicks only while its `pace` lets it."""
    stage = await stack.enter_async_context(staged())
    bot = await (start_dicehall(stage) if name.startswith("Dicehall") else stage.start("bench.rivals", name))
    crowd, gate = Crowd(stage.discord), asyncio.Event()
    crowd.pace = gate.wait
    await stack.enter_async_context(crowd.playing(partial(MATCHES[name], crowd), CHANNELS))
    stack.callback(gate.set)
    return crowd, gate, psutil.Process(bot.process.pid)


async def burst(crowd, gate, process):
    """Clicks a second, and the bot's processor time for each."""
    crowd.latencies, used, began = [], sum(process.cpu_times()[:2]), time.perf_counter()
    gate.set()
    await asyncio.sleep(SECONDS)
    gate.clear()
    rate = len(crowd.latencies) / (time.perf_counter() - began)
    await asyncio.sleep(0.3)
    crowd.discord.forget()
    gc.collect()
    return rate, (sum(process.cpu_times()[:2]) - used) / len(crowd.latencies)


async def main():
    """The bots take turns in short bursts, so that a machine whose speed drifts treats them alike."""
    gc.disable()  # a pause in this process would be counted against the bot
    async with contextlib.AsyncExitStack() as stack:
        bots = {name: await enter(stack, name) for name in MATCHES}
        rounds = [{name: await burst(*bot) for name, bot in bots.items()} for _ in range(2 + ROUNDS)][2:]
    print(f"Median of {ROUNDS} bursts of {SECONDS} s, with the quartiles of the ratio to that round's floor")
    for name in MATCHES:
        rate, cpu = np.median([each[name] for each in rounds], axis=0)
        low, ratio, high = np.percentile([each[name][0] / each["floor"][0] for each in rounds], [25, 50, 75])
        print(
            f"{name:20} {rate:5.0f} clicks/s  {ratio:.2f} of the floor ({low:.2f}-{high:.2f})"
            f"  {1e6 * cpu:.0f} µs of CPU"
        )
    for name in ("floor", "Dicehall, all games"):
        async with contextlib.AsyncExitStack() as stack:
            crowd, gate, _ = await enter(stack, name)
            crowd.steady(200)
            gate.set()
            await asyncio.sleep(2)
            crowd.latencies = []
            await asyncio.sleep(30)
            median, p99 = 1e3 * np.percentile(crowd.latencies, [50, 99])
            print(f"{name:20} at {len(crowd.latencies) / 30:.0f} clicks/s: median {median:.1f} ms, p99 {p99:.1f} ms")


if __name__ == "__main__":
    asyncio.run(main())
