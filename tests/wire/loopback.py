"""A small Discord on loopback: the REST routes and gateway events that a bot like ours needs, and faults on demand."""

import asyncio
import itertools
import re
import time
from collections import deque
from dataclasses import dataclass, field

import orjson
from aiohttp import WSMsgType, web
from discord.utils import time_snowflake, utcnow

TOKEN = "loopback.test.token"
APPLICATION = 1000
BOT = {"id": str(APPLICATION), "username": "Dicehall", "discriminator": "0", "avatar": None, "bot": True}
EVERYTHING = str(2**47 - 1)
WHEN = "2026-01-01T00:00:00+00:00"
EPHEMERAL = 64
MESSAGE = {
    **dict.fromkeys(["mentions", "mention_roles", "attachments", "embeds", "components"], ()),
    **dict.fromkeys(["tts", "mention_everyone", "pinned"], False),
    "type": 0,
    "flags": 0,
    "content": "",
    "author": BOT,
    "timestamp": WHEN,
    "edited_timestamp": None,
}


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": WHEN, "flags": 0, "permissions": EVERYTHING}


def respond(body, status=200):
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=orjson.dumps(body), status=status, headers=headers)


def refuse(status, code):
    return respond({"code": code, "message": "refused", "retry_after": 0.2, "global": False}, status)


@dataclass
class Fault:
    """Answers requests whose "METHOD /path" matches `pattern`, after `delay`. With no status, they then go through."""

    pattern: str
    status: int = 0
    code: int = 0
    times: float = 1
    delay: float = 0


@dataclass(eq=False)
class Interaction:
    channel: int
    source: dict | None
    sent: float = field(default_factory=time.perf_counter)
    acknowledged: float = 0
    deferred: bool = False
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    """The first message that it posts or edits."""
    messages: list = field(default_factory=list)

    def show(self, message):
        self.messages.append(message)
        if not self.answer.done():
            self.answer.set_result(message)

    def __await__(self):
        yield from asyncio.wait_for(asyncio.shield(self.answer), 30).__await__()
        return self

    @property
    def private(self):
        return "\n".join(message["content"] for message in self.messages if message["flags"] & EPHEMERAL)


@dataclass
class Session:
    socket: web.WebSocketResponse
    sequence: int = 0
    sent: deque = field(default_factory=lambda: deque(maxlen=200))


