"""Restoring a backup brings back nobody who was forgotten, and nothing else forgets a player twice."""

import asyncio
import contextlib
import logging
import sqlite3
from pathlib import Path

import pytest

from bot.model.guild import KEPT_SECONDS
from data.admin import copying
from data.privacy import receipt_file
from data.sqlite import schema
from tests.harness import databases
from tests.harness.stored import DAY, tables_with
from tests.support.server import words


@pytest.fixture
def file(server):
    return receipt_file.beside(server.bot.settings.database_path)


@pytest.fixture
async def leaver(server):
    await server.beat(leaver := server.member("Zebedee"), server.players[0])
    return leaver


def back_up(server):
    """Copies either kind of database to a SQLite file."""
    copying.copy(server.bot.settings.database, backup := server.bot.settings.database_path.with_name("backup.db"))
    return backup


async def restore(server, backup, after_seconds=0):
    """Stops the bot, puts a backup in place of its database, and starts it."""
    location = server.bot.settings.database
    await server.bot.db.close()
    if isinstance(location, Path):
        location.write_bytes(backup.read_bytes())
    else:
        schema.prepare(backup)
        server.sql("DROP SCHEMA dicehall CASCADE")
        copying.copy(backup, location)
    await server.restart(after_seconds)


def traces(server, text):
    with databases.connected(server.bot.settings.database) as db:
        return tables_with(db, text)


async def test_a_player_who_was_forgotten_after_a_backup_is_erased_from_it(server, leaver):
    backup = back_up(server)
    await server.forget(leaver)
    await restore(server, backup, after_seconds=30 * DAY)
    assert traces(server, leaver.id) == traces(server, "Zebedee") == set()
    assert "**Player1** · 0W 1L" in await server.leaderboard()


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
async def test_a_backup_from_an_earlier_release_is_erased_from_too(server, leaver, release, tmp_path):
    await server.forget(leaver)
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.executescript((Path(__file__).parent.parent / "released" / release / "database.sql").read_text())
        db.execute("INSERT INTO names SELECT min(guild_id), ?, 'Zebedee' FROM guilds", (leaver.id,))
    await restore(server, tmp_path / "old.db")
    assert traces(server, leaver.id) == set()
    assert server.sql("SELECT 1 FROM names")


async def test_a_forgotten_player_resigns_the_match_that_a_backup_has_in_play(server, leaver):
    await server.duel("wrestle", (leaver, server.players[0]))
    backup = back_up(server)
    await server.forget(leaver)
    await restore(server, backup)
    assert (server.sql("SELECT * FROM live"), traces(server, leaver.id)) == ([], set())


async def test_a_running_bot_erases_again_within_the_hour_of_failing_over_to_a_replica(server, leaver):
    await server.forget(leaver)
    server.sql("DELETE FROM erasure_receipts")
    server.sql("INSERT INTO names VALUES (?, ?, 'Zebedee')", server.guild.id, leaver.id)
    await server.bot.jobs.wake(server.bot.get_cog("Privacy").keep_receipts)
    await asyncio.gather(*server.bot._in_flight)  # simcord does not wait for work that a test has started
    assert traces(server, leaver.id) == set()


async def test_a_player_who_came_back_outlasts_restarts_and_a_later_backup(server, leaver):
    await server.forget(leaver)
    await server.beat(leaver, server.players[0])
    await restore(server, back_up(server))
    await server.restart(40 * DAY)
    assert "Zebedee" in await server.leaderboard()


async def test_a_player_who_comes_back_after_a_restore_is_not_erased_again(server, leaver):
    backup = back_up(server)
    await server.forget(leaver)
    await restore(server, backup)
    await server.beat(leaver, server.players[0])
    await server.restart()
    assert "Zebedee" in await server.leaderboard()


async def test_the_file_has_no_id_and_a_month_later_nothing_is_kept(server, leaver, file):
    await server.forget(leaver)
    assert file.read_text() and str(leaver.id) not in file.read_text()
    await server.restart(32 * DAY)
    assert (file.read_text(), server.sql("SELECT * FROM erasure_receipts")) == ("", [])


async def test_a_file_that_was_lost_is_written_again_from_the_database(server, leaver, file):
    await server.forget(leaver)
    written = file.read_text()
    file.unlink()
    await server.restart()
    assert file.read_text() == written


async def test_a_file_that_cannot_be_used_stops_neither_forgetting_nor_a_start(server, leaver, file, caplog):
    file.mkdir()
    assert "Done" in words((await server.forget(leaver)).message)
    await server.restart()
    assert traces(server, leaver.id) == set()
    assert str(file) in next(record.message for record in caplog.records if record.levelno == logging.ERROR)
    caplog.clear()


async def test_a_server_that_was_erased_after_a_backup_is_erased_from_it(server, leaver):
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    backup = back_up(server)
    await server.restart(KEPT_SECONDS + 1)
    await restore(server, backup)
    assert traces(server, server.guild.id) == set()
