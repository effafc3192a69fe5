"""Real `dicehall run` processes against the loopback Discord, and players for them."""

import asyncio
import contextlib
import json
import os
import re
import sys
import tempfile
import time
from pathlib import Path

from tests.harness import databases
from tests.harness.loopback.server import TOKEN, Loopback

ROOT = Path(__file__).parent.parent.parent
LONG = "mongoose-and-cobra"
"""No match of it ends within a few clicks."""
SETTINGS = ("DISCORD_", "DATABASE_", "DEV_GUILD_ID", "LOG_LEVEL", "SHARD_", "METRICS_", "HEALTH_", "USER_INSTALL")
ADDRESSES = {"PRIVACY_URL": "https://example.com/privacy", "SUPPORT_URL": "https://example.com/support"}


async def until(condition, seconds=60):
    """Waits for a condition to give something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(0.01)
    return value


def buttons(message):
    return [button for row in message["components"] for button in row["components"]]


def host_of(channel):
    """Returns the id of the user who starts a channel's matches. A thread's id is shortened, or it would overflow."""
    return 10 * (channel % 10**9) + 1


def to_act(board):
    """Returns the id of the player whom a board asks to move, or None."""
    mention = re.match(r"<@(\d+)>", board["content"])
    return int(mention[1]) if mention and board["components"] else None


def shown_steps(board):
    """Returns how many steps of the match had been played when a board was drawn."""
    return int(buttons(board)[0]["custom_id"].split(":")[2])


class Process:
    """A child process, with all that it has printed so far in `log`."""

    def __init__(self, process):
        self.process, self.log = process, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode()

    async def wait(self, seconds=60):
        """Returns its exit status. After a timeout its output is still being read, so it can be waited for again."""
        await asyncio.wait([self._reading], timeout=seconds)
        assert self._reading.done(), f"the process has not ended:\n{self.log}"
        self._reading.result()
        return await self.process.wait()

    async def kill(self):
        with contextlib.suppress(ProcessLookupError):
            self.process.kill()
        await self.wait()


class Stage:
    """Starts real processes against a loopback Discord, plays on them, and reads their database."""

    def __init__(self, discord, folder, cache, url=None):
        self.discord, self.folder, self.cache = discord, Path(folder), Path(cache).resolve()
        self.database, self.processes = url or self.folder / "dicehall.db", []

    async def launch(self, *command, **settings):
        environment = {name: value for name, value in os.environ.items() if not name.startswith(SETTINGS)}
        environment["DATABASE_URL"] = self.database if isinstance(self.database, str) else ""
        environment |= ADDRESSES
        environment |= {"PYTHONPATH": str(ROOT), "DISCORD_TOKEN": TOKEN, "CACHE_DIR": str(self.cache), **settings}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.harness.launch", str(self.discord.port), *(command or ("bot", "run"))),
            cwd=self.folder,
            env=environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(Process(process))
        return self.processes[-1]

    async def start(self, *command, **settings):
        """Launch a bot, and wait until it is connected."""
        before, bot = len(self.discord.gateway.identifies), await self.launch(*command, **settings)
        await until(lambda: len(self.discord.gateway.identifies) > before or bot.process.returncode is not None)
        assert bot.process.returncode is None, bot.log
        return bot

    async def close(self):
        """Kills every process, and only then raises whatever went wrong with one."""
        for error in await asyncio.gather(*(process.kill() for process in self.processes), return_exceptions=True):
            if error:
                raise error

    def sql(self, query, *values):
        return databases.sql(self.database, query, *values)

    def set_turn(self, seconds):
        """Sets every server's turn length, from the next start on. It can be shorter than /settings allows."""
        databases.prepare(self.database)
        for guild in self.discord.guilds:
            self.sql("INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", guild)
            self.sql("UPDATE guilds SET turn_seconds = ? WHERE guild_id = ?", seconds, guild)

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
        host = host_of(channel)
        await (await self.discord.slash(host, channel, f"{command} start", opponent=host + 1, **options))
        await until(lambda: self._offers_accept(channel))  # on a busy machine, the board follows an acknowledgement
        await (await self.discord.click(host + 1, self.board(channel), buttons(self.board(channel))[0]["custom_id"]))

    def _offers_accept(self, channel):
        board = self.discord.latest.get(channel)
        return board and any(button["custom_id"].endswith("accept") for button in buttons(board))

    def in_step(self, channel):
        """Whether a live match's board shows its stored position."""
        return shown_steps(self.board(channel)) == len(self.stored(channel)["play"].split())

    def phase(self, channel):
        return self.stored(channel)["phase"]

    def counted(self, channel):
        """How many of a channel's matches count for the standings."""
        return self.sql("SELECT count(kind) FROM matches WHERE channel_id = ?", channel)[0][0]

    def said(self, channel, words):
        """A channel's messages whose content holds these words."""
        return [message for message in self.discord.messages.within(channel) if words in message["content"]]

    async def edits_between_reminders(self, channel):
        """Waits for an idle channel's first two reminders, and returns each version of its board between them.

        The channel must be one of `Messages.watched`.
        """
        versions = self.discord.messages.watched[channel]

        def reminders():
            return [at for at, each in enumerate(versions) if "your turn runs out" in each["content"]]

        await until(lambda: len(reminders()) > 1)
        return [each for each in versions[slice(*reminders()[:2])] if each["embeds"]]

    async def ask(self, user, channel, command, **options):
        """A command's first answer."""
        return (await (await self.discord.slash(user, channel, command, **options))).messages[0]

    async def press(self, user, message, label):
        """Send a click on the first button whose label begins so. Await the result to wait for its answer."""
        button = next(button for button in buttons(message) if button["label"].startswith(label))
        return await self.discord.click(user, message, button["custom_id"])

    async def confirm(self, user, channel, command):
        """Use a command that asks first, and send the click on its first button."""
        return await self.press(user, await self.ask(user, channel, command), "")

    async def sign_up(self, channel, players, game="boxing"):
        """Open a tournament for the users from 10 * channel + 1 on, and return its sheet."""
        host = host_of(channel)
        sheet = await self.ask(host, channel, "tournament start", game=game)
        for user in range(host + 1, host + players):
            await (await self.press(user, sheet, "Join"))
        return sheet

    async def tournament(self, channel, players, game="boxing"):
        """Start a tournament, and return the id of its bracket."""
        sheet = await self.sign_up(channel, players, game)
        await (await self.press(host_of(channel), sheet, "Start"))
        return sheet["id"]

    def fixtures(self, channel):
        """The channel or its threads, wherever a board is waiting for a move."""
        places = [each for each in (channel, *self.discord.threads_in(channel)) if each not in self.discord.deleted]
        return [each for each in places if each in self.discord.latest and to_act(self.board(each))]

    async def resign_next(self, channel):
        """End the next match of a channel's tournament."""
        place = (await until(lambda: self.fixtures(channel)))[0]
        board = self.board(place)
        await (await self.confirm(to_act(board), place, "match resign"))
        await until(lambda: not to_act(self.discord.messages[board["id"]]))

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


@contextlib.asynccontextmanager
async def staged(cache, server=None):
    """A Discord and a stage. With a PostgreSQL `server`, or under --postgres, there is also a blank database on it."""
    async with Loopback() as discord:
        with databases.blank(server) as url:
            async with stage_for(discord, cache, url) as stage:
                yield stage


@contextlib.asynccontextmanager
async def stage_for(discord, cache, url):
    """Makes a stage in an empty folder, and then fails if a process logged a traceback, the token or a password."""
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(discord, Path(folder).resolve(), cache, url)
        try:
            yield stage
        finally:
            await stage.close()
            for process in stage.processes:
                assert "Traceback" not in process.log, process.log[process.log.index("Traceback") :]
                assert TOKEN not in process.log
                assert databases.PASSWORD not in process.log
