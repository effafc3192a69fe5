"""Real `dicehall run` processes against the loopback Discord, and players for them."""

import asyncio
import contextlib
import json
import os
import re
import sqlite3
import sys
import time
from pathlib import Path

from data import schema
from tests.wire.loopback import TOKEN

ROOT = Path(__file__).parent.parent.parent
SETTINGS = ("DISCORD_TOKEN", "DATABASE_PATH", "DEV_GUILD_ID", "LOG_LEVEL", "SHARD_COUNT", "SHARD_IDS", "METRICS_PORT")


async def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(0.01)
    return value


def buttons(message):
    return [button for row in message["components"] for button in row["components"]]


def to_act(board):
    mention = re.match(r"<@(\d+)>", board["content"])
    return mention and int(mention[1])


class Process:
    def __init__(self, process):
        self.process, self.log = process, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode()

    async def wait(self):
        await asyncio.wait_for(self._reading, 30)
        return await self.process.wait()

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.wait()


class Stage:
    def __init__(self, discord, folder, cache):
        self.discord, self.folder, self.cache = discord, Path(folder), Path(cache).resolve()
        self.database, self.processes = self.folder / "dicehall.db", []

    async def launch(self, *command, **settings):
        environment = {name: value for name, value in os.environ.items() if name not in SETTINGS}
        environment |= {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN, "CACHE_DIR": str(self.cache), **settings}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.wire.launch", str(self.discord.port), *(command or ("bot", "run"))),
            cwd=self.folder,
            env=environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(Process(process))
        return self.processes[-1]

    async def start(self, *command, **settings):
        """Launch a bot, and wait until it is connected."""
        before, bot = len(self.discord.identifies), await self.launch(*command, **settings)
        await until(lambda: len(self.discord.identifies) > before or bot.process.returncode is not None)
        assert bot.process.returncode is None, bot.log
        return bot

    async def close(self):
        for process in self.processes:
            await process.kill()

    def sql(self, query, *values):
        with contextlib.closing(sqlite3.connect(self.database, timeout=20)) as db, db:
            return db.execute(query, values).fetchall()

    def set_turn(self, seconds):
        """Takes effect at the next start. It can be shorter than /settings allows, so that tests need not wait."""
        schema.prepare(self.database)
        for guild in self.discord.guilds:
            self.sql("REPLACE INTO guilds (guild_id, turn_seconds) VALUES (?, ?)", guild, seconds)

    def stored(self, channel):
        """The document of a channel's latest match."""
        rows = self.sql("SELECT doc FROM live WHERE channel_id = ?", channel)
        return json.loads(
            (rows or self.sql("SELECT doc FROM matches WHERE channel_id = ? ORDER BY seq", channel))[-1][0]
        )

    def board(self, channel):
        return self.discord.latest[channel]

    async def duel(self, channel, command="box", **options):
        """Start a match between users 10 * channel + 1 and + 2."""
        host = 10 * channel + 1
        await (await self.discord.slash(host, channel, f"{command} start", opponent=host + 1, **options))
        await (await self.discord.click(host + 1, self.board(channel), buttons(self.board(channel))[0]["custom_id"]))

    async def click(self, channel, index=0):
        """Send the click of the player to act. Await the result to wait for its answer."""
        board = self.board(channel)
        return await self.discord.click(to_act(board), board, buttons(board)[index]["custom_id"])

    async def move(self, channel):
        return await (await self.click(channel))

    async def finish(self, channel):
        for _ in range(2000):
            if not to_act(self.board(channel)):
                return
            if "Slow down" in (await self.move(channel)).private:
                await asyncio.sleep(0.5)
        raise AssertionError("the match does not end")
