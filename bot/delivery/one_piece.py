"""Sends an upload in one write.

aiohttp writes a form in seven pieces, each with a system call of its own, which is a tenth of the cost of a click.
"""

import random
from typing import Any

import aiohttp


class OnePiece:
    """Stands in for the session of one request, whose form holds a JSON payload and one picture."""

    def __init__(self, session: aiohttp.ClientSession, payload_json: bytes, name: str, png: bytes) -> None:
        self._session = session
        self._boundary = f"{random.getrandbits(128):032x}"
        part = f"--{self._boundary}\r\nContent-Disposition: form-data; name="
        self._body = b"\r\n".join(
            [
                f'{part}"payload_json"\r\nContent-Type: application/json\r\n'.encode(),
                payload_json,
                f'{part}"files[0]"; filename="{name}"\r\nContent-Type: image/png\r\n'.encode(),
                png,
                f"--{self._boundary}--\r\n".encode(),
            ]
        )

    def request(self, method: str, url: str, *, data: object, headers: dict[str, str], **options: Any) -> Any:
        headers = headers | {"Content-Type": f"multipart/form-data; boundary={self._boundary}"}
        return self._session.request(method, url, data=self._body, headers=headers, **options)
