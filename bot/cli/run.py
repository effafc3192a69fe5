"""`dicehall run`: the real bot, from logging in to a clean exit."""

import asyncio
import logging
import signal
import sys
from functools import partial

import discord

from bot.cli import health, logins, shards
from bot.client import Dicehall, now
from bot.delivery import payload
from bot.odds.library import Library
from bot.settings import Settings, SetupError, Unreachable
from data.sqlite import schema

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)

MORE_SHARDS_NEEDED = 4011


def start_logging(level: str) -> None:
    """Set up logging. Libraries never log below INFO, because their debug lines quote tokens and live seeds."""
    floor = max(logging.INFO, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=floor, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for package in ("bot", "cogs", "data"):
        logging.getLogger(package).setLevel(level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def run(settings: Settings, library: Library) -> None:
    start_logging(settings.log_level)
    sys.setswitchinterval(0.0005)  # a move hands the interpreter back and forth, and must not wait 5 ms each time
    if settings.database_url:
        bot = Dicehall(settings, library)
        bot.before_login = partial(logins.take_turn_in, bot.db, now)
        run_loop(_serve(bot))
        return
    schema.version_of(settings.database_path)  # so that nothing is put beside a file that is not ours
    with shards.claim(settings):
        bot = Dicehall(settings, library)
        bot.before_login = partial(logins.take_turn, shards.lock_folder(settings), now)
        run_loop(_serve(bot))


async def _serve(bot: Dicehall) -> None:
    settings, stop, loop = bot.settings, asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    if settings.metrics_port:
        bot.metrics.serve(
            settings.metrics_host,
            settings.metrics_port,
            live=lambda: len(bot.hall.clocks),
            shards=lambda: len(bot.gateway.connected),
            latency=lambda: bot.latency,
        )
    try:
        async with health.serving(bot), bot:
            running, stopped = asyncio.create_task(_play(bot)), asyncio.create_task(stop.wait())
            await asyncio.wait((running, stopped), return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            log.info("Stopping.")
            if bot.db.standby:  # or it might take over while it stops
                running.cancel()
            await bot.close()
            running.cancel()
    finally:
        await bot.db.close()


async def _play(bot: Dicehall) -> None:
    """Connect to Discord and serve.

    On PostgreSQL it first waits for the lease on its shards, and stops if that is lost.
    """
    if (lease_holder := bot.db.lease_holder) is None:
        return await _connect(bot)
    await lease_holder.claim(*bot.settings.shards)
    connected, lost = asyncio.create_task(_connect(bot)), asyncio.create_task(lease_holder.lost.wait())
    try:
        await asyncio.wait((connected, lost), return_when=asyncio.FIRST_COMPLETED)
        if connected.done():
            return connected.result()
        for shard in bot.shards.values():  # first, so that only the new owner hears of clicks
            await shard.disconnect()
        await bot.close()
        raise await lease_holder.refuse()
    finally:
        connected.cancel()
        lost.cancel()


async def _connect(bot: Dicehall) -> None:
    try:
        await bot.login(bot.settings.token)
        bot.hall.library.load_in_background()
        await bot.connect()
    except discord.LoginFailure:
        raise SetupError(
            "Discord rejected DISCORD_TOKEN. Get a new one with Bot > Reset Token at "
            "https://discord.com/developers/applications, and put it in .env."
        ) from None
    except discord.ConnectionClosed as error:
        if error.code == MORE_SHARDS_NEEDED and not bot.settings.shard_count:
            raise Unreachable("Discord wants more shards. The next start asks it how many.") from None
        raise SetupError(
            f"Discord refused the connection (code {error.code}). Check the token and SHARD_COUNT."
        ) from None
    except payload.UNDELIVERED as error:
        raise Unreachable(
            f"Cannot reach Discord ({payload.describe(error)}). Check the network and try again."
        ) from None
