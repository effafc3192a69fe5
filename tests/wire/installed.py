"""Run by .ci/installs, outside the checkout: the installed bot makes its database and plays a match."""

import asyncio
import tempfile

import bot
from tests.wire.loopback import Loopback
from tests.wire.stage import Stage


async def main():
    assert "site-packages" in bot.__file__
    with tempfile.TemporaryDirectory() as folder:
        async with Loopback() as discord:
            stage = Stage(discord, folder, folder)
            try:
                await stage.start()
                await stage.duel(1, "wrestle")
                await stage.finish(1)
                assert stage.sql("SELECT game FROM belts") == [("wrestling",)]
            finally:
                await stage.close()


if __name__ == "__main__":
    asyncio.run(main())
