"""`python -m tests.released.capture`, run at a release, stores what later versions must keep working with.

It plays on the real process, once on SQLite and once on PostgreSQL, and writes a folder named after the version: each
database, the messages that were left in Discord with their buttons, the records, the commands, the guide's game, and
the Python names that the manual shows. Every table must get a row, or no test would see a later migration lose its
data.

The version is that of the installed package, so install again after changing it.
"""

import asyncio
import contextlib
import json
import shutil
import sqlite3
import subprocess
import time
from importlib import metadata
from pathlib import Path

from bot.model.match import Place
from bot.model.outbox import OutboxItem
from bot.model.roles import ChampionRole
from bot.odds.library import Library
from bot.ui.look import LOOKS
from data.matches import matches
from data.privacy import erasures
from data.servers import home, outbox
from data.sqlite import copying
from data.standings import grades, recounts, seasons
from tests.harness import databases, postgres, rumbles
from tests.harness.loopback.server import Number
from tests.harness.records import start_options
from tests.harness.stage import buttons, staged, to_act, until
from tests.released.shown import shown_names

CACHE = Path(".odds_cache")
PRAGMAS = ("application_id", "user_version")


async def end_a_season(stage):
    """Channel 70 has the first season's only match, and its podium. All later play is in the second."""
    await stage.duel(70)
    await stage.finish(70)
    await press_through(stage, 701, await stage.ask(701, 70, "settings"), "End season", "End season")


async def play(stage):
    """Channels 1 to 7 have ended matches, 11 to 17 live ones, 21 to 23 lobbies, and 31 and 32 tournaments."""
    discord = stage.discord

    async def slash(user, channel, command, **options):
        return (await (await discord.slash(user, channel, command, **options))).messages[0]

    async def press(user, message, label):
        button = next(button for button in buttons(message) if button["label"].startswith(label))
        return await (await discord.click(user, message, button["custom_id"]))

    games = [look for look in LOOKS.values() if not look.game.variant_of]
    for channel, look in enumerate(games, 1):
        await stage.duel(channel, look.command)
        await stage.finish(channel)
        while channel + 10 not in discord.latest or not to_act(stage.board(channel + 10)):
            await stage.duel(channel + 10, look.command, **start_options(look.game))
            await stage.move(channel + 10)
    await slash(81, 8, "wrestle start", computer="perfect")
    await stage.finish(8)
    await slash(181, 18, "mongoose-and-cobra start", computer="easy")
    await slash(211, 21, "wrestle start", mode="teams")
    await press(211, stage.board(21), "Add computer")
    await slash(221, 22, "box start", opponent=222)
    await stage.duel(23)
    await stage.finish(23)
    await press(232, stage.board(23), "Rematch")

    # Three kites: one crashes, and the match ends by resignation.
    while True:
        await slash(91, 9, "kite start")
        for user, label in [(92, "Join"), (93, "Join"), (91, "Start")]:
            await press(user, stage.board(9), label)
        crashed = to_act(stage.board(9))
        await stage.move(9)
        if "crashed" in str(stage.board(9)):
            break
        await slash(91, 9, "match cancel")
    for user in sorted({91, 92, 93} - {crashed}):
        if stage.phase(9) == "playing":
            await press(user, await slash(user, 9, "match resign"), "Resign")

    await stage.tournament(31, 4)
    await stage.resign_next(31)
    await slash(321, 32, "tournament start", game="kite", rules="house")
    await slash(11, 40, "leaderboard")
    private = [await slash(11, 40, "settings", rules="house"), await slash(12, 40, "privacy forget")]
    private.append(await slash(11, 40, "history"))
    private.append(await slash(111, 11, "match resign"))
    return private


