"""PostgreSQL as hosts offer it: with other drivers' options in its URL, and behind a pooler."""

import sqlite3
from contextlib import closing

import pytest

from bot.cli import main
from data.errors import StorageError
from tests.harness import databases
from tests.harness.loopback.portal import staged
from tests.harness.pooler import PGBOUNCER, pooled, self_signed
from tests.harness.stage import LONG, ROOT, until

NEEDS_POOLER = pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")
NEON = "sslmode=require&channel_binding=require"


@pytest.mark.parametrize(
    "options",
    [
        "connect_timeout=10",
        "pgbouncer=true&connection_limit=1&schema=public",
        "supa=base-pooler.x&keepalives=1",
    ],
)
async def test_an_address_as_a_host_prints_it_connects(process, location, options):
    assert (await (await process(url=f"{location}?{options}")).inspect()).format


@NEEDS_POOLER
@pytest.mark.parametrize("options", [NEON, "sslmode=verify-full&sslrootcert=system"])
async def test_a_host_whose_certificate_the_system_trusts_connects(process, location, tmp_path, monkeypatch, options):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate := self_signed(tmp_path / "host.pem")))
    with pooled(location, certificate) as url:
        assert (await (await process(url=f"{url}?{options}")).inspect()).format


@NEEDS_POOLER
async def test_channel_binding_refuses_a_certificate_that_nobody_vouches_for(process, location, tmp_path):
    with pooled(location, self_signed(tmp_path / "host.pem")) as url, pytest.raises(StorageError, match="sslrootcert"):
        await (await process(url=f"{url}?{NEON}")).inspect()


async def test_channel_binding_refuses_a_server_without_encryption(process, location):
    with pytest.raises(StorageError, match="rejected SSL"):
        await (await process(url=f"{location}?sslmode=prefer&channel_binding=require")).inspect()


@NEEDS_POOLER
async def test_a_new_bot_behind_a_transaction_pooler_plays_exports_and_passes_the_doctor(library):
    with databases.blank() as direct, pooled(direct) as url:
        async with staged(library.folder, f"{url}?pgbouncer=true") as stage:
            bot = await stage.start()
            await stage.duel(1, LONG)
            await stage.move(1)
            await (await stage.confirm(11, 1, "match resign"))
            await until(lambda: stage.counted(1))
            assert (await stage.ask(11, 1, "privacy export"))["attachments"]
            doctor = await stage.launch("bot", "doctor")
            assert await doctor.wait() == 0 and "Live matches: 0" in doctor.log
            assert "ERROR" not in bot.log


@NEEDS_POOLER
async def test_every_transaction_behind_a_pooler_has_our_settings(process, location):
    def settings(db):
        return db.execute("SELECT current_setting('lock_timeout'), current_setting('search_path')").fetchone()

    with pooled(location) as url:
        db = await process(1, 0, url=url)
        assert [await db.read(settings) for _ in range(2)] == [("5s", "dicehall")] * 2
        await db.close()


@NEEDS_POOLER
def test_a_database_is_copied_through_a_pooler(tmp_path):
    with closing(sqlite3.connect(source := tmp_path / "old.db")) as db:
        db.executescript((ROOT / "tests/released/1.1.0/database.sql").read_text())
    databases.prepare(source)
    count = "SELECT count(*) FROM matches"
    with databases.blank() as direct, pooled(direct) as url:
        assert main(["copy", str(source), url]) == 0
        assert databases.sql(direct, count) == databases.sql(source, count) != [(0,)]
