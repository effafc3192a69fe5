"""Plays matches and tournaments through kills, races and failed requests, and then checks what is stored and shown."""

import asyncio
import contextlib
import itertools
import random
import time
from collections import Counter

from bot.games.wrestling import MOVES
from bot.model.results import conclude
from bot.ui import ids
from bot.ui.look import LOOKS
from data.matches import matches
from data.standings import standings
from tests.harness import databases
from tests.harness.records import start_options
from tests.harness.rumbles import crowd_of
from tests.harness.stage import buttons, host_of, to_act, until

STARTS = [(look.command, start_options(look.game) if look.game.variant_of else {}) for look in LOOKS.values()]


GUILDS = [number << 22 for number in (1, 2, 3)]
TABLES, ARENAS, RINGS = range(1, 10), range(10, 14), range(14, 16)
FAULTS = [
    {"pattern": "callback", "status": 500},
    {"pattern": "callback", "status": 500, "lands": True},
    {"pattern": "callback", "status": 404, "code": 10062},
    {"pattern": "callback", "delay": 2},
    {"pattern": "/channels/", "status": 503},
    {"pattern": "/channels/", "status": 503, "lands": True},
    {"pattern": "/channels/", "delay": 2},
    {"pattern": "/channels/", "status": 429},
    {"pattern": "/channels/", "status": 429, "everywhere": True},
    {"pattern": "/channels/", "status": 403, "code": 50013},
    {"pattern": "/threads", "status": 503},
    {"pattern": "", "status": 413, "uploads": True},
]
IN_REACH = "FROM live WHERE (channel_id > 0 OR phase = 'lobby')"
"""Players who find a channel busy may play in private, and after a kill only their next click can redraw that board."""
BREAK_A_CONNECTION = (
    "SELECT pg_terminate_backend(pid) FROM (SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
    " AND usename = user AND pid != pg_backend_pid() ORDER BY state = 'idle', random() LIMIT 1) AS chosen"
)
"""For choice, one that is amid a transaction."""


