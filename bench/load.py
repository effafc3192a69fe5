"""Players who click as fast as they are answered, for the benchmarks that run a real process."""

import asyncio
import contextlib
import random
import tempfile
from pathlib import Path

import psutil

from bot.odds.library import Library
from bot.ui.look import LOOKS
from tests.wire.loopback import Loopback
from tests.wire.stage import Stage, buttons, to_act, until

CACHE = Path(".odds_cache")
COMMANDS = [look.command for look in LOOKS.values()]
PLAYERS = range(10**17, 10**17 + 2000)


@contextlib.asynccontextmanager
async def staged():
    Library(CACHE).load_all()
    async with Loopback() as discord:
        with tempfile.TemporaryDirectory() as folder:
            stage = Stage(discord, folder, CACHE)
            try:
                yield stage
            finally:
                await stage.close()
            assert not any("Traceback" in process.log for process in stage.processes), stage.processes[-1].log


async def start_dicehall(stage):
    bot = await stage.start()
    await until(lambda: "All odds are ready" in bot.log)
    return bot


def megabytes(bot):
    return psutil.Process(bot.process.pid).memory_info().rss / 1e6


class Crowd:
    """Each method plays one match in a channel. `pace`, if set, is awaited before each interaction."""

    def __init__(self, discord):
        self.discord, self.rng = discord, random.Random(1)
        self.latencies, self.matches, self.pace = [], 0, None

    async def start(self, channel, command):
        users = self.rng.sample(PLAYERS, 2)
        await (await self.discord.slash(users[0], channel, command, opponent=users[1])).answer
        await asyncio.sleep(0.2)  # Connect Four hears no click until it has read the answer to its own message
        return users

    async def click(self, user, channel, index=None):
        if self.pace:
            await self.pace()
        board = self.discord.latest[channel]
        button = self.rng.choice(board["components"][0]["components"]) if index is None else buttons(board)[index]
        click = await self.discord.click(user, board, button["custom_id"])
        assert not (await click.answer)["flags"], click.private
        self.latencies.append(click.acknowledged - click.sent)

    async def dicehall(self, channel, commands=("wrestle",), moves=None):
        users = await self.start(channel, f"{self.rng.choice(commands)} start")
        await self.click(users[1], channel, 0)
        while moves != 0 and (user := to_act(self.discord.latest[channel])):
            await self.click(user, channel)
            moves = moves and moves - 1
        self.matches += 1

    async def floor(self, channel):
        users = await self.start(channel, "play")
        for _ in range(20):
            await self.click(users[0], channel)

    async def connect_four(self, channel):
        users, free = await self.start(channel, "play"), self.rng.sample([*range(7)] * 6, 42)
        while free and not buttons(self.discord.latest[channel])[0].get("disabled"):
            board = self.discord.latest[channel]
            clicking = asyncio.create_task(self.click(users[len(free) % 2], channel, free[-1]))
            if len(free) == 42:  # even so, a first click is now and then lost
                await asyncio.wait([clicking], timeout=10)
                if self.discord.latest[channel] is board:
                    clicking.cancel()
                    continue
            await clicking
            free.pop()

    @contextlib.asynccontextmanager
    async def playing(self, match, channels):
        """Keep a match going in every channel."""

        async def again_and_again(channel):
            while not stopping:
                await match(channel)

        stopping, tasks = False, [asyncio.create_task(again_and_again(channel)) for channel in channels]
        yield
        stopping, self.pace = True, None
        await asyncio.wait_for(asyncio.gather(*tasks), 120)

    def steady(self, per_second):
        """Space the clicks evenly, whether or not earlier ones have been answered."""
        loop = asyncio.get_running_loop()
        slot = loop.time()

        async def pace():
            nonlocal slot
            slot = max(slot + 1 / per_second, loop.time())
            await asyncio.sleep(slot - loop.time())

        self.pace = pace