async def play_events(stage):
    """Channel 51 has a series with a double waiting, 61 an arena, and 41 a daily and a puzzle that are half done."""
    await stage.duel(51, "mongoose-and-cobra", series="3")
    while not any(button["label"].startswith("Double") for button in buttons(stage.board(51))):
        await stage.move(51)
    await (await stage.press(to_act(stage.board(51)), stage.board(51), "Double"))
    await stage.duel(52, "wrestle", series="3")
    await stage.finish(52)

    sheet = await stage.ask(611, 61, "arena start", game="boxing")
    for user in (612, 613, 614):
        await (await stage.press(user, sheet, "Join"))
    await until(lambda: len(stage.fixtures(61)) == 2)
    await stage.resign_next(61)
    await stage.ask(611, 62, "arena schedule", day="Friday", time="20:00")

    private = []
    for user, command, clicks in [(411, "daily", 10), (412, "daily", 2), (413, "puzzle", 2)]:
        private.append(await press_through(stage, user, await stage.ask(user, 41, command), *[""] * clicks))
    return private


async def play_pro(stage):
    """Channel 71 has an ended pro match, 72 one with a pick waiting, and 73 a career with a win and a live bout."""
    for channel in (71, 72):
        await stage.duel(channel, "wrestle", rules="pro")
    await stage.finish(71)
    await stage.move(72)

    bout = await press_through(stage, 731, await stage.ask(731, 73, "career"), "Fight")
    while not any(button["label"] == "Locker room" for button in buttons(bout)):
        bout = await press_through(stage, 731, bout, "Body Slam")  # which the first opponent cannot beat
    masks = await press_through(stage, 731, bout, "Locker room", "")
    *_, last_owned, _back = (button for button in buttons(masks) if not button.get("disabled"))
    await (await stage.discord.click(731, masks, last_owned["custom_id"]))
    return [masks, await press_through(stage, 731, await stage.ask(731, 73, "career"), "Fight", "Chop")]


async def play_rumbles(stage):
    """Channel 74 has an ended Rumble, 75 one with a pick waiting, and 76 a sign-up. The first two have a cheer."""
    for channel in (74, 75):
        board = await rumbles.start(stage, channel, 4, seconds=Number(300))
        await press_through(stage, 749, board, "Cheer", "")
    while stage.phase(74) == "playing":
        board = stage.board(74)
        slam = next(button["custom_id"] for button in buttons(board) if button["label"].startswith("Body Slam"))
        for user in rumbles.crowd_of(74, 4):
            await (await stage.discord.click(user, board, slam))
        await until(lambda: stage.phase(74) != "playing" or stage.in_step(74))
    await (await stage.press(rumbles.crowd_of(75)[0], stage.board(75), "Chop"))
    await stage.ask(761, 76, "rumble start", computers=Number(2))


async def find_and_moderate(stage):
    """Channel 77 has an offer. User 772 hears of offers, 773 blocks 774, and 775 is suspended."""
    await (await stage.press(772, await stage.ask(771, 77, "find"), "Notify me"))
    blocks = await stage.ask(773, 77, "block", player=774)
    panel = await press_through(stage, 773, await stage.ask(773, 77, "moderate", player=775), "Suspend", "Until lifted")
    return [blocks, panel, await stage.ask(773, 77, "settings", rules="pro", tidy=True)]


async def leave_out_and_forget(stage):
    """Channel 81 has an ended match, whose players are left out. 812 has since been forgotten."""
    await stage.duel(81)
    await stage.finish(81)
    for user in (811, 812):
        await press_through(stage, 773, await stage.ask(773, 81, "moderate", player=user), "Leave out")
    await press_through(stage, 812, await stage.ask(812, 81, "daily"), "")
    await (await stage.confirm(812, 81, "privacy forget"))


async def fill_a_channel(stage):
    """Channel 82 has a lobby, and a second one in a thread."""
    for user in (821, 822):
        await stage.ask(user, 82, "box start")


