"""`dicehall demo`: the real cogs and a database of their own, in simcord's browser preview. No token is needed."""

import asyncio
import contextlib
import signal
import tempfile
from pathlib import Path

import discord

from bot.client import Dicehall
from bot.odds.library import Library
from bot.run import start_logging
from bot.settings import Settings, SetupError

PLAYERS = 8


def demo(library: Library, port: int | None) -> None:
    start_logging("ERROR")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    library.load_in_background()
    with tempfile.TemporaryDirectory(prefix="dicehall-demo-") as folder, contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(Dicehall(Settings(Path(folder, "demo.db"), shard_count=1, paced=False), library), port))


async def _serve(bot: Dicehall, port: int | None) -> None:
    try:
        import simcord
    except ImportError:
        raise SetupError(
            'The demo needs an extra: in the checkout, run `make demo` or pip install ".[demo]".'
        ) from None
    try:
        async with simcord.run(bot, check_errors=False) as env:
            users = [env.create_user(f"player{n}", global_name=f"Player {n}") for n in range(1, PLAYERS + 1)]
            guild = env.create_guild("Dicehall demo")
            moderator = guild.create_role(
                "Moderator", permissions=discord.Permissions(manage_guild=True, manage_messages=True)
            )
            players = [guild.add_member(user, roles=[moderator] if user is users[0] else []) for user in users]
            # The preview shows one channel, so tournaments are kept out of threads.
            no_threads = discord.PermissionOverwrite(create_public_threads=False)
            channel = guild.create_text_channel("dicehall", overwrites={guild.default_role: no_threads})
            async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
                print(f"Dicehall demo: {preview.url}")
                print(
                    "Type /wrestle start, and switch player at the top. Player 1 is a moderator. Ctrl-C stops.",
                    flush=True,
                )
                await preview.wait_closed()
    except (OSError, simcord.SetupError) as error:
        raise SetupError(f"Cannot serve the demo ({error}). Try another --port.") from None
    finally:
        await bot.db.close()