class Players:
    """One channel's players, who act on whatever they see, and do not wait long for an answer."""

    def __init__(self, stage, channel, seed):
        self.stage, self.channel, self.rng = stage, channel, random.Random(f"{seed}-{channel}")
        self.users, self.interactions = range(host_of(channel), host_of(channel) + 6), 0

    async def send(self, *sending):
        sent = [await each for each in sending]
        self.interactions += len(sent)
        await asyncio.wait([each.answer for each in sent], timeout=1)
        return sent[0].messages[0] if sent[0].messages else None

    async def command(self, user, channel, command, **options):
        answer = await self.send(self.stage.discord.slash(user, channel, command, **options))
        if answer and answer["flags"] and buttons(answer):
            await self.send(self.stage.press(user, answer, ""))

    async def play(self, channel):
        rng, board, luck = self.rng, self.stage.board(channel), self.rng.random()
        user = to_act(board)
        if luck < 0.06:
            await self.command(user, channel, rng.choice(["match resign"] * 4 + ["match show", "match cancel"]))
        else:
            racers = [user, user, rng.choice(self.users)] if luck < 0.25 else [user]
            moves = [button["custom_id"] for button in board["components"][0]["components"]]
            await self.send(*(self.stage.discord.click(each, board, rng.choice(moves)) for each in racers))

    async def at_table(self):
        if self.channel in self.stage.discord.latest and to_act(self.stage.board(self.channel)):
            await self.play(self.channel)
        else:
            host, guest = self.rng.sample(self.users, 2)
            against = self.rng.choice([{"opponent": guest}] * 3 + [{"computer": "easy"}])
            command, options = self.rng.choice(STARTS)
            await self.command(host, self.channel, f"{command} start", **against, **options)

    async def in_arena(self):
        stage, rng, channel, host = self.stage, self.rng, self.channel, self.users[0]
        latest = stage.discord.latest.get(channel)
        if rng.random() < 0.01:
            await self.command(host, channel, rng.choice(["tournament cancel", "tournament show"]))
        elif places := stage.fixtures(channel):
            await self.play(rng.choice(places))
        elif latest and latest["content"].startswith("Sign up"):
            await self.send(*(stage.press(user, latest, "Join") for user in rng.sample(self.users, rng.randint(2, 6))))
            await self.send(*(stage.press(host, latest, "Start") for _ in range(2)))
        else:
            await asyncio.sleep(0.2)
            await self.command(
                host, channel, "tournament start", game=rng.choice(["boxing", "kite", "wrestling", "pro-wrestling"])
            )

    async def in_ring(self):
        """Plays Rumbles of 30. Everyone taps in every round, even those who are out, and some cheer."""
        stage, rng, crowd = self.stage, self.rng, crowd_of(self.channel)
        board = stage.discord.latest.get(self.channel)
        first = buttons(board)[0]["custom_id"] if board and buttons(board) else ""
        if first.startswith("rumble-move:"):
            moves = [button["custom_id"] for button in board["components"][0]["components"]]
            await self.send(*(stage.discord.click(user, board, rng.choice(moves)) for user in crowd))
            if (choices := await self.send(stage.press(self.users[0], board, "Cheer"))) and buttons(choices):
                await self.send(stage.press(self.users[0], choices, ""))
            await asyncio.sleep(1)
        elif first.startswith("rumble:") and "30 players" in board["embeds"][0]["description"]:
            await self.send(*(stage.press(crowd[0], board, "Start") for _ in range(2)))
        elif first.startswith("rumble:"):
            await self.send(*(stage.press(user, board, "Join") for user in crowd))
        elif not stage.sql("SELECT 1 FROM live WHERE channel_id = ?", self.channel):
            await self.command(crowd[0], self.channel, "rumble start")

    async def play_out_the_rumble(self):
        """Taps from the stored match, so as not to wait two seconds a round for its board."""
        stage, end = self.stage, time.monotonic() + 120
        while time.monotonic() < end:
            with databases.connected(stage.database) as db:
                match = matches.live(db, self.channel)
            if not (match and match.play):
                return
            taps = {at: ids.RumbleMove(match.id, match.step_count, self.rng.choice(MOVES)) for at in match.awaited}
            board = stage.board(self.channel)
            await self.send(*(stage.discord.click(match.seats[at].user_id, board, str(taps[at])) for at in taps))
            await asyncio.sleep(0.06)  # or the two finalists would meet the flood limit

    async def play_until_a_rumble_is_won(self):
        """Those so far may all have ended uncounted, as one does if a round's taps are too slow."""
        end = time.monotonic() + 120
        while not won_rumbles(self.stage) and time.monotonic() < end:
            await self.in_ring()
            await self.play_out_the_rumble()
            await asyncio.sleep(0.03)

    async def keep_playing(self):
        while True:
            await (
                self.at_table if self.channel in TABLES else self.in_ring if self.channel in RINGS else self.in_arena
            )()
            await asyncio.sleep(0.03)


