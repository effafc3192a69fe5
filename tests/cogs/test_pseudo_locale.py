"""All that players read goes through the catalogue. In a language with no Latin letter, any that is left shows."""

import ast
import gettext
import io
import re

import pytest
from babel import Locale
from babel.messages import Catalog, mofile

from bot import locales
from bot.delivery import registration
from bot.delivery.registration import Translator
from bot.locales import source
from tests.support.tour import Tour

NOT_WORDS = (
    r"\{\w+\}|`[^`]*`|</[^>]*>|<t:\d+:\w>|https://\S+|\bd\d+|\bPlayer\d|\bModerator|Dicehall|[0-9a-f]{32}"
    "|English|Deutsch|Español|Português"
)
SHOWN = {"content", "title", "description", "name", "value", "text", "label"}


def pseudo(text):
    return re.sub(f"({NOT_WORDS})|[A-Za-z]", lambda found: found[1] or "ж", text)


def texts(value):
    if isinstance(value, dict):
        yield from (each for key, each in value.items() if key in SHOWN and isinstance(each, str))
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from texts(each)


def english(text):
    return re.findall("[A-Za-z]{2,}", re.sub(NOT_WORDS, "", text))


@pytest.fixture
def pseudo_locale(monkeypatch):
    catalog = Catalog("ru")
    for message in source.template():
        if message.id and not message.context:
            plural = message.pluralizable
            catalog.add(message.id, [pseudo(message.id[1])] * 3 if plural else pseudo(message.id))
    mofile.write_mo(compiled := io.BytesIO(), catalog)
    language = locales.Language(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())), Locale("ru"))
    monkeypatch.setattr(locales, "language", lambda code: language)
    monkeypatch.setattr(locales, "nearest", lambda code: "ru")
    monkeypatch.setattr(registration, "nearest", lambda code: "ru")


async def test_no_message_on_a_tour_of_the_bot_bypasses_the_catalogue(server, pseudo_locale):
    await server.env.settle()
    seen = len(server.env.http_requests)
    await Tour(server).run()
    shown = {text for request in server.env.http_requests[seen:] for text in texts(request.json)}
    assert len(shown) > 500
    assert [text for text in shown if english(text)] == []


async def test_every_commands_description_is_translated(server, pseudo_locale):
    def untranslated(payload):
        if "description" in payload and english(payload.get("description_localizations", {}).get("ru", "none")):
            yield payload["description"]
        for choice in payload.get("choices", ()):
            if english(choice.get("name_localizations", {}).get("ru", choice["name"])):
                yield choice["name"]
        for option in payload.get("options", ()):
            yield from untranslated(option)

    tree = server.bot.tree
    payloads = [await command.get_translated_payload(tree, Translator(tree)) for command in tree.get_commands()]
    assert [text for payload in payloads for text in untranslated(payload)] == []


def test_no_sentence_in_the_layers_that_speak_to_players_is_unmarked():
    """For those that the tour does not reach. Docstrings, logs and errors for operators are not for players."""
    unmarked = []
    for path in source.files():
        if not re.search(
            r"/(cogs|ui|table|model|delivery)/|/(client|cog)\.py", f"/{path.relative_to(source.ROOT).as_posix()}"
        ):
            continue
        tree = ast.parse(path.read_text("utf-8"))
        exempt = {literal for literals in source.marked(tree) for literal in literals}
        for node in ast.walk(tree):
            called = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if re.match(r"log\.|\w*Error$|Counter|Gauge|Histogram", called) or (
                isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            ):
                exempt |= set(ast.walk(node))
        unmarked += [
            f"{path.name}: {node.value}"
            for node in ast.walk(tree)
            if isinstance(node, ast.Constant)
            and node not in exempt
            and re.search("[A-Za-z]{2} [a-z]{2}", str(node.value))
        ]
    assert [each for each in unmarked if not re.fullmatch(r"guide.py: [a-z]+ [a-z]+", each)] == []  # commands' names
