"""`make golden` writes the golden files again. Read the diff: it is what players will see change."""

from pathlib import Path

from bot.odds.library import Library
from tests.conftest import CACHE
from tests.golden import boards, pictures

library = Library(CACHE)
library.load_all()
for name, content in boards.files(library).items():
    path = Path(__file__).parent / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(content, "utf-8")
pictures.write()