async def soak(stage, seconds, seed):
    """Returns what was done, and each thing that is wrong afterwards."""
    discord, rng, kills, broken = stage.discord, random.Random(seed), 0, 0
    discord.guilds, discord.guild_of = GUILDS, {channel: GUILDS[channel % 3] for channel in [*TABLES, *ARENAS, *RINGS]}
    bot, crowd = await stage.start(), [Players(stage, channel, seed) for channel in discord.guild_of]
    playing, end = [asyncio.create_task(each.keep_playing()) for each in crowd], time.monotonic() + seconds
    unplaced = set()
    while time.monotonic() < end + (0 if all(counts(stage)) else 300):  # a busy machine needs longer to do anything
        for _ in range(rng.randint(5, 25)):
            await asyncio.sleep(0.2)
            discord.fail(**rng.choice(FAULTS), times=rng.randint(1, 3))
            if isinstance(stage.database, str) and rng.random() < 0.1:
                broken += len(stage.sql(BREAK_A_CONNECTION))
        await bot.kill()
        unplaced.update(match_id for (match_id,) in stage.sql("SELECT match_id FROM matches WHERE message_id = 0"))
        if isinstance(stage.database, str):  # spares the ten seconds for which a dead process's lease lasts
            stage.sql("UPDATE leases SET expires_at = now()")
        await until(lambda: not discord.delayed)  # the next process cannot know of a request that is still to land
        bot, kills = await stage.start(), kills + 1
    for task in playing:
        task.cancel()
    crashes = [end for end in await asyncio.gather(*playing, return_exceptions=True) if isinstance(end, Exception)]
    failures, discord.faults = sum(fault.hits for fault in discord.faults), []
    await asyncio.gather(*(each.play_out_the_rumble() for each in crowd if each.channel in RINGS))
    await next(each for each in crowd if each.channel in RINGS).play_until_a_rumble_is_won()
    with contextlib.suppress(AssertionError):  # what is still wrong then is reported below
        await until(lambda: not (discord.delayed or any(owed(stage)) or any(shown_once(stage, unplaced))), 45)
    wrong = [*map(repr, crashes), *owed(stage), *records(stage), *shown_once(stage, unplaced)]
    wrong += [f"channel {channel} is stuck" for channel in discord.guild_of if not await usable(stage, channel)]
    await bot.kill()
    wrong += rebuilt(stage)
    done = {"interactions": sum(each.interactions for each in crowd), "kills": kills, "failed requests": failures}
    done |= {"broken connections": broken} if broken else {}
    done |= dict(zip(("matches", "tournaments", "rumbles"), counts(stage), strict=True))
    return done | {"threads": len(discord.threads), "podiums of 30": podiums(stage)}, wrong


def won_rumbles(stage):
    """Lists the boards of the Rumbles of 30 that are stored with a winner."""
    won = "SELECT message_id FROM matches JOIN seats USING (seq) WHERE game = 'rumble' GROUP BY message_id"
    return stage.sql(f"{won} HAVING count(*) = 30 AND sum(won) = 1")


def podiums(stage):
    """Counts the Rumbles of 30 whose board names a winner."""
    boards = won_rumbles(stage)
    return sum("wins the Rumble" in stage.discord.messages[str(board)]["content"] for (board,) in boards)


def counts(stage):
    begun = "SELECT channel_id FROM matches UNION ALL SELECT channel_id FROM live WHERE phase = 'playing'"
    rumbles = f"SELECT count(*) FROM ({begun}) AS begun WHERE channel_id BETWEEN {RINGS[0]} AND {RINGS[-1]}"
    return stage.sql(f"SELECT (SELECT count(*) FROM matches), (SELECT count(*) FROM tournaments), ({rumbles})")[0]


def owed(stage):
    """Grades are read first: storing one can add an outbox item, and in the other order both could be missed."""
    yield from (f"match {n} is not graded" for (n,) in stage.sql("SELECT seq FROM ungraded"))
    yield from (f"{kind} {subject:x} is owed" for kind, subject in stage.sql("SELECT kind, subject FROM debts"))
    yield from (f"bracket {n} is owed" for (n,) in stage.sql("SELECT id FROM tournaments WHERE shown < revision"))
    yield from (f"board in {n} is owed" for (n,) in stage.sql(f"SELECT channel_id {IN_REACH} AND shown < revision"))
    running = "SELECT id FROM tournaments WHERE phase = 'running' AND id NOT IN"
    for (number,) in stage.sql(f"{running} (SELECT tournament_id FROM bouts JOIN live USING (match_id))"):
        yield f"tournament {number} is running with no match"
    over = "SELECT id FROM tournaments JOIN bouts ON tournament_id = id JOIN live USING (match_id)"
    for (number,) in stage.sql(f"{over} WHERE tournaments.phase != 'running'"):
        yield f"tournament {number} is over with a match in play"


