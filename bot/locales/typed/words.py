"""Turns the words of a typed day or time into symbols that are the same in every language.

`Freitagabend um 8:30` becomes `weekday4 evening _ 8:30`, where `_` is a word with no meaning of its own. Names come
from Babel. The few words that Babel lacks are entries in each catalogue.
"""

import itertools
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from typing import Literal

from babel import Locale, dates, units

from bot.locales import ENGLISH, Phrase, _, current, speaking

Vocabulary = dict[str, set[str]]
"""The symbols that each word or phrase can stand for."""

_LISTED = {
    # Translators: Never shown. What people type for today, between commas.
    "day0": Phrase("today, tdy"),
    # Translators: Never shown. What people type for the evening of today, between commas.
    "day0 evening": Phrase("tonight, tonite, this evening"),
    # Translators: Never shown. What people type for the morning of today, between commas.
    "day0 morning": Phrase("this morning, this morn"),
    # Translators: Never shown. What people type for the afternoon of today, between commas.
    "day0 afternoon": Phrase("this afternoon, this arvo"),
    # Translators: Never shown. What people type for tomorrow, between commas.
    "day1": Phrase("tomorrow, tmrw, tmr, tmw, tomorow, tommorow, tommorrow"),
    # Translators: Never shown. What people type for the day after tomorrow, between commas.
    "day2": Phrase("day after tomorrow, overmorrow"),
    # Translators: Never shown. Words that make "8" mean 08:00, between commas.
    "morning": Phrase("morning, mornings"),
    # Translators: Never shown. Words that make "3" mean 15:00, between commas.
    "afternoon": Phrase("afternoon, afternoons"),
    # Translators: Never shown. Words that make "8" mean 20:00, between commas.
    "evening": Phrase("evening, evenings, eve"),
    # Translators: Never shown. Words that make "11" mean 23:00 and "2" mean 02:00, between commas.
    "night": Phrase("night, nights, nite"),
    # Translators: Never shown. Words for 12:00, between commas.
    "noon": Phrase("noon, midday"),
    # Translators: Never shown. Words for 00:00, between commas.
    "midnight": Phrase("midnight, midnite"),
    # Translators: Never shown. Words that begin "in 30 minutes", between commas.
    "in": Phrase("in, within, after"),
    # Translators: Never shown. Words that end "30 minutes from now", between commas.
    "hence": Phrase("from now, later, time"),
    # Translators: Never shown. Words that follow the hour, as in "8 o'clock", between commas.
    "oclock": Phrase("o'clock, o clock, sharp"),
    # Translators: Never shown. Words for both "2 hours" and "2 o'clock", between commas. If none, repeat these.
    "hrs": Phrase("hs, hh"),
    # Translators: Never shown. Every form of the word as in "in 2 hours", between commas.
    "hours": Phrase("hour, hours"),
    # Translators: Never shown. Every form of the word as in "in 30 minutes", between commas.
    "minutes": Phrase("minute, minutes"),
    # Translators: Never shown. Every form of the word as in "next Friday", between commas.
    "next": Phrase("next, nxt"),
    # Translators: Never shown. Words as in "Friday next week", between commas.
    "nextweek": Phrase("next week, next wk"),
    # Translators: Never shown. Words as in "half past 8" and "half an hour", between commas.
    "half": Phrase("half, a half"),
    # Translators: Never shown. Words that make "9" mean 8:30, between commas. Repeat these if there are none.
    "half to": Phrase("half to, half before"),
    # Translators: Never shown. Single words for 30 minutes, between commas.
    "30 minutes": Phrase("halfhour, halfhr"),
    # Translators: Never shown. Words as in "one and a half hours", between commas.
    "1.5": Phrase("one and a half, one and one half"),
    # Translators: Never shown. Words as in "quarter past 8", between commas.
    "quarter": Phrase("quarter, a quarter"),
    # Translators: Never shown. Words that make "9" mean 8:45, between commas. Repeat these if there are none.
    "quarter to": Phrase("quarter till, quarter til"),
    # Translators: Never shown. Single words for 15 minutes, between commas. Repeat these if there are none.
    "quarter hours": Phrase("quarterhour, quarterhr"),
    # Translators: Never shown. Words as in "quarter past 8", between commas.
    "past": Phrase("past, after"),
    # Translators: Never shown. Words as in "quarter to 8", between commas.
    "to": Phrase("to, before"),
    # Translators: Never shown. Words as in "1 hour and 5 minutes", between commas.
    "and": Phrase("and, &"),
    # Translators: Never shown. What may follow a day of the month, as in "15th", between commas.
    "th": Phrase("st, nd, rd, th"),
    # Translators: Never shown. Words that can make "15" a day of the month, as in "on the 15", between commas.
    "dated": Phrase("the"),
    # Translators: Never shown. Other words for one, as in "in an hour", between commas.
    "1": Phrase("a, an"),
    # Translators: Never shown. Words to pass over, as in "on Friday at 20:00", between commas.
    "_": Phrase("at, @, on, the, of, every, each, this, coming, around, about"),
}
# Translators: Never shown. The numbers from 1 to 19 in order, between commas, with a slash between the forms of one.
_NUMBERS = Phrase(
    "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, "
    "seventeen, eighteen, nineteen"
)
# Translators: Never shown. The tens from 20 to 90 in order, between commas, with a slash between the forms of one.
_TENS = Phrase("twenty, thirty, forty/fourty, fifty, sixty, seventy, eighty, ninety")
# Translators: Never shown. The ways to write a number such as 45, between commas.
_COMPOUNDS = Phrase("{tens} {ones}, {tens}{ones}")
# Translators: Never shown. Regional or short names of weekdays and months, each with its usual name, between commas.
_OTHER_NAMES = Phrase("Tu=Tuesday, We=Wednesday, Su=Sunday")
# Translators: Never shown. Endings of a weekday as in "on Fridays", between commas. One may replace the last letter.
_ENDINGS = Phrase("s, 's")
_UNIVERSAL = {"h": {"h"}, "a m": {"am"}, "p m": {"pm"}, "\N{EM DASH}": {"dash"}}
UNITS = {unit: timedelta(**{f"{unit}s": 1}) for unit in ("minute", "hour", "day", "week")}
_WIDTHS: tuple[Literal["long", "short", "narrow"], ...] = ("long", "short", "narrow")
_WORD = re.compile(r"=\d+|\d+(?:[:./-]\d+)*\.?|[^\W\d]+|\S")
_DOTTED_DATE = re.compile(r"\d\d?\.(?:0?[1-9]|1[012])\.")
_MOST_WORDS, _LONGEST_PHRASE, _MOST_SENTENCES = 20, 4, 64


