"""Finds every way to read a sentence of symbols from `words` as a day and a time, or as a length of time."""

import re
from collections.abc import Iterator
from datetime import timedelta

from bot.locales.typed.words import UNITS

Parts = dict[str, str]
"""What a sentence says, by the names of the groups in `_PARTS`."""

DAY_MINUTES = 24 * 60
_HOURS_OF = {
    "am": range(12),
    "pm": range(12, 24),
    "morning": range(13),
    "afternoon": range(10, 23),
    "evening": range(16, 28),
    "night": range(17, 31),
}
"""The hours that each part of the day can mean. Those from 24 are after the midnight that ends the day."""
_OFFSETS = {"5": 5, "10": 10, "quarter": 15, "20": 20, "25": 25, "half": 30}

_HOUR, _DAY, _MONTH = r"(?P<hour>\d\d?)", r"(?P<day>\d\d?)", r"month(?P<month>\d+) "
_MARK, _HALF_DAY = r"(?:(?P<mark>h|h24|hrs|oclock) )", r"(?:(?P<half_day>am|pm) )?"
_DASH_IN_A_TIME = r"-(?=00|30|45)|(?<=1[5-9]|2\d)-(?=15)"
"""The dash of the Russian `19-30`, where it cannot be that of a span such as `10-15`."""
_PARTS = [
    re.compile(pattern)
    for pattern in (
        r"(?:_|dash) (?!$)",
        r"(?P<morning>morning) |(?P<afternoon>afternoon) |(?P<evening>evening) |(?P<night>night) ",
        r"day(?P<days_ahead>\d) ",
        r"in (?:_ )*(?:(?P<amount>\d\d?) )?(?P<unit>day|week)s ",
        r"weekday(?P<weekday>\d) ",
        r"(?P<next>next|nextweek) ",
        rf"(?P<year>\d{{4}})[-/.](?P<month>\d\d?)[-/.]{_DAY} ",
        r"(?P<first>\d\d?)[./](?P<second>\d\d?)(?:[./](?P<year>\d{4}|\d\d)|\.)? ",
        r"(?P<first>\d\d?)-(?P<second>\d\d?)-(?P<year>\d{4}) ",
        rf"{_DAY}\.? (?:th )?(?:_ )?{_MONTH}",
        rf"{_MONTH}(?:_ (?=\d+ th))?{_DAY} (?:th )?",
        rf"{_DAY}(?:\.| th) ",
        rf"dated {_DAY} ",
        rf"(?:(?<=weekday\d )|days ){_DAY} (?=(?:_ )*\d)",
        r"(?P<year>20\d\d) ",
        r"=(?P<picked>\d{1,4}) ",
        rf"{_HOUR} (?!(?:_ )?month){_MARK}?{_HALF_DAY}",
        rf"{_HOUR}(?:[:.]?|{_DASH_IN_A_TIME})(?P<minute>\d\d)(?::00)? {_MARK}?{_HALF_DAY}",
        rf"(?!(?:1[3-9]|2\d) \d\d pm){_HOUR} (?P<minute>\d\d) {_MARK}?{_HALF_DAY}",  # `15 10pm` begins with a date
        rf"{_HOUR} (?=h|oclock|and){_MARK}?(?:and )?(?P<minute>\d\d) (?:minutes )?{_HALF_DAY}",
        rf"{_HOUR} {_MARK}?(?P<side>and|to) (?P<offset>half|quarter) {_HALF_DAY}",
        r"(?P<hour>12)\.00 (?:(?P<half_day>pm)|(?P<night>night)) and (?P<offset>half|quarter) ",
        rf"(?P<offset>5|10|20|25) (?:minutes )?past {_HOUR} {_MARK}?{_HALF_DAY}",
        rf"(?P<offset>half|quarter) (?:(?P<side>past|to) (?:_ )*|(?<=half )){_HOUR} {_MARK}?{_HALF_DAY}",
    )
]
_AMOUNT = r"\d{1,4}(?:\.(?:5|25|75))?"
_HOURS = r"(?:hours|hrs|h)"
_SPOKEN_LENGTHS = [
    (rf"^in (?:_ )*(?={_HOURS} |minutes|days|weeks)|^in (?:_ )+", lambda found: "in "),
    (rf"^(in )?(?={_HOURS} and)|^(in )(?={_HOURS} |minutes|days|weeks)", lambda found: f"{found[0]}1 "),
    (rf"(\d+) (?:and (?:1 )?half {_HOURS}|({_HOURS}) and (?:1 )?half) ", lambda found: f"{found[1]}.5 hours "),
    (rf"(?:1 )?half (?:1 )?{_HOURS} ", lambda found: "30 minutes "),
    (rf"(?:1 )?quarter (?:_ )?(?:1 )?{_HOURS} ", lambda found: "15 minutes "),
    (r"^in (\d\d?):(\d\d) (?:hours |hrs |h )?$", lambda found: f"in {found[1]} hours {found[2]} minutes "),
    (rf"({_HOURS} \d\d) $", lambda found: f"{found[1]} minutes "),
]
"""Rewritings, in order, that turn `half an hour` and the like into amounts with units."""
_TERM = re.compile(rf"({_AMOUNT}) ({_HOURS}|minutes|days|weeks) (?:and (?!$))?")


