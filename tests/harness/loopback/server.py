"""A small Discord on loopback: the servers, interactions and REST routes that a bot like ours needs."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field

import orjson
from aiohttp import web

from tests.harness.loopback import commands, payloads
from tests.harness.loopback.buckets import Buckets
from tests.harness.loopback.faults import Fault, refuse, respond
from tests.harness.loopback.gateway import Gateway
from tests.harness.loopback.messages import Messages, read_body
from tests.harness.loopback.payloads import APPLICATION, BOT, EPHEMERAL, EVERYTHING

TOKEN = "loopback.test.token"
INTERACTION_TOKEN = "secret-"
"""How every interaction's token begins."""


class Number(int):
    """The value of an option that is a whole number."""


@dataclass(eq=False)
class Interaction:
    channel: int
    original: dict | None
    """What `@original` stands for: the message that was clicked, until the answer is a new one."""
    metadata: dict
    sent: float = field(default_factory=time.perf_counter)
    acknowledged: float = 0
    deferred: bool = False
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    """The first message that it posts or edits."""
    messages: list = field(default_factory=list)
    bodies: list = field(default_factory=list)
    """What the bot sent for each of `messages`."""
    placeholder: dict | None = None
    """The private note before a slow command's public answer. It is set apart, as a busy machine makes any slow."""
    follow_ups: int = 0
    expired: bool = False
    hidden: bool = False
    """Its server shows all its answers to its user alone."""

    def show(self, message, body):
        if self.deferred and message["content"] == "Here it is.":
            self.placeholder = message
            return
        self.messages.append(message)
        self.bodies.append(body)
        if not self.answer.done():
            self.answer.set_result(message)

    def __await__(self):
        yield from asyncio.wait_for(asyncio.shield(self.answer), 30).__await__()
        return self

    @property
    def private(self):
        return "\n".join(message["content"] for message in self.messages if message["flags"] & EPHEMERAL)