def sentences(typed: str, language: str) -> list[str]:
    """Return each way to write the text in symbols, with a space after every one. Empty if a word is unknown."""
    words, known = _words(typed), _vocabulary(language)
    if len(words) > _MOST_WORDS:
        return []
    meanings: list[set[str]] = []
    while words:
        size = next((n for n in range(_LONGEST_PHRASE, 1, -1) if " ".join(words[:n]) in known), 1)
        phrase, words = " ".join(words[:size]), words[size:]
        meant = known.get(phrase) or ({phrase} if re.fullmatch(r"=?[0-9][0-9:./-]*", phrase) else set())
        if meant >= {"day1", "morning"}:  # `morgen` and `mañana` mean the morning only straight after a day
            after_day = meanings and any(re.fullmatch(r"(week)?day\d", each) for each in meanings[-1])
            meant = {"morning" if after_day else "day1"}
        elif not words and phrase.endswith(".") and not _DOTTED_DATE.fullmatch(phrase):
            meant = meant | {phrase[:-1]}  # the end of a sentence, or the German way to write `15th`
        meanings.append(meant)
    if math.prod(map(len, meanings)) > _MOST_SENTENCES:
        return []
    return [" ".join(symbols) + " " for symbols in itertools.product(*map(sorted, meanings))]


def folded(text: str) -> str:
    """Lower-case a text and strip its accents, which people often leave out."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))


def _words(text: str) -> list[str]:
    text = re.sub(r"['’`]|\?[?.\s]*$", "", folded(text.replace("ª", "#")))  # folded, the Portuguese `6ª` would be 6 am
    text = re.sub(r"(?<=\d),(?=5 ?[^\W\d])", ".", text)  # a decimal comma, as in `1,5 Stunden`
    text = re.sub(r"(?<=\d)t(?=\d\d:)|(?<=:\d\d)\.|(?<!\d)\.|[,!]|-(?=[^\W\d])", " ", text)
    return _WORD.findall(re.sub(r" [-\N{EN DASH}\N{EM DASH}] ", " \N{EM DASH} ", text))


def _phrase(text: str) -> str:
    return " ".join(_words(text))


@cache
def _vocabulary(language: str) -> Vocabulary:
    """Return a language's words, and the English ones that it has no use of its own for."""
    with speaking(language):
        locale = current().locale
        guessed, exact = _collected(_variants(locale)), _collected(_names(locale), _listed())
        for other, _equals, usual in (each.partition("=") for each in _(_OTHER_NAMES).split(",")):
            exact[_phrase(other)] = exact.get(_phrase(other), set()) | exact.get(_phrase(usual), set())
    for word, meant in exact.items():
        if "hrs" in meant:
            meant -= {"hours", "oclock"}
        for named, hour, period in (("noon", "12.00 pm", "afternoon"), ("midnight", "12.00 night", "night")):
            if named in meant:  # a time when it stands alone, and a part of the day in `12 noon`
                exact[word] = meant - {named} | {hour, period}
    english = {} if language == ENGLISH else _vocabulary(ENGLISH)
    return guessed | english | exact | _UNIVERSAL