def parses(sentence: str, start: int = 0, so_far: Parts | None = None) -> Iterator[Parts]:
    """Yield each way to split the whole sentence into parts that say nothing twice, except for the same weekday."""
    so_far = so_far or {}
    if start == len(sentence):
        yield so_far
    for pattern in _PARTS:
        if found := pattern.match(sentence, start):
            said = {name: text for name, text in found.groupdict().items() if text}
            if said.keys().isdisjoint(so_far) or ("weekday" in said and said.items() <= so_far.items()):
                yield from parses(sentence, found.end(), so_far | said)


def length(sentence: str) -> timedelta | None:
    """Read a sentence as a length of time, if it can be one."""
    for pattern, rewrite in _SPOKEN_LENGTHS:
        sentence = re.sub(pattern, rewrite, sentence)
    bare = sentence.removeprefix("in ").removesuffix("hence ")
    if _TERM.sub("", bare):
        return None
    total = timedelta()
    for amount, unit in _TERM.findall(bare):
        if unit in ("h", "hrs") and bare == sentence and 12 < float(amount) < 24:  # `20h` is a time of day
            return None
        if unit[0] == "h" and len(amount) == 4 and amount.isdecimal():  # and so is `2000hrs`
            return None
        total += float(amount) * UNITS["hour" if unit[0] == "h" else unit[:-1]]
    return total or None


def has_clock(parts: Parts) -> bool:
    return "hour" in parts or "picked" in parts


def has_period(parts: Parts) -> bool:
    return bool(parts.keys() & _HOURS_OF.keys())


def minutes(parts: Parts, twelve_hour: bool, minute_now: int | None = None) -> list[int]:
    """Return each time that the parts can mean, in minutes from the start of the day that they name.

    With `twelve_hour`, a written `8:30` can be in either half of the day, as a spoken `8` always can. So can any
    time of today whose other half comes sooner after `minute_now`.
    """
    if "picked" in parts:
        return [int(parts["picked"])] if int(parts["picked"]) < 2 * DAY_MINUTES and "hour" not in parts else []
    hour, minute = int(parts["hour"]), int(parts.get("minute", 0))
    if offset := _OFFSETS.get(parts.get("offset", "")):
        hour, minute = (hour - 1 or 12, 60 - offset) if parts.get("side") == "to" else (hour, offset)
    if minute > 59 or not 0 <= 60 * hour + minute <= DAY_MINUTES:
        return []
    if parts.get("mark") == "h24" and "minute" not in parts and hour <= 12:  # the English `3 hrs` is only a length
        return []
    periods = [period for period in _HOURS_OF if period in parts or period == parts.get("half_day")]
    if parts.get("side") == "to" and parts["hour"] == "12":  # `quarter to 12 pm` is noon to some, and night to others
        periods = [period for period in periods if period not in ("am", "pm")]
    written = parts.get("mark") == "h" or ("minute" in parts and (hour == 12 or not twelve_hour))
    other_half_sooner = minute_now is not None and (60 * hour + minute - minute_now) % DAY_MINUTES > DAY_MINUTES / 2
    written = parts["hour"][0] == "0" or (written and not other_half_sooner)
    hours = [hour % 12, hour % 12 + 12] if 1 <= hour <= 12 and (periods or not written) else [hour]
    for period in periods:
        hours = [each for each in hours if each in _HOURS_OF[period] or each + 24 in _HOURS_OF[period]]
    if {"evening", "night"} & {*periods}:  # `Friday night at 1` is early on Friday to some, and on Saturday to others
        hours += [each + 24 for each in hours if each < 12]
    elif 0 in hours and not minute:  # and `Friday 0:00` is at either end of the day, like midnight
        hours.append(24)
    return [60 * each + minute for each in hours]