class Loopback:
    def __init__(self, guilds=(1 << 22,), shards=1):
        self.guilds, self.shards = list(guilds), shards
        self.guild_of = {}
        """The channels that the bot is told of. Any other is in the first server, and cannot have threads."""
        self.threads, self.deleted = {}, set()
        self.kinds = {}
        """The type of each channel that is not a text channel."""
        self.shut_out = set()
        """The private threads that the bot has not been added to."""
        self.refused_names = {}
        """By server, a word that no thread's name may hold, and the code that refuses it."""
        self.blocked_words = {}
        """By channel, a word that AutoMod lets no message hold."""
        self.bad_command = None
        """The name of a command whose description is turned down."""
        self.buckets = Buckets()
        self.dms, self.groups = set(), set()
        """The bot's own DMs, and those that it is not in."""
        self.installed = set()
        """The users who have added the app to their accounts."""
        self.hidden = set()
        """The users who lack Use External Apps in every server."""
        self.permissions = defaultdict(lambda: EVERYTHING)
        """The bot's, by server."""
        self.locales = defaultdict(lambda: "en-US")
        """By user or server."""
        self.roles, self.administrators = {}, set()
        """The ids of each user's roles, in every server, and the users who have Administrator."""
        self.command_permissions = defaultdict(dict)
        """By server, the overrides for the id of each command or of the application."""
        self._interactions, self._ids = {}, payloads.Snowflakes()
        self.gateway, self.messages = Gateway(self), Messages(self._ids)
        self.latest, self.dispatch = self.messages.latest, self.gateway.dispatch
        self.faults, self.commands = [], []
        self.delayed = 0
        """How many requests a fault is holding back."""
        self.limited = []
        """The time and route of each request to a channel. These count towards the global limit."""
        self.told_to_wait = set()
        """Those of `limited` that were answered with a 429."""

    async def __aenter__(self):
        def request(*arguments):
            return web.BaseRequest(*arguments, asyncio.get_running_loop(), client_max_size=2**24)

        server = web.Server(self._handle, request_factory=request, access_log=None)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, *arguments, **options):
        self.faults.append(Fault(*arguments, **options))
        return self.faults[-1]

    def requests(self, channel):
        return [route for _, route in self.limited if f"/channels/{channel}/" in route]

    def expire_tokens(self, channel):
        """As if 15 minutes had passed."""
        for interaction in self._interactions.values():
            interaction.expired |= interaction.channel == channel

    def as_guest(self, channel):
        """Whether the bot can be used there only as a user's own app."""
        place = self.channel(channel)
        return channel in self.groups or ("guild_id" in place and int(place["guild_id"]) not in self.guilds)

    def forget(self):
        """For long benchmarks: keep only the latest boards, and recent interactions."""
        since = time.perf_counter() - 1
        self._interactions = {
            key: each for key, each in self._interactions.items() if not each.answer.done() or each.acknowledged > since
        }
        self.messages.forget()

    async def slash(self, user_id, channel, command, **options):
        """An option that is an int names a member, unless it is a Number."""
        name, *sub = command.split()
        kinds = {int: 6, Number: 4, bool: 5, str: 3}
        values = [
            {"name": key, "type": kinds[type(value)], "value": str(value) if type(value) is int else value}
            for key, value in options.items()
        ]
        people = payloads.resolved([value for value in options.values() if type(value) is int])
        nested = [{"name": sub[0], "type": 1, "options": values}] if sub else values
        data = {"id": "1", "name": name, "type": 1, "options": nested, "resolved": people}
        return await self._interact(user_id, channel, data)

    async def user_menu(self, user_id, channel, name, target):
        data = {"id": "1", "name": name, "type": 2, "target_id": str(target), "resolved": payloads.resolved([target])}
        return await self._interact(user_id, channel, data)

    async def click(self, user_id, message, custom_id):
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(user_id, int(message["channel_id"]), data, message)

    def channel(self, channel):
        if channel in self.dms or channel in self.groups:
            return payloads.private_channel(channel, payloads.DM if channel in self.dms else payloads.GROUP)
        if channel in self.threads:
            return self.threads[channel]
        place = payloads.text_channel(channel, self.guild_of.get(channel, self.guilds[0]))
        return place | {"type": self.kinds.get(channel, 0)}

    def guild(self, guild):
        channels = [self.channel(each) for each, home in self.guild_of.items() if home == guild]
        threads = [thread for thread in self.threads.values() if thread["guild_id"] == str(guild)]
        unseen = self.deleted | self.shut_out
        present = [[each for each in kind if int(each["id"]) not in unseen] for kind in (channels, threads)]
        server = payloads.guild(guild, *present, self.permissions[guild], self.locales[guild])
        roles = {role for held in self.roles.values() for role in held}
        server["roles"] += [{"id": str(role), "name": "A role", "permissions": "0", "position": 1} for role in roles]
        return server

    def threads_in(self, channel):
        return [number for number, thread in self.threads.items() if thread["parent_id"] == str(channel)]

    async def add_bot(self, guild):
        self.guilds.append(guild)
        await self.dispatch("GUILD_CREATE", self.guild(guild), guild)

    async def remove_bot(self, guild):
        self.guilds.remove(guild)
        await self.dispatch("GUILD_DELETE", {"id": str(guild)}, guild)

    async def set_command_permissions(self, guild, command=None, *, roles=(), users=(), channels=()):
        """Allow or deny ids as on the Integrations page, for the command with a name or else for the whole app."""
        target = next((each["id"] for each in self.commands if each["name"] == command), str(APPLICATION))
        entries = [
            {"id": str(each), "type": kind, "permission": allowed}
            for kind, overrides in enumerate((roles, users, channels), 1)
            for each, allowed in dict(overrides).items()
        ]
        update = {"id": target, "application_id": str(APPLICATION), "guild_id": str(guild), "permissions": entries}
        self.command_permissions[guild][target] = update
        await self.dispatch("APPLICATION_COMMAND_PERMISSIONS_UPDATE", update, guild)

    async def set_available(self, guild, available):
        data = self.guild(guild) if available else {"id": str(guild)}
        await self.dispatch(
            "GUILD_CREATE" if available else "GUILD_DELETE", data | {"unavailable": not available}, guild
        )

    async def open_thread(self, parent, name="A thread", owner=1, kind=payloads.PUBLIC_THREAD):
        number = next(self._ids)
        self.threads[number] = payloads.thread(number, self.channel(parent)["guild_id"], parent, name, owner, kind)
        await self._tell("THREAD_CREATE", number)
        return number

    async def open_private_thread(self, parent):
        """The bot hears nothing of it, except by the interactions that come from it."""
        number, guild = next(self._ids), self.channel(parent)["guild_id"]
        self.threads[number] = payloads.thread(number, guild, parent, "Private", 1, payloads.PRIVATE_THREAD)
        self.shut_out.add(number)
        return number

    async def add_to_thread(self, thread):
        self.shut_out.remove(thread)
        await self._tell("THREAD_CREATE", thread)

    async def set_locked(self, thread, locked):
        self.threads[thread]["thread_metadata"]["locked"] = locked
        await self._tell("THREAD_UPDATE", thread)

    async def delete_channel(self, channel):
        self.deleted |= {channel, *self.threads_in(channel)}
        await self._tell("THREAD_DELETE" if channel in self.threads else "CHANNEL_DELETE", channel)

    async def _tell(self, event, channel):
        await self.dispatch(event, self.channel(channel), int(self.channel(channel)["guild_id"]))

    async def _interact(self, user_id, channel, data, message=None):
        number, place, kind = str(next(self._ids)), self.channel(channel), 3 if message else 2
        guild, owners, token = int(place.get("guild_id", 0)), {}, INTERACTION_TOKEN + number
        if self.installed:  # a click is authorised by whoever brought the app, and not by whoever clicks
            owners = (
                {"0": str(guild)} if guild in self.guilds else {"1": str(user_id)} if user_id in self.installed else {}
            )
            owners = (message or {}).get("interaction_metadata", {}).get("authorizing_integration_owners", owners)
        metadata = {
            "id": number,
            "type": kind,
            "user": payloads.user(user_id),
            "authorizing_integration_owners": owners,
        }
        interaction = self._interactions[token] = Interaction(channel, message, metadata)
        interaction.hidden = user_id in self.hidden and guild not in (0, *self.guilds)
        granted = payloads.AS_A_GUEST if "1" in owners or not guild else self.permissions[guild]
        if channel in self.shut_out:
            granted &= ~payloads.MANAGE_THREADS  # which would let it in
        payload = {
            "id": number,
            "token": token,
            "application_id": str(APPLICATION),
            "version": 1,
            "type": kind,
            "data": data,
            "channel": place,
            "context": 0 if guild else 1 if channel in self.dms else 2,
            "authorizing_integration_owners": owners,
            "app_permissions": str(granted),
            "locale": self.locales.get(user_id, "en-US"),
            "attachment_size_limit": 10 * 2**20,
            **({"message": message} if message else {}),
        }
        if guild:
            payload |= {"guild_id": str(guild), "member": payloads.member(user_id), "guild_locale": self.locales[guild]}
            payload["member"]["roles"] = [str(role) for role in self.roles.get(user_id, ())]
            if user_id in self.administrators:
                payload["member"]["permissions"] = str(EVERYTHING | payloads.ADMINISTRATOR)
        else:
            payload["user"] = payloads.user(user_id)
            data.get("resolved", {}).pop("members", None)
        await self.dispatch("INTERACTION_CREATE", payload, guild)
        return interaction

    async def _handle(self, request):
        if request.path == "/":
            return await self.gateway.serve(request)
        path = request.path.removeprefix("/api/v10")
        route, parts, channel = f"{request.method} {path}", path.split("/")[1:], None
        try:
            body, files = await read_body(request)
        except ConnectionError:  # the bot was killed while it was sending
            return refuse(400, 0)
        if parts[0] == "channels":
            channel = int(parts[1])
            self.limited.append((time.perf_counter(), route))
        elif parts[0] in ("interactions", "webhooks"):
            if parts[2] not in self._interactions:
                return refuse(404, 10062)
            channel = self._interactions[parts[2]].channel
        if parts[0] != "channels":
            return await self._answer(request, route, parts, channel, body, files)
        bucket = self.buckets.of(route, channel)
        if bucket.take():
            response = await self._answer(request, route, parts, channel, body, files)
        else:
            self.told_to_wait.add(self.limited[-1])
            response = refuse(429, 0, bucket.reset_after)
        response.headers.update(bucket.headers())
        return response

    async def _answer(self, request, route, parts, channel, body, files):
        if (word := self.blocked_words.get(channel)) and word in _words(body):
            return refuse(400, 200000)
        fault = next((fault for fault in self.faults if fault.strikes(route, channel, body, files)), None)
        if fault and fault.status == 429 and parts[0] == "channels":
            self.told_to_wait.add(self.limited[-1])
        landed = await self._carry_out(request, parts, body, files) if fault and fault.lands else None
        if fault:
            self.delayed += 1
            await asyncio.sleep(fault.delay)
            self.delayed -= 1
            if fault.status:
                return fault.answer()
        return landed if landed is not None else await self._carry_out(request, parts, body, files)

    async def _carry_out(self, request, parts, body, files):
        if parts[0] == "interactions":
            return self._callback(self._interactions[parts[2]], body, files, bool(request.query_string))
        if parts[0] == "webhooks":
            return self._webhook(self._interactions[parts[2]], request.method, parts[-1], body, files)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return refuse(401, 0)
        if parts[0] == "channels":
            return await self._in_channel(int(parts[1]), request.method, parts[2:], body, files)
        match request.method, *parts:
            case "GET", "users", "@me":
                return respond(BOT)
            case "GET", "oauth2", "applications", "@me":
                return respond(payloads.application())
            case "GET", "gateway", "bot":
                return respond({"url": self.gateway_url, "shards": self.shards, "session_start_limit": {}})
            case "GET", "applications", _, "commands":
                return respond(self.commands)
            case "GET", "applications", _, "guilds", guild, "commands", "permissions":
                return respond(list(self.command_permissions[int(guild)].values()))
            case "PUT", "applications", *_:
                if (refusal := commands.objection(self.commands, body, self.bad_command)) is not None:
                    return refusal
                ours = {"application_id": str(APPLICATION), "description": ""}
                self.commands = [ours | each | {"id": str(next(self._ids))} for each in body]
                return respond(self.commands)
        return refuse(404, 0)

    def _callback(self, interaction, body, files, with_response):
        if interaction.acknowledged:
            return refuse(400, 40060)
        kind, data = body["type"], body.get("data") or {}
        interaction.acknowledged, interaction.deferred = time.perf_counter(), kind in (5, 6)
        if kind in (4, 5):
            interaction.original = self._follow_up(interaction, data, files)
        elif kind == 7:
            interaction.original = self.messages.edit(interaction.original, data, files)
        result = {"interaction": {key: interaction.metadata[key] for key in ("id", "type")}}
        if not interaction.deferred:
            interaction.show(interaction.original, data)
            result["interaction"]["response_message_id"] = interaction.original["id"]
            result["interaction"]["response_message_ephemeral"] = bool(interaction.original["flags"] & EPHEMERAL)
            result["resource"] = {"type": kind, "message": interaction.original}
        return respond(result) if with_response else web.Response(status=204)

    def _webhook(self, interaction, method, which, body, files):
        if not interaction.acknowledged:
            return refuse(404, 10015)
        if interaction.expired:
            return refuse(401, 50027)
        if method in ("GET", "PATCH", "DELETE"):
            theirs = {each["id"]: each for each in interaction.messages} | {"@original": interaction.original}
            if which not in theirs or theirs[which]["id"] in self.messages.deleted:
                return refuse(404, 10008)
            if method == "GET":
                return respond(self.messages.now(theirs[which]))
            if method == "DELETE":
                self.messages.delete(theirs[which])
                return web.Response(status=204)
            message = self.messages.edit(theirs[which], body, files)
        else:
            interaction.follow_ups += 1
            if interaction.follow_ups > 5 and self.as_guest(interaction.channel):
                return refuse(400, 40094)
            message = self._follow_up(interaction, body, files)
        interaction.show(message, body)
        return respond(message)

    def _follow_up(self, interaction, body, files):
        body = body | {"flags": EPHEMERAL} if interaction.hidden else body
        return self.messages.post(interaction.channel, body, files, interaction_metadata=interaction.metadata)

    async def _in_channel(self, channel, method, parts, body, files):
        place = self.channel(channel)
        if channel in self.deleted:
            return refuse(404, 10003)
        if int(place.get("guild_id", 0)) not in self.guilds or channel in self.shut_out:
            return refuse(403, 50001)
        if place.get("thread_metadata", {}).get("locked"):
            return refuse(403, 160005)
        if files and not self.permissions[int(place["guild_id"])] & payloads.ATTACH_FILES:
            return refuse(403, 50013)
        match method, *parts:
            case "POST", "messages":
                return respond(self.messages.post(channel, body, files))
            case "PATCH", "messages", message if message in self.messages:
                return respond(self.messages.edit(self.messages[message], body, files))
            case "DELETE", "messages", message if message in self.messages:
                self.messages.delete(self.messages[message])
                return web.Response(status=204)
            case "GET", "messages", *one if not self.permissions[int(place["guild_id"])] & payloads.READ_HISTORY:
                return refuse(403, 50001) if one else respond([])
            case "GET", "messages":
                return respond(sorted(self.messages.within(channel), key=lambda each: -int(each["id"]))[:50])
            case "GET", "messages", message if message in self.messages:
                return respond(self.messages[message])
            case ("GET",) if channel in self.threads:
                return respond(place)
            case ("PATCH",) if channel in self.threads:
                if (refusal := self._thread_refusal(place, body)) is not None:
                    return refusal
                place["name"] = body["name"]
                await self._tell("THREAD_UPDATE", channel)
                return respond(place)
            case "POST", "threads":
                if (refusal := self._thread_refusal(place, body)) is not None:
                    return refusal
                return respond(self.threads[await self.open_thread(channel, body["name"], APPLICATION, body["type"])])
        return refuse(404, 10008)

    def _thread_refusal(self, place, body):
        """Returns the answer that turns down a thread's name or type, or None."""
        word, code = self.refused_names.get(int(place["guild_id"]), ("", 0))
        if word and word in body["name"]:
            return refuse(400, code)
        if (place["type"] == payloads.ANNOUNCEMENTS) != (body.get("type") == payloads.ANNOUNCEMENT_THREAD):
            return refuse(400, 50035)
        return None


def _words(body):
    """Returns the text and embeds of a request's message, which is what AutoMod reads."""
    message = (body or {}).get("data") or body or {}
    return orjson.dumps([message.get("content"), message.get("embeds")]).decode()