def _collected(*sources: Iterator[tuple[str, str]]) -> Vocabulary:
    known: Vocabulary = defaultdict(set)
    for name, symbol in itertools.chain(*sources):
        known[_phrase(name)].add(symbol)
    return dict(known)


def _listed() -> Iterator[tuple[str, str]]:
    for symbol, names in _LISTED.items():
        yield from ((name, symbol) for name in _(names).split(","))
    small, tens = _numbered(_NUMBERS, range(1, 20)), _numbered(_TENS, range(20, 100, 10))
    yield from ((name, str(number)) for name, number in small + tens)
    for (ten_name, ten), (name, number) in itertools.product(tens, small):
        if number < 10:
            yield from ((each, str(ten + number)) for each in _(_COMPOUNDS, tens=ten_name, ones=name).split(","))


def _numbered(names: Phrase, numbers: range) -> list[tuple[str, int]]:
    listed = zip(_(names).split(","), numbers, strict=False)
    return [(name.strip(), number) for forms, number in listed for name in forms.split("/")]


def _names(locale: Locale) -> Iterator[tuple[str, str]]:
    """Yield Babel's names, each with its symbol."""
    for context in ("format", "stand-alone"):
        for width in ("wide", "abbreviated"):
            yield from ((name, f"month{month}") for month, name in locale.months[context][width].items())
            yield from ((name, f"weekday{day}") for day, name in locale.days[context][width].items())
            yield from ((name, _period(key, locale)) for key, name in locale.day_periods[context][width].items())
    if locale.language == "en":
        yield from (("a", "am"), ("p", "pm"), ("hrs", "h24"))
    else:  # English has `Th`, which would be mistaken for the end of `15th`
        yield from ((name, f"weekday{day}") for day, name in locale.days["format"]["short"].items())
    for days in range(3):
        if name := dates.get_relative_name("day", days, locale=locale):
            yield name, f"day{days}"
    yield dates.get_relative_name("week", 1, locale=locale) or "", "nextweek"
    for (unit, length), amount in itertools.product(UNITS.items(), (1, 2, 5)):
        written = [units.format_unit(amount, f"duration-{unit}", width, locale=locale) for width in _WIDTHS]
        written.append(dates.format_timedelta(min(amount, 2) * length, threshold=1, add_direction=True, locale=locale))
        yield from ((_words(each)[-1], f"{unit}s") for each in written)


def _period(key: str, locale: Locale) -> str:
    """Return the symbol of a part of the day. Babel calls the Spanish `tarde` an evening, though it begins at noon."""
    from_noon = any(rule.get("from") == 12 * 3600 for rule in locale.day_period_rules[None].get(key, ()))
    return "afternoon" if from_noon else key.rstrip("12")


def _variants(locale: Locale) -> Iterator[tuple[str, str]]:
    """Yield months and weekdays cut short, and weekdays with an ending or joined to a part of the day."""
    for month, name in locale.months["format"]["wide"].items():
        yield from ((name[:size], f"month{month}") for size in range(3, len(name)))
    periods = locale.day_periods["format"]["wide"], locale.day_periods["stand-alone"]["wide"]
    for day, whole in locale.days["format"]["wide"].items():
        symbol, (name, *rest) = f"weekday{day}", _words(whole)
        yield from ((name[:size] + plural, symbol) for size in range(3, len(name) + 1) for plural in ("", "s"))
        yield " ".join(f"{word}s" for word in (name, *rest)), symbol
        for ending in _(_ENDINGS).split(","):
            yield from ((stem + ending.strip(), symbol) for stem in (name, name[:-1]))
        for key, part in itertools.chain(*(each.items() for each in periods)):
            if key[-1].isdigit():
                yield name + part, f"{symbol} {_period(key, locale)}"
