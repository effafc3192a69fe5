"""Clicks a second in 100 channels at once, against bots that do nothing and against Connect Four."""

import asyncio
import contextlib
import gc
import time
from functools import partial
from typing import NamedTuple

import numpy as np
import psutil

from bench.load import COMMANDS, Crowd, family, scale, staged, start_dicehall

CHANNELS, ROUNDS, SECONDS, STEADY_SECONDS = range(1, 101), 12, 1, 12
WARM_UP = 4
"""Rounds that are not counted, in which the common sprites get drawn."""
ALL_GAMES = partial(Crowd.dicehall, commands=COMMANDS)


class Runner(NamedTuple):
    match: object
    floor: str
    """Whom it is compared with."""
    rival: bool = False


RUNNERS = {
    "floor": Runner(Crowd.floor, "floor", rival=True),
    "connect-four": Runner(Crowd.connect_four, "floor", rival=True),
    "floor, uvloop": Runner(Crowd.floor, "floor", rival=True),
    "connect-four, uvloop": Runner(Crowd.connect_four, "floor", rival=True),
    "text, all games": Runner(ALL_GAMES, "floor"),
    "upload": Runner(Crowd.floor, "upload", rival=True),
    "upload, uvloop": Runner(Crowd.floor, "upload", rival=True),
    "pictures, all games": Runner(ALL_GAMES, "upload"),
}
AGAINST = {
    "text, all games": ("connect-four", "floor, uvloop", "connect-four, uvloop"),
    "pictures, all games": ("upload, uvloop",),
}


async def enter(stack, name):
    """Start a bot with its own Discord and crowd. The crowd clicks only while its `pace` lets it."""
    stage, runner = await stack.enter_async_context(staged()), RUNNERS[name]
    if runner.rival:
        bot = await stage.start("bench.rivals", *name.split(", "))
    else:
        bot = await start_dicehall(stage, pictures=runner.floor == "upload")
    crowd, gate = Crowd(stage.discord), asyncio.Event()
    crowd.pace = gate.wait
    await stack.enter_async_context(crowd.playing(partial(runner.match, crowd), CHANNELS))
    return crowd, gate, psutil.Process(bot.process.pid)


def cpu_seconds(process):
    return sum(sum(each.cpu_times()[:2]) for each in family(process))


async def burst(crowd, gate, process):
    """Clicks a second, the bot's processor time for each, and the share that were answered with a picture."""
    crowd.latencies, crowd.pictures, used, began = [], 0, cpu_seconds(process), time.perf_counter()
    gate.set()
    await asyncio.sleep(SECONDS)
    gate.clear()
    rate = len(crowd.latencies) / (time.perf_counter() - began)
    await asyncio.sleep(0.3)
    crowd.discord.forget()
    gc.collect()
    clicks = len(crowd.latencies) or 1
    return rate, (cpu_seconds(process) - used) / clicks, crowd.pictures / clicks


async def steady(crowd, gate, seconds):
    crowd.steady(200)
    gate.set()
    await asyncio.sleep(2)
    crowd.latencies, crowd.pictures = [], 0
    await asyncio.sleep(seconds)
    gate.clear()
    crowd.pace, clicks = gate.wait, len(crowd.latencies)
    median, p99 = 1e3 * np.percentile(crowd.latencies, [50, 99])
    share = crowd.pictures / clicks
    return f"at {clicks / seconds:.0f} clicks/s: median {median:.1f} ms, p99 {p99:.1f} ms, {share:.0%} with a picture"


def ratio(rounds, name, other):
    low, median, high = np.percentile([each[name][0] / each[other][0] for each in rounds], [25, 50, 75])
    return f"{median:.2f} ({low:.2f}-{high:.2f})"


async def main():
    """The bots take turns in short bursts, so that a machine whose speed drifts treats them alike."""
    gc.disable()  # a pause in this process would be counted against the bot
    count = max(2, round(ROUNDS * scale()))
    async with contextlib.AsyncExitStack() as stack:
        bots = dict(zip(RUNNERS, await asyncio.gather(*(enter(stack, name) for name in RUNNERS)), strict=True))
        rounds = [{name: await burst(*bot) for name, bot in bots.items()} for _ in range(WARM_UP + count)][WARM_UP:]
        print(f"Median of {count} bursts of {SECONDS} s, with the quartiles of the ratio to that round's floor")
        for name, runner in RUNNERS.items():
            rate, cpu, share = np.median([each[name] for each in rounds], axis=0)
            print(
                f"{name:20} {rate:5.0f} clicks/s  {ratio(rounds, name, runner.floor)} of {runner.floor:6}"
                f"  {1e6 * cpu:4.0f} µs of CPU  {share:.0%} with a picture"
            )
        for name, others in AGAINST.items():
            for other in others:
                print(f"{name:20} {ratio(rounds, name, other)} of {other}")
        seconds = max(3, STEADY_SECONDS * min(scale(), 1))  # any longer, and the waiting bots' turns would run out
        for name in ("floor", "text, all games", "pictures, all games"):
            print(f"{name:20} {await steady(*bots[name][:2], seconds)}", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