def records(stage):
    with databases.connected(stage.database) as db:
        for guild_id, match_id in db.execute("SELECT guild_id, match_id FROM matches").fetchall():
            match = matches.ended(db, guild_id, match_id)
            replayed = match._replace(play=match.record.replay(), phase="playing")  # which holds each die to the seed
            if not match.seed or (match.phase == "finished" and conclude(replayed).winners != match.winners):
                yield f"match {match_id:x} does not replay to its result"


def shown_once(stage, unplaced):
    """A kill came before the boards of the `unplaced` matches were stored, so each may have been posted twice."""
    messages = stage.discord.messages
    firsts = {key: buttons(message)[0]["custom_id"] for key, message in messages.items() if buttons(message)}
    results = Counter(firsts.values())
    for match_id, message_id, game in stage.sql("SELECT match_id, message_id, game FROM matches WHERE guild_id != 0"):
        result = f"{'rumble-' * (game == 'rumble')}rematch:{match_id:x}"
        if not 1 <= results[result] <= 1 + (match_id in unplaced) or firsts.get(str(message_id)) != result:
            yield f"the result of {match_id:x} is shown {results[result]} times, or not on its board"
    for channel, message_id, phase in stage.sql(f"SELECT channel_id, message_id, phase {IN_REACH}"):
        if phase == "playing" and firsts.get(str(message_id), "::").split(":")[2:3] != [
            str(len(stage.stored(channel)["play"].split()))
        ]:
            yield f"the board in {channel} is behind"
    words = {"signup": "Sign up", "running": "is on", "cancelled": "called off", "finished": "champion"}
    for number, channel, message_id, phase in stage.sql("SELECT id, channel_id, message_id, phase FROM tournaments"):
        if words[phase] not in (shown := messages.get(str(message_id), {"content": ""})["content"]):
            yield f"the bracket of {number} does not show that it is {phase}, but says {shown!r}"
        crownings = [each for each in stage.said(channel, "champion") if each["content"].endswith(f"/{message_id}")]
        if len(crownings) != (phase == "finished"):
            yield f"tournament {number} is {phase}, and its champion was announced {len(crownings)} times"
    used = {int(message["channel_id"]) for message in messages.values()}
    for channel in ARENAS:  # a thread that came too late for its match is written in when the tournament ends
        since = stage.sql("SELECT phase FROM tournaments WHERE channel_id = ? ORDER BY id", channel)[-1:]
        empty = [thread for thread in stage.discord.threads_in(channel) if thread not in used]
        if empty and since != [("running",)]:
            yield f"threads {empty} of channel {channel} are empty"


async def usable(stage, channel):
    """Whatever is there can be called off, and a new match played."""
    host = host_of(channel) + 8
    if stage.sql("SELECT 1 FROM tournaments WHERE channel_id = ? AND phase IN ('signup', 'running')", channel):
        await (await stage.confirm(host, channel, "tournament cancel"))
    elif stage.sql("SELECT 1 FROM live WHERE channel_id = ?", channel):
        await stage.ask(host, channel, "match cancel")
    with contextlib.suppress(AssertionError):
        await until(lambda: not stage.sql("SELECT 1 FROM live WHERE channel_id = ?", channel), 5)
    board = await stage.ask(host, channel, "bottom-to-top start", computer="easy")
    return not board["flags"] and not (await (await stage.press(host, board, ""))).private


def rebuilt(stage):
    def tables(db):
        rows = itertools.chain(*(sorted(db.execute(f"SELECT * FROM {table}")) for table in ("standings", "belts")))
        return [[round(value, 6) if isinstance(value, float) else value for value in row] for row in rows]

    with databases.connected(stage.database) as db:
        db.execute("BEGIN")  # and never committed
        before = tables(db)
        for guild in GUILDS:
            standings.rebuild(db, guild)
        return [] if tables(db) == before else ["the standings differ from a rebuild"]
