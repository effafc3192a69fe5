import importlib
import sys
from pathlib import Path

import pytest
from filelock import FileLock

import bot.games
from bot.games.core import GAMES, rules_for
from bot.odds.library import Library

CACHE = Path(__file__).parent.parent / ".odds_cache"


@pytest.fixture(scope="session")
def library():
    """All tables, cached between runs. With several workers, one builds and the others wait."""
    CACHE.mkdir(exist_ok=True)
    library = Library(CACHE)
    with FileLock(CACHE / "building.lock"):
        library.load_all()
    return library


@pytest.fixture
def pig(monkeypatch):
    """The rules of the guide's game, which has no solver and no scene. A checkout that has followed it keeps them."""
    if added := "pig" not in GAMES:
        monkeypatch.setattr(bot.games, "__path__", [*bot.games.__path__, str(Path(__file__).parent / "eighth/games")])
        importlib.import_module("bot.games.pig")
    yield "pig"
    if added:
        del GAMES["pig"], sys.modules["bot.games.pig"]
        rules_for.cache_clear()
