"""Small pieces of wording, and the one place where users' names are made safe."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

NAME, SHORT_NAME = 32, 16

_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]:/#@]|^[-+]|(?<=\d)\.(?= )")
_BREAK, _LEFT_TO_RIGHT = "\u200b", "\u200e"


def plain(name: str, limit: int = NAME) -> str:
    """A name for where there is no markup, such as a button or a terminal."""
    name = _INVISIBLE.sub("", name).strip() or "Player"
    return name if len(name) <= limit else f"{name[: limit - 1]}…"


@lru_cache(maxsize=4096)
def escaped(name: str, limit: int = NAME) -> str:
    """A name that Discord shows as typed: no markup, mention, link or emoji code, and no reordering of its line."""
    name = _MARKUP.sub(lambda mark: f"@{_BREAK}" if mark[0] == "@" else f"\\{mark[0]}", plain(name, limit))
    return name + _LEFT_TO_RIGHT if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name) else name


def bar(value: int, most: int, width: int = 10) -> str:
    """Empty only at 0 and full only at the top, so that a glance never misleads."""
    filled = width if value >= most else min(width - 1, -(-value * width // most))
    return f"`{'█' * filled}{'░' * (width - filled)}`"


def percent(chance: float, exact: bool = True, digits: int = 0) -> str:
    """What is merely unlikely never shows as 0%, nor what is likely as 100%."""
    step, mark = 10**-digits, "" if exact else "≈"
    if 1e-12 < chance < step / 200:
        return f"{mark}<{step:g}%"
    if 1e-12 < 1 - chance < step / 200:
        return f"{mark}>{100 - step:g}%"
    return f"{mark}{100 * max(0.0, chance):.{digits}f}%"


def signed(value: float, digits: int = 0) -> str:
    return f"{round(value, digits) + 0.0:+.{digits}f}".replace("-", "−")


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def series(items: Sequence[str]) -> str:
    return " and ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def duration(seconds: int) -> str:
    size, unit = next(
        pair for pair in ((86_400, "day"), (3600, "hour"), (60, "minute"), (1, "second")) if not seconds % pair[0]
    )
    return count(seconds // size, unit)


def relative(moment: float) -> str:
    return f"<t:{int(moment)}:R>"


def link(guild_id: int, channel_id: int, message_id: int) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (f"/{message_id}" if message_id else "")
