from pathlib import Path

import pytest
from filelock import FileLock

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
