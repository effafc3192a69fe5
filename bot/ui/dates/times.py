"""Reads a typed start time or weekly time. Each reader returns every reading, and refuses a word that it does not know.

The reader's own language comes first. The others are tried only if it gives no reading.
"""

import contextlib
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple, TypeVar
from zoneinfo import ZoneInfo

from babel import dates

from bot.locales import ENGLISH, catalogues, current, language
from bot.locales.typed import grammar, words
from bot.locales.typed.grammar import DAY_MINUTES, Parts
from bot.model.when import Weekly, local_moment
from bot.table.refusal import Refusal
from bot.ui.dates import zones

T = TypeVar("T")

LONGEST = 100
"""The most characters that are read, which is also the most that Discord lets a suggestion have."""
_FURTHEST_SECONDS = 366 * 86_400
_TWELVE_HOUR = ("en", "es")
"""The languages in which many people write `8:30` for the evening."""
_EVENING, _SMALL_HOURS_END = 18 * 60, 4 * 60
_DATE = {"day", "month", "year", "first", "second"}
_TIMESTAMP = re.compile(r"[\s`]*<t:(\d{1,11})(?::\w)?>[\s`.]*")


class WeeklyTime(NamedTuple):
    """What was said of a weekly time. A part that was left out is None."""

    weekday: int | None
    minute: int | None
    """Minutes from the start of that day. It can be past the midnight that ends it."""

    def completed(self, usual: Weekly | None) -> Weekly | None:
        """Return the weekly time with any missing part taken from `usual`, or None if that is needed and missing."""
        weekday, minute = (usual[at] if usual and part is None else part for at, part in enumerate(self))
        if weekday is None or minute is None:
            return None
        return Weekly((weekday + minute // DAY_MINUTES) % 7, minute % DAY_MINUTES)


def starts(typed: str, zone: ZoneInfo, now: float) -> list[float | date]:
    """Return each moment after `now` that the text can mean, or raise Refusal.

    A date without a time is listed last, and only beside a moment: `15.10` is both.
    """
    found: set[float | date] = set()
    if stamp := _TIMESTAMP.fullmatch(typed):
        found = {float(stamp[1])}
    for text, named in _with_zones(typed, zone, now):
        found = found or {each for one in named for each in _read(text, _start_reader(one, now))}
    moments = sorted(each for each in found if isinstance(each, float))
    days = sorted(each for each in found if isinstance(each, date))
    if coming := [each for each in moments if now < each <= now + _FURTHEST_SECONDS]:
        return [*coming, *(day for day in days if day != date.min)]
    if days:
        raise Refusal("That day needs a time as well, as in `Fri 8pm`.")
    if moments and moments[-1] > now:
        raise Refusal("That is more than a year away. Pick an earlier time.")
    if moments:
        raise Refusal("That time has passed. Try a later one, or one like `tomorrow 8pm`.")
    raise Refusal("I can't read that time. Try `20:00`, `8pm`, `Fri 8pm` or `in 30 minutes`.")


def weekly(day: str, clock: str, zone: ZoneInfo, now: float) -> list[WeeklyTime]:
    """Return each reading of a weekday and a time, or raise Refusal. Either text can be empty, or hold both."""
    for text, named in _with_zones(f"{day} {clock}", zone, now):
        if found := {each for each in _read(text, _weekly_times) if each.weekday is not None or not day.strip()}:
            if not any(zones.same_clocks(each.key, zone.key, now) for each in named):
                raise Refusal("A weekly time is in the server's own time zone, which `/settings` changes.")
            return sorted(found, key=lambda each: (each.weekday or 0, each.minute or 0))
    if day.strip() and all(each.weekday is None for each in _read(day, _weekly_times)):
        raise Refusal("I can't read that day. Try one like `Friday` or `Fri`.")
    raise Refusal("I can't read that time. Try one like `20:00` or `8pm`.")


def start_in_full(start: float | date, zone: ZoneInfo, now: float) -> str:
    """Word a reading as `Friday 15 January, 20:30, Berlin`, with the year if it is over half a year away."""
    local = start if isinstance(start, date) else datetime.fromtimestamp(start, zone)
    far = local.toordinal() - datetime.fromtimestamp(now, zone).toordinal() > 183
    day = dates.format_skeleton("MMMMd", datetime(local.year, local.month, local.day), locale=current().locale)
    named = f"{weekday_name(local.weekday())} {day}" + (f" {local.year}" if far else "")
    if not isinstance(local, datetime):
        return named
    repeated = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return f"{named}, {local:%H:%M}, {zones.city(zone.key)}" + (f" (UTC{local:%z})" if repeated else "")


def weekly_in_full(reading: WeeklyTime, zone: ZoneInfo) -> str:
    """Word a reading as `Friday, 20:30, Berlin`, without the parts that it lacks."""
    later, minute = divmod(reading.minute or 0, DAY_MINUTES)
    day = [] if reading.weekday is None else [weekday_name((reading.weekday + later) % 7)]
    clock = [] if reading.minute is None else [f"{time(*divmod(minute, 60)):%H:%M}", zones.city(zone.key)]
    return ", ".join(day + clock)


def weekday_name(weekday: int) -> str:
    return str(dates.get_day_names("wide", locale=current().locale)[weekday])


def _with_zones(typed: str, zone: ZoneInfo, now: float) -> Iterator[tuple[str, list[ZoneInfo]]]:
    """Yield the whole text with the server's zone, and then each split of it that ends in a zone, as `8pm EST` does."""
    if len(typed) > LONGEST:
        return
    yield typed, [zone]
    for gap in re.finditer(r"\s+", typed.strip()):
        text, place = typed.strip()[: gap.start()], typed.strip()[gap.end() :]
        if place == zones.city(zone.key):
            yield text, [zone]
        elif not place.startswith(("+", "-")) and (named := zones.find(place, now)):  # `8 -10` is no offset
            yield text, [ZoneInfo(name) for name in named]


def _read(typed: str, reader: Callable[[str, str], Iterable[T]]) -> set[T]:
    """Pool what `reader` makes of each sentence of symbols and the code of its language."""
    codes = [ENGLISH, *catalogues()]
    for tried in ([code for code in codes if language(code).locale == current().locale], codes):
        said = [(each, language(code).locale.language) for code in tried for each in words.sentences(typed, code)]
        if found := {reading for sentence, tongue in said for reading in reader(sentence, tongue)}:
            return found
    return set()


def _weekly_times(sentence: str, tongue: str) -> Iterator[WeeklyTime]:
    for parts in grammar.parses(sentence):
        weekday = int(parts["weekday"]) if "weekday" in parts else None
        if parts.keys() & {*_DATE, "days_ahead", "unit"}:
            continue
        if grammar.has_clock(parts):
            yield from (WeeklyTime(weekday, minute) for minute in grammar.minutes(parts, tongue in _TWELVE_HOUR))
        elif weekday is not None and not grammar.has_period(parts):
            yield WeeklyTime(weekday, None)


def _start_reader(zone: ZoneInfo, now: float) -> Callable[[str, str], Iterator[float | date]]:
    """Return a reader of moments, past ones included. For a day with no time it yields the date, or else `date.min`."""
    local = datetime.fromtimestamp(now, zone)
    today, minute_now = local.date(), 60 * local.hour + local.minute
    todays = {today: minute_now}
    if minute_now < _SMALL_HOURS_END:  # to someone who has not gone to bed, it is still yesterday
        todays[today - timedelta(1)] = minute_now + DAY_MINUTES

    def read(sentence: str, tongue: str) -> Iterator[float | date]:
        if length := grammar.length(sentence):
            yield float(now + length.total_seconds())
        for parts in grammar.parses(sentence):
            if not grammar.has_clock(parts):
                for choices in _days(parts, today, month_first=tongue == "en"):
                    yield choices[0] if parts.keys() & _DATE and not grammar.has_period(parts) else date.min
                continue
            for day, minute in todays.items():
                for choices in _days(parts, day, month_first=tongue == "en"):
                    yield from moments(parts, tongue, choices, minute if choices[0] == day and not length else None)

    def moments(parts: Parts, tongue: str, days: list[date], since: int | None) -> Iterator[float]:
        """Yield each reading of the time on the first day that has it left. `since` is the time now, for today."""
        minutes = grammar.minutes(parts, tongue in _TWELVE_HOUR, since)
        if len(days) > 1 and "weekday" not in parts:  # with no day named, tomorrow has the small hours
            minutes = [each % DAY_MINUTES for each in minutes]
        elif len(days) > 1 and since is not None and since >= _EVENING:  # `Friday 1am`, late on a Friday
            minutes += [each + DAY_MINUTES for each in minutes if each < _SMALL_HOURS_END]
        for minute, fold in itertools.product(minutes, (0, 1)):
            found = [local_moment(day, minute, zone, fold) for day in days]
            yield next((each for each in found if each > now), found[0])

    return read


def _days(parts: Parts, today: date, month_first: bool) -> list[list[date]]:
    """Return each reading of the day that the parts name, as dates of which the first with time left is meant."""
    weekday = int(parts["weekday"]) if "weekday" in parts else None
    ahead = int(parts["days_ahead"]) if "days_ahead" in parts else None
    if "unit" in parts:
        if ahead is not None:
            return []
        ahead = int(parts.get("amount", 1)) * words.UNITS[parts["unit"]].days
    if parts.keys() & _DATE or ahead is not None:
        named = _dates(parts, today, month_first) if parts.keys() & _DATE else [today + timedelta(ahead or 0)]
        agreed = [day for day in named if weekday in (None, day.weekday()) and ahead in (None, (day - today).days)]
        return [[day] for day in agreed if weekday is not None or "next" not in parts]
    if weekday is None:
        return [[today, today + timedelta(1)]] if parts and "next" not in parts else []
    coming = today + timedelta((weekday - today.weekday()) % 7)
    if "next" not in parts:
        return [[coming, coming + timedelta(7)]]
    # A week begins on Monday to some and on Sunday to others, and `next Friday` can also be this week's.
    meant = {today + timedelta(7 + (weekday - first) % 7 - (today.weekday() - first) % 7) for first in (0, 6)}
    return [[day] for day in (meant if parts["next"] == "nextweek" or coming == today else meant | {coming})]


def _dates(parts: Parts, today: date, month_first: bool) -> list[date]:
    """Return the dates that the parts can mean. Without a year or a month, that is the next such date."""
    if ("first" in parts) == ("day" in parts) or ("year" in parts and not parts.keys() & {"month", "first"}):
        return []
    day, month = int(parts.get("day") or parts["first"]), parts.get("month") or parts.get("second")
    readings = [(day, [int(month)] if month else list(range(1, 13)))]
    if month and month_first and "first" in parts:
        readings.append((int(month), [day]))
    years = [int(parts["year"].rjust(3, "0").rjust(4, "2"))] if "year" in parts else [today.year, today.year + 1]
    found = []
    for day, months in readings:
        real = []
        for year, number in ((year, number) for year in years for number in months if 2000 <= year < 3000):
            with contextlib.suppress(ValueError):
                real.append(date(year, number, day))
        found += [each for each in real if each >= today or "year" in parts][:1]
    return found
