"""Text that is written in one place and shown in another, where the reader's language is known."""

from typing import Self


class Phrase(str):
    """An English sentence that remembers its template and slots, so that `bot.locales._` can translate it later.

    Use it where the language is not known yet: in constants, and in the layers below `bot.locales`.
    """

    templates: tuple[str, ...]
    """One, or a singular and a plural that the slot `n` chooses between."""
    slots: dict[str, object]

    def __new__(cls, template: str, /, **slots: object) -> Self:
        phrase = super().__new__(cls, template.format(**slots) if slots else template)
        phrase.templates, phrase.slots = (template,), slots
        return phrase

    @classmethod
    def plural(cls, one: str, many: str, n: int, /, **slots: object) -> Self:
        phrase = cls(one if n == 1 else many, n=n, **slots)
        phrase.templates = (one, many)
        return phrase
