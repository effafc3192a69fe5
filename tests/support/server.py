"""A simcord server with the real bot in it, and the few moves that most cog tests make."""

import itertools
import json
import random
import re
from datetime import timedelta

import discord
from simcord.results import ResponseMessage

from bot.client import Dicehall
from bot.games.engine import dice
from bot.table import turns
from tests.harness import databases

EDIT = 7


def buttons(message):
    return [button for row in message.components for button in row.children]


def labels(message):
    return [button.label for button in buttons(message)]


def words(message):
    """All the text of a message."""
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.title, embed.description, *(f"{field.name}\n{field.value}" for field in embed.fields)]
        parts.append(embed.footer.text)
    return "\n".join(filter(None, parts))


def private(result):
    """The text of an answer that must be private."""
    message = result.followups[-1] if result.followups else result.response
    assert message.ephemeral
    return words(message)


class Server:
    """A simcord server with one channel, five players and a moderator."""

    def __init__(self, env, monkeypatch):
        self.env, self._monkeypatch = env, monkeypatch
        self._members, self.rng = {}, random.Random(1)
        self.jumped = timedelta()
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.players = [self.member(f"Player{number}") for number in range(1, 6)]
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        self.moderator = self.member("Moderator", roles=[self.guild.create_role("Moderators", permissions=powers)])

    @property
    def bot(self):
        return self.env.bot

    def member(self, name, **options):
        member = self.guild.add_member(self.env.create_user(name), **options)
        self._members[member.id] = member
        return member

    async def restart(self, after_seconds=0):
        """Replace the bot, as after a crash. Time passes while it is down."""
        old = self.bot
        for name in list(old.extensions):
            await old.unload_extension(name)
        await self.env.settle()
        await old.db.close()
        self.env.backend.advance_clock(after_seconds)
        await self.env.restart_bot(Dicehall(old.settings, old.hall.library))

    async def jump(self, seconds, times=1):
        """Move the bot's wall clock on, and give its timers two seconds to notice.

        `advance_time` lives through every second, which is slow. So is moving simcord's own clock under a running bot,
        whose timers then make up every tick.
        """
        for _ in range(times):
            self.jumped += timedelta(seconds=seconds)
            await self.env.advance_time(2)

    async def miss_turn(self, times=1):
        """Let a clock of two minutes remind its player, and then run out."""
        await self.env.advance_time(1)  # after a restart, it starts at the first tick
        await self.jump(59, times=2 * times)

    def load_dice(self, *faces, then=()):
        """Make the next dice show these faces, and after them `then` over and over, or else the seed's."""
        loaded = itertools.chain(faces, itertools.cycle(then))

        def die_step(seed, number, sides):
            face = next(loaded, None)
            return dice.die_step(seed, number, sides) if face is None else f"d{sides}:{face}"

        self._monkeypatch.setattr(turns, "die_step", die_step)

    def board(self, channel=None):
        """The latest public message that has an embed."""
        stored = self.env.backend.messages[(channel or self.channel).id]  # `history` would copy every message
        latest = (ResponseMessage(self.env, stored[key]) for key in sorted(stored, reverse=True))
        return next(each.message for each in latest if not each.ephemeral and each.embeds)

    def to_act(self, channel=None):
        mention = re.match(r"<@(\d+)>", self.board(channel).content)
        return mention and self._members[int(mention[1])]

    async def slash(self, player, command, channel=None, /, **options):
        result = await player.slash(channel or self.channel, command, **options)
        assert result.acknowledged
        return result

    async def press(self, player, label, message=None):
        """Click the first button whose label begins so."""
        message = getattr(message, "message", message) or self.board()
        button = next(button for button in buttons(message) if button.label.startswith(label))
        result = await player.click(message, custom_id=button.custom_id)
        assert result.acknowledged
        return result

    async def duel(self, command="wrestle", players=None, channel=None, **options):
        host, opponent = players or self.players[:2]
        await self.slash(host, f"{command} start", channel, opponent=opponent, **options)
        await self.press(opponent, "Accept", self.board(channel))

    async def table(self, command, count, **options):
        await self.slash(self.players[0], f"{command} start", **options)
        for player in self.players[1:count]:
            await self.press(player, "Join")
        if "Start" in labels(self.board()):
            await self.press(self.players[0], "Start")

    async def move(self, channel=None):
        board = self.board(channel)
        button = self.rng.choice(board.components[0].children)
        await self.press(self.to_act(channel), button.label, board)

    async def finish(self, channel=None):
        """Click random moves until the match is over."""
        board = self.board(channel).id
        for _ in range(3000):
            if self.board(channel).id != board or not self.to_act(channel):
                return
            await self.move(channel)
        raise AssertionError("the match does not end")

    async def resign(self, player, channel=None):
        await self.press(player, "Resign", (await self.slash(player, "match resign", channel)).response)

    async def beat(self, winner, loser, command="box", channel=None):
        """The quickest win that counts: a resignation that is taken to be from a lost position."""
        await self.duel(command, (winner, loser), channel)
        with self._monkeypatch.context() as patch:
            patch.setattr(turns, "resign", lambda *args, real=turns.resign: real(*args)._replace(conceded=True))
            await self.resign(loser, channel)

    async def download(self, result):
        assert result.response.ephemeral
        return await result.response.attachments[0].read()

    async def record(self):
        return json.loads(await self.download(await self.press(self.players[0], "Record")))

    async def details(self, player=None, message=None):
        return private(await self.press(player or self.players[0], "Details", message))

    async def forget(self, player):
        question = (await self.slash(player, "privacy forget")).response
        await self.press(player, "Forget me", question)
        return question

    async def help_pages(self, player, result):
        """Returns the text of the first page of an answer to /help, and of each topic."""
        shown, pages = result.response, [private(result)]
        for label in labels(shown.message)[2:]:  # after Play and Daily
            await self.press(player, label, shown)
            pages.append(words(shown.message))
            await self.press(player, "Back", shown)
        return "\n".join(pages)

    async def profile(self, caller, **options):
        return words((await self.slash(caller, "profile", **options)).response)

    async def knock_out(self, winner, loser, channel=None):
        """A whole Boxing match, which the first player wins with one chain of sixes."""
        self.load_dice(90, 5, *[1, 6] * 4)
        await self.duel("box", (winner, loser), channel)
        await self.press(winner, "Punch", self.board(channel))

    async def leaderboard(self, player=None, channel=None, **options):
        return words((await self.slash(player or self.players[0], "leaderboard", channel, **options)).response)

    def sql(self, query, *values):
        return databases.sql(self.bot.settings.database, query, *values)

    def pings(self):
        """For each message that was allowed to notify anyone, whom."""
        posts = [request.json for request in self.env.http_requests if request.method == "POST" and request.json]
        bodies = [body.get("data", body) for body in posts if body.get("type") != EDIT]
        allowed = [body["allowed_mentions"] for body in bodies if body and "content" in body]
        assert not any(each["parse"] for each in allowed)
        return [[int(user) for user in each["users"]] for each in allowed if each.get("users")]
