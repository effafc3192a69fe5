"""The loopback Discord's messages: posting, editing, nonces and attachments."""

import re

import orjson

from tests.harness.loopback import payloads
from tests.harness.loopback.payloads import EPHEMERAL, MESSAGE


async def read_body(request):
    """The JSON, and the name and content of each upload by its number. aiohttp's parser would slow the benchmarks."""
    raw = await request.read()
    if not request.headers.get("Content-Type", "").startswith("multipart"):
        return orjson.loads(raw or "null"), {}
    body, files = None, {}
    for part in raw.split(raw[: raw.index(b"\r\n")])[1:-1]:
        head, content = part[:-2].split(b"\r\n\r\n", 1)
        if upload := re.search(r'name="files\[(\d+)\]"; filename="(.*?)"', head.decode()):
            files[upload[1]] = upload[2], content
        else:
            body = orjson.loads(content)
    return body, files


class Messages(dict):
    """Public messages, by id."""

    def __init__(self, ids):
        super().__init__()
        self.latest = {}
        """Each channel's latest message that has an embed or buttons."""
        self.private = {}
        """Those that only one user sees, by id."""
        self.deleted = set()
        self.files = {}
        """The content of attachments other than pictures, by id."""
        self.watched = {}
        """For each channel that a test has given a list, every version of its public messages, in order."""
        self._ids, self._nonces = ids, {}

    def within(self, channel):
        return [message for message in self.values() if message["channel_id"] == str(channel)]

    def now(self, message):
        return self.get(message["id"]) or self.private.get(message["id"], message)

    def delete(self, message):
        self.deleted.add((self.private if message["id"] in self.private else self).pop(message["id"])["id"])

    def post(self, channel, body, files, **fields):
        """A nonce that has been seen before brings back the first message, as it is."""
        nonce = body.get("enforce_nonce") and body["nonce"]
        assert len(str(nonce)) <= 25
        if (first := self._nonces.get(nonce)) in self:
            return self[first]
        message = self.edit(MESSAGE | {"id": str(next(self._ids)), "channel_id": str(channel), **fields}, body, files)
        if nonce:
            self._nonces[nonce] = message["id"]
        return message

    def edit(self, old, body, files):
        old = self.now(old)
        message = old | {key: body[key] for key in ("embeds", "components", "flags") if key in body}
        message["flags"] |= old["flags"] & EPHEMERAL
        message["content"] = body.get("content", old["content"]) or ""
        message["attachments"] = self._attachments(old["attachments"], body.get("attachments"), files)
        if message["flags"] & EPHEMERAL:
            self.private[message["id"]] = message
        else:
            channel = int(message["channel_id"])
            self[message["id"]] = message
            self.watched.get(channel, []).append(message)
            newest = message["id"] >= self.latest.get(channel, message)["id"]
            if newest and (message["embeds"] or message["components"]):
                self.latest[channel] = message
        return message

    def restore(self, messages):
        """Take in messages from an earlier run, oldest first. New ones get later ids, whatever today's date."""
        for message in messages:
            self.edit(message, {}, {})
        self._ids.last = max(self._ids.last, int(messages[-1]["id"]))

    def forget(self):
        """Keep only the latest boards."""
        self.clear()
        self.private.clear()
        self.update({board["id"]: board for board in self.latest.values()})

    def _attachments(self, old, listed, files):
        """A list names all that stay. Without one, uploads are added to what is there."""
        described = {str(each["id"]): each.get("description") for each in listed or ()}
        kept = [each for each in old if listed is None or each["id"] in described]
        for number, (name, content) in files.items():
            kept.append(payloads.attachment(next(self._ids), name, len(content), described.get(number)))
            if not name.endswith(".png"):
                self.files[kept[-1]["id"]] = content
        return kept
