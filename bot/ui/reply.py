"""Where 1.0.0 offered `Reply`. It is fetched only when asked for, so that importing `bot.ui` never imports discord."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.delivery.reply import PATIENCE_SECONDS, Reply

__all__ = ["PATIENCE_SECONDS", "Reply"]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("bot.delivery.reply"), name)