def leave_work_undone(db, guild_id):
    """Store what only a crash or days of play would: channel 2's result is owed, and 72 is still to be erased."""
    moment = time.time()
    [(match_id, message_id)] = db.execute("SELECT match_id, message_id FROM matches WHERE channel_id = 2")
    outbox.add(db, OutboxItem("result", match_id, Place(guild_id, 2, message_id), moment))
    erasures.begin(db, 72)
    recounts.request(db, seasons.current(db, guild_id))
    grades.queue_all(db)
    matches.set_aside(db, 82)
    home.switch_on(db, guild_id, "podium", moment)
    home.store_role(db, guild_id, "boxing", ChampionRole(900, 21, True))
    db.execute("INSERT INTO dodges VALUES (?, 21, 'boxing', 22, 0, ?)", (guild_id, moment))
    db.execute("INSERT INTO forfeits VALUES (?, 'boxing', 1, 2)", (guild_id,))


async def press_through(stage, user, message, *labels):
    """Press each button on the answer to the last, and return the final answer."""
    for label in labels:
        message = (await (await stage.press(user, message, label))).messages[0]
    return message


async def capture(folder, server=None):
    """Play on SQLite, or on a PostgreSQL server, and write what is left behind into a new folder."""
    async with staged(CACHE, server) as stage:
        [guild_id] = stage.discord.guilds
        stage.discord.guild_of = dict.fromkeys((61, 82), guild_id)  # so that these channels can have threads
        stage.set_turn(300)
        bot = await stage.start()
        await until(lambda: "All odds are ready" in bot.log)
        await end_a_season(stage)
        private = [*await play(stage), *await play_events(stage), *await play_pro(stage)]
        await play_rumbles(stage)
        private += await find_and_moderate(stage)
        await leave_out_and_forget(stage)
        await fill_a_channel(stage)
        await asyncio.sleep(2)
        bot.process.terminate()
        await bot.wait()
        with databases.connected(stage.database) as db:
            leave_work_undone(db, guild_id)
        empty = [table.name for table in copying.tables() if not stage.sql(f"SELECT 1 FROM {table.name}")]
        assert not empty, f"nothing that is played here fills {empty}"
        folder.mkdir()
        (dump_postgres if server else dump_sqlite)(stage.database, folder)
        messages = {each["id"]: each for each in [*stage.discord.messages.values(), *private]}.values()
        write_lines(folder / "messages.jsonl", [each for each in messages if each["embeds"] or each["components"]])
        write_lines(folder / "threads.jsonl", stage.discord.threads.values())
        return stage.discord.commands


def dump_sqlite(path, folder):
    with contextlib.closing(sqlite3.connect(path)) as db:
        pragmas = [f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};" for name in PRAGMAS]
        (folder / "database.sql").write_text("\n".join([*pragmas, *db.iterdump(), ""]))
        write_lines(folder / "records.jsonl", records(db))


def dump_postgres(url, folder):
    """Leaves out what only psql understands, and the settings, which differ between versions of PostgreSQL."""
    command = [postgres.binaries() / "pg_dump", "--rows-per-insert=1000", "--no-owner", "--no-privileges", url]
    lines = subprocess.check_output(command, text=True).splitlines()
    left_out = ("--", "\\", "SET ", "SELECT pg_catalog.set_config")
    (folder / "database.pgsql").write_text(
        "".join(f"{line}\n" for line in lines if line and not line.startswith(left_out))
    )


def write_lines(path, values):
    path.write_text("".join(f"{json.dumps(each)}\n" for each in values))


async def main():
    folder = Path(__file__).parent / metadata.version("dicehall")
    Library(CACHE).load_all()
    write_lines(folder / "commands.jsonl", await capture(folder))
    with postgres.Server() as server:
        await capture(folder / "postgres", server.url)
    shutil.copytree("tests/eighth", folder / "guide", ignore=shutil.ignore_patterns("__pycache__"))
    write_lines(folder / "api.jsonl", shown_names(Path("docs/adding-a-game.md").read_text()).items())


def records(db):
    for guild_id, match_id in db.execute("SELECT guild_id, match_id FROM matches ORDER BY seq").fetchall():
        match = matches.ended(db, guild_id, match_id)
        yield {"match_id": match_id, "winners": match.winners, "record": match.record.to_json()}


if __name__ == "__main__":
    asyncio.run(main())
