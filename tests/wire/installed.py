"""Run by .ci/installs, outside the checkout: the installed bot makes its database and plays a match."""

import asyncio
import tempfile

import bot
from tests.wire.stage import staged


async def main():
    assert "site-packages" in bot.__file__
    with tempfile.TemporaryDirectory() as folder:
        async with staged(folder) as stage:
            await stage.start()
            await stage.duel(1, "wrestle")
            await stage.finish(1)
            assert stage.sql("SELECT game FROM belts") == [("wrestling",)]


if __name__ == "__main__":
    asyncio.run(main())