class Loopback:
    def __init__(self, guilds=(1 << 22,), shards=1):
        self.guilds, self.shards = list(guilds), shards
        self.guild_of = {}
        self.messages, self.latest = {}, {}
        """Public messages by id, and each channel's latest that has an embed or buttons."""
        self.sessions, self.identifies, self.resumes = {}, [], 0
        self.faults, self.limited = [], []
        """`limited` has the time and route of each request that counts towards the global limit."""
        self.commands, self.swallow = [], None
        """An interaction's answer for which `swallow(data)` is true is lost on the way."""
        self.accepting = True
        self._interactions, self._ids = {}, itertools.count(time_snowflake(utcnow()))

    async def __aenter__(self):
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def dispatch(self, event, data, guild):
        await self._send(self.sessions[(guild >> 22) % self.shards], event, data)

    async def slash(self, user_id, channel, command, **options):
        """An option that is an int names a member."""
        name, *sub = command.split()
        people = {str(value): value for value in options.values() if type(value) is int}
        values = [
            {"name": key, "type": 6 if type(value) is int else 3, "value": str(value)} for key, value in options.items()
        ]
        resolved = {"users": {key: user(key) for key in people}, "members": {key: member(key) for key in people}}
        nested = [{"name": sub[0], "type": 1, "options": values}] if sub else values
        return await self._interact(
            user_id, channel, {"id": "1", "name": name, "type": 1, "options": nested, "resolved": resolved}
        )

    async def click(self, user_id, message, custom_id):
        return await self._interact(
            user_id, int(message["channel_id"]), {"custom_id": custom_id, "component_type": 2}, message
        )

    def channel(self, channel):
        guild = str(self.guild_of.get(channel, self.guilds[0]))
        return {
            "id": str(channel),
            "guild_id": guild,
            "type": 0,
            "name": "games",
            "position": 0,
            "permission_overwrites": [],
        }

    def forget(self):
        """For long benchmarks: keep only the latest boards."""
        self._interactions = {key: each for key, each in self._interactions.items() if not each.answer.done()}
        self.messages = {board["id"]: board for board in self.latest.values()}

    async def _interact(self, user_id, channel, data, message=None):
        number, place = str(next(self._ids)), self.channel(channel)
        interaction = self._interactions[number] = Interaction(channel, message)
        payload = {
            "id": number,
            "token": number,
            "application_id": str(APPLICATION),
            "version": 1,
            "data": data,
            "guild_id": place["guild_id"],
            "channel": place,
            "member": member(user_id),
            "app_permissions": EVERYTHING,
            "attachment_size_limit": 10**7,
            **({"type": 3, "message": message} if message else {"type": 2}),
        }
        await self.dispatch("INTERACTION_CREATE", payload, int(place["guild_id"]))
        return interaction

    async def _send(self, session, event, data):
        session.sequence += 1
        frame = orjson.dumps({"op": 0, "t": event, "s": session.sequence, "d": data})
        session.sent.append((session.sequence, frame))
        if not session.socket.closed:
            await session.socket.send_frame(frame, WSMsgType.TEXT)

    async def _gateway(self, request):
        while not self.accepting:
            await asyncio.sleep(0.05)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT:
                break
            op, data = frame.json()["op"], frame.json()["d"]
            if op == 1:
                await socket.send_json({"op": 11})
            elif op == 8:
                chunk = {"guild_id": data["guild_id"], "members": [], "chunk_index": 0, "chunk_count": 1}
                await self.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"nonce": data["nonce"]}, int(data["guild_id"]))
            elif op == 2:
                await self._identify(socket, data)
            elif op == 6:
                session = self.sessions[int(data["session_id"])]
                session.socket, self.resumes = socket, self.resumes + 1
                for missed in [frame for sequence, frame in session.sent if sequence > data["seq"]]:
                    await socket.send_frame(missed, WSMsgType.TEXT)
                await self._send(session, "RESUMED", {})
        return socket

    async def _identify(self, socket, data):
        shard = data.get("shard", [0, 1])
        session = self.sessions[shard[0]] = Session(socket)
        guilds = [{"id": str(guild)} for guild in self.guilds if (guild >> 22) % self.shards == shard[0]]
        ready = {
            "user": BOT,
            "session_id": str(shard[0]),
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/",
            "shard": shard,
        }
        await self._send(session, "READY", ready | {"guilds": [guild | {"unavailable": True} for guild in guilds]})
        for guild in guilds:
            await self._send(
                session, "GUILD_CREATE", guild | {"name": "Server", "unavailable": False, "member_count": 1}
            )
        self.identifies.append(data)

    def _store(self, old, body):
        message = old | {key: body[key] for key in ("embeds", "components", "flags") if key in body}
        message["content"] = body.get("content", old["content"]) or ""
        if not message["flags"] & EPHEMERAL:
            channel = int(message["channel_id"])
            self.messages[message["id"]] = message
            if (message["embeds"] or message["components"]) and message["id"] >= self.latest.get(channel, message)[
                "id"
            ]:
                self.latest[channel] = message
        return message

    def _post(self, channel, body):
        return self._store(MESSAGE | {"id": str(next(self._ids)), "channel_id": str(channel)}, body)

    async def _handle(self, request):
        if request.path == "/":
            return await self._gateway(request)
        path = request.path.removeprefix("/api/v10")
        route, parts = f"{request.method} {path}", path.split("/")[1:]
        if request.content_type.startswith("multipart"):
            body = orjson.loads((await request.post())["payload_json"])
        else:
            body = orjson.loads(await request.read() or "null")
        if parts[0] == "channels":
            self.limited.append((time.perf_counter(), route))
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, route):
                fault.times -= 1
                await asyncio.sleep(fault.delay)
                if fault.status:
                    return refuse(fault.status, fault.code)
        if parts[0] in ("interactions", "webhooks"):
            answer = self._answer(request.method, parts, body)
            silent = parts[0] == "interactions" and answer.status == 200 and not request.query_string
            return web.Response(status=204) if silent else answer  # a body comes only for ?with_response
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return refuse(401, 0)
        return self._rest(request.method, parts, body)

    def _answer(self, method, parts, body):
        interaction = self._interactions[parts[2]]
        if parts[0] == "webhooks":
            original = interaction.source if method == "PATCH" else None
            interaction.show(
                message := self._store(original, body) if original else self._post(interaction.channel, body)
            )
            return respond(message)
        if interaction.acknowledged:
            return refuse(400, 40060)
        kind, data = body["type"], body.get("data") or {}
        if self.swallow and self.swallow(data):
            return refuse(404, 10062)
        interaction.acknowledged, interaction.deferred = time.perf_counter(), kind in (5, 6)
        result = {"interaction": {"id": parts[1], "type": 3 if interaction.source else 2}}
        if kind == 5:
            interaction.source = self._post(interaction.channel, data)
        elif not interaction.deferred:
            interaction.show(
                message := self._store(interaction.source, data) if kind == 7 else self._post(interaction.channel, data)
            )
            result["interaction"]["response_message_id"] = message["id"]
            result["resource"] = {"type": kind, "message": message}
        return respond(result)

    def _rest(self, method, parts, body):
        match method, *parts:
            case "GET", "users", "@me":
                return respond(BOT)
            case "GET", "oauth2", "applications", "@me":
                flags = dict.fromkeys(["bot_public", "bot_require_code_grant"], False)
                about = {"name": "Dicehall", "description": "", "icon": None, "verify_key": "", "owner": user(1)}
                return respond({"id": str(APPLICATION), **about, **flags})
            case "GET", "gateway", "bot":
                return respond(
                    {"url": f"ws://127.0.0.1:{self.port}/", "shards": self.shards, "session_start_limit": {}}
                )
            case "PUT", "applications", *_:
                self.commands = [
                    each | {"id": str(next(self._ids)), "application_id": str(APPLICATION)} for each in body
                ]
                return respond(self.commands)
            case "POST", "channels", channel, "messages":
                return respond(self._post(int(channel), body))
            case "PATCH", "channels", _, "messages", message:
                return (
                    respond(self._store(self.messages[message], body))
                    if message in self.messages
                    else refuse(404, 10008)
                )
        return refuse(404, 0)
