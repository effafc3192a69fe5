"""Text files as editors and shells save them."""

import json


def decode(raw: bytes, fallback: str | None = None) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else `fallback`. Raises UnicodeError."""
    try:
        return raw.decode(json.detect_encoding(raw))  # it needs only that the text begins with ASCII
    except UnicodeError:
        if fallback is None:
            raise
        return raw.decode(fallback)
