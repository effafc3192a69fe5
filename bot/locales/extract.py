"""`python -m bot.locales.extract [LANGUAGE]` brings every catalogue up to date with the source, and starts a new one.

Messages are found in the syntax tree, since Babel's own finder misses calls that are nested or inside f-strings.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile

FOLDER = Path(__file__).parent
ROOT = FOLDER.parent.parent
MARKERS = {"_": 1, "Phrase": 1, "Refusal": 1, "plural": 2}
"""The calls that take messages, and how many each takes."""


def sources() -> list[Path]:
    return sorted(path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))


def marked(tree: ast.AST) -> Iterator[list[ast.Constant]]:
    """Each message's literal, or its singular and plural."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            literals = [each for each in node.args[: MARKERS.get(name, 0)] if isinstance(each, ast.Constant)]
            if literals and len(literals) == MARKERS[name]:
                yield literals


def template() -> Catalog:
    catalog = Catalog(project="Dicehall", fuzzy=False)
    for path in sources():
        for literals in sorted(marked(ast.parse(path.read_text("utf-8"))), key=lambda each: each[0].lineno):
            texts = tuple(str(literal.value) for literal in literals)
            catalog.add(texts if len(texts) == 2 else texts[0], locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for message in catalog:
        message.flags.discard("python-format")  # a % here is a percentage
    return catalog


def main(new: list[str]) -> None:
    messages = template()
    for name in sorted({*new, *(file.stem for file in FOLDER.glob("*.po"))}):
        try:
            locale = Locale.parse(name, sep="-")
        except (ValueError, UnknownLocaleError):
            sys.exit(f"{name!r} is not a language. Name it as Discord does, such as fr or pt-BR.")
        file, catalog = FOLDER / f"{name}.po", Catalog(locale, project="Dicehall", fuzzy=False)
        if file.exists():
            with file.open("rb") as stored:
                catalog = pofile.read_po(stored, locale)
        catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with file.open("wb") as output:
            pofile.write_po(output, catalog, width=120, include_lineno=False, ignore_obsolete=True)
        missing = sum(not all(each.string if each.pluralizable else [each.string]) for each in catalog if each.id)  # type: ignore[arg-type]
        print(f"{file.name}: {missing} of {len(catalog)} messages have no translation")


if __name__ == "__main__":
    main(sys.argv[1:])
