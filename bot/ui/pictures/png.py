"""Writes a palette picture as a PNG. Pillow's encoder takes five times as long as ISA-L, for a larger file."""

import struct
import zlib

import numpy as np
from isal import isal_zlib

from bot.ui.pictures.palette import Pixels

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3
_LARGE = 39_000
"""Beyond so many bytes, as with a tall bracket, zlib's slower and tighter packing is worth its time."""


def encode(pixels: Pixels, colours: bytes) -> bytes:
    height, width = pixels.shape
    rows = np.zeros((height, 1 + width), np.uint8)  # each begins with a 0, for "not filtered"
    rows[:, 1:] = pixels
    header = struct.pack(">IIBBBBB", width, height, _BITS, _INDEXED, 0, 0, 0)
    packed = isal_zlib.compress(rows.data, 1)
    if len(packed) > _LARGE:
        packed = zlib.compress(rows.data, 6)
    chunks = (b"IHDR", header), (b"PLTE", colours), (b"IDAT", packed), (b"IEND", b"")
    return _SIGNATURE + b"".join(_chunk(kind + body) for kind, body in chunks)


def _chunk(content: bytes) -> bytes:
    return struct.pack(">I", len(content) - 4) + content + struct.pack(">I", isal_zlib.crc32(content))
