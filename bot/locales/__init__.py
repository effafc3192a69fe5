"""Looks up text in the reader's language. A language is one `.po` file here, named as Discord names it: `pt-BR.po`.

The language is a context variable, set once for each interaction, so no function has to pass it on. Every message is a
whole sentence with named slots: `_("{player} wins!", player=name)`. A missing entry falls back on English.
"""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import resources
from typing import NamedTuple

from babel import Locale
from babel.messages import mofile, pofile

from bot.phrase import Phrase

__all__ = ["Phrase", "_", "plural"]

ENGLISH = "en-US"


class Language(NamedTuple):
    catalogue: gettext.NullTranslations
    locale: Locale
    """For Babel's numbers, lists and durations."""


_SOURCE = Language(gettext.NullTranslations(), Locale("en", "GB"))


@cache
def catalogues() -> dict[str, bytes]:
    files = resources.files(__name__).iterdir()
    return {file.name.removesuffix(".po"): file.read_bytes() for file in files if file.name.endswith(".po")}


@cache
def language(code: str) -> Language:
    """The catalogue for one of Discord's locales, or else one for another region of the language, or else English."""
    related = sorted(name for name in catalogues() if name.partition("-")[0] == code.partition("-")[0])
    if not related:
        return _SOURCE
    name, compiled = code if code in related else related[0], io.BytesIO()
    locale = Locale.parse(name, sep="-")
    mofile.write_mo(compiled, pofile.read_po(io.BytesIO(catalogues()[name]), locale))
    compiled.seek(0)
    return Language(gettext.GNUTranslations(compiled), locale)


_code: ContextVar[str] = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return language(_code.get())


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _code.set(code)
    try:
        yield
    finally:
        _code.reset(token)


def _(message: str, /, **slots: object) -> str:
    """Translate a template and fill its slots. A Phrase, here or in a slot, brings its own."""
    if isinstance(message, Phrase):
        templates, slots = message.templates, message.slots | slots
        if len(templates) == 2:
            number = slots["n"]
            assert isinstance(number, int)
            return _filled(current().catalogue.ngettext(templates[0], templates[1], number), slots)
        message = templates[0]
    return message and _filled(current().catalogue.gettext(message), slots)


def plural(one: str, many: str, n: int, /, **slots: object) -> str:
    """Translate a sentence whose wording depends on the number in its slot `{n}`."""
    return _filled(current().catalogue.ngettext(one, many, n), slots | {"n": n})


def _filled(template: str, slots: dict[str, object]) -> str:
    if not slots:
        return template
    return template.format_map({name: _(value) if type(value) is Phrase else value for name, value in slots.items()})
