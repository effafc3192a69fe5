"""The shapes of Discord's objects, with as few fields as discord.py needs."""

import time

from discord.utils import DISCORD_EPOCH

APPLICATION = 1000
BOT = {"id": str(APPLICATION), "username": "Dicehall", "discriminator": "0", "avatar": None, "bot": True}
ADMINISTRATOR = 1 << 3
EVERYTHING = 2**47 - 1 - 8
"""Every permission but Administrator, which would make up for any that a test takes away."""
ATTACH_FILES, READ_HISTORY, MANAGE_THREADS, CREATE_THREADS = 1 << 15, 1 << 16, 1 << 34, 1 << 35
WHEN = "2026-01-01T00:00:00+00:00"
EPHEMERAL = 64
AS_A_GUEST = ATTACH_FILES | 1 << 14 | 1 << 17
"""What an app may do where it is no member: attach files, embed links and mention everyone."""
DM, GROUP, ANNOUNCEMENTS = 1, 3, 5
ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD = 10, 11, 12
"""Kinds of channel."""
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


class Snowflakes:
    """Rising ids that tell when they were made."""

    last = 0

    def __next__(self):
        self.last = max(self.last + 1, (time.time_ns() // 10**6 - DISCORD_EPOCH) << 22)
        return self.last


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def member(user_id):
    return {"user": user(user_id), "roles": [], "joined_at": WHEN, "flags": 0, "permissions": str(EVERYTHING)}


def resolved(user_ids):
    return {"users": {str(n): user(n) for n in user_ids}, "members": {str(n): member(n) for n in user_ids}}


def application():
    about = {"id": str(APPLICATION), "name": "Dicehall", "description": "", "icon": None, "verify_key": ""}
    return about | {"owner": user(1), "bot_public": False, "bot_require_code_grant": False}


def text_channel(channel_id, guild_id):
    ids = {"id": str(channel_id), "guild_id": str(guild_id)}
    return ids | {"type": 0, "name": "games", "position": 0, "permission_overwrites": []}


def private_channel(channel_id, kind):
    return {"id": str(channel_id), "type": kind, "recipients": []}


def thread(thread_id, guild_id, parent_id, name, owner_id, kind=PUBLIC_THREAD):
    metadata = {"archived": False, "locked": False, "auto_archive_duration": 1440, "archive_timestamp": WHEN}
    ids = {"id": str(thread_id), "guild_id": str(guild_id), "parent_id": str(parent_id), "owner_id": str(owner_id)}
    return ids | {"type": kind, "name": name, "message_count": 0, "member_count": 1, "thread_metadata": metadata}


def guild(guild_id, channels, threads, permissions, locale):
    """The bot's permissions are those of @everyone."""
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(permissions), "position": 0}
    return {
        "id": str(guild_id),
        "name": "Server",
        "owner_id": "1",
        "member_count": 1,
        "preferred_locale": locale,
        "roles": [everyone],
        "members": [member(APPLICATION) | {"user": BOT}],
        "channels": channels,
        "threads": threads,
    }


def attachment(attachment_id, name, size, description):
    url = f"http://127.0.0.1/attachments/{attachment_id}/{name}"
    about = {"id": str(attachment_id), "filename": name, "size": size, "description": description}
    return about | {"url": url, "proxy_url": url}
