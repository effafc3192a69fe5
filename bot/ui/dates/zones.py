"""Finds the time zones that a typed city, country, abbreviation or offset can mean, in any of the bot's languages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale, dates
from babel.core import get_global

from bot.locales import ENGLISH, catalogues, current
from bot.locales.typed.place_names import AROUND_A_NAME, COMMON, NOT_PLACES, OTHER_NAMES, OTHER_TERRITORIES
from bot.locales.typed.words import folded

_OFFSET = re.compile(
    r"(?P<base>utc|gmt|msk|мск)?(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d)|[.,](?P<half>5))?"
)
_MOSCOW = ("msk", "мск")
_WEEK = 7 * 86_400


def find(typed: str, now: float) -> list[str]:
    """Return the IANA name of each zone that the text can mean. Of those whose clocks agree, only one is listed."""
    text = _tidied(typed)
    if offset := _OFFSET.fullmatch(text.replace(" ", "")):
        return _at_offset(offset, now)
    if "/" in text:
        return [zone for zone in [_zones().get(_key(text))] if zone]
    if named := _names().get(_key(text)):
        return _distinct(named, now)
    parts = [part.strip() for part in re.split(r"[,()&]", text) if part.strip()] or [""]
    place, *wider = (_names().get(_key(part)) or _names().get(_key(AROUND_A_NAME.sub("", part)), []) for part in parts)
    for region in wider:  # as in `Córdoba, Spain` and `Córdoba (Spain)`
        place = [zone for zone in place if any(same_clocks(zone, other, now) for other in region)]
    return _distinct(place, now)


def for_all_year(typed: str, now: float) -> list[str]:
    """As `find`, for a zone that is kept. `GMT+1` often means a place which has that offset for half the year."""
    found, week = find(typed, now), int(now // _WEEK)
    offset = _OFFSET.fullmatch(_tidied(typed).replace(" ", ""))
    if offset and len(found) == 1 and offset["base"] not in _MOSCOW:
        found += _distinct((zone for zone in COMMON if {*_offsets(found[0], week)} < {*_offsets(zone, week)}), now)
    return found


def suggestions(typed: str, now: float, most: int) -> list[str]:
    """Return the readings of a text, followed by the zones that have a name which begins so."""
    if not (wanted := _key(typed)):
        return list(COMMON[:most])
    near = [zone for name, named in _names().items() if name.startswith(wanted) for zone in named]
    near += [zone for key, zone in _zones().items() if wanted in key and zone in _current_zones()]
    return list(dict.fromkeys([*for_all_year(typed, now), *sorted(near, key=_rank)]))[:most]


def same_clocks(first: str, second: str, now: float) -> bool:
    """Return whether two zones show the same time throughout the coming year."""
    return _offsets(first, int(now // _WEEK)) == _offsets(second, int(now // _WEEK))


def shown(zone: str) -> str:
    """Return a zone's name for display, in a form that `find` accepts."""
    if offset := re.fullmatch(r"Etc/GMT([+-])(\d+)", zone):
        return f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return zone.replace("_", " ")


def city(zone: str) -> str:
    """Return the name of a zone's city in the reader's language, or else the zone's own."""
    if "/" not in zone or zone.startswith("Etc/"):
        return shown(zone)
    return dates.get_timezone_location(ZoneInfo(zone), current().locale, return_city=True)


def in_full(zone: str, now: float) -> str:
    """Word a zone as `Berlin, Germany (20:30)`, with the time that it is there now."""
    country = current().locale.territories.get(get_global("zone_territories").get(zone)) if "/" in zone else None
    place = f"{city(zone)}, {country}" if country and zone in _current_zones() else city(zone)
    return f"{place} ({datetime.fromtimestamp(now, ZoneInfo(zone)):%H:%M})"


def _tidied(typed: str) -> str:
    """Fold a text, and drop any time or offset in brackets, as of `Berlin (20:30)`."""
    text = re.sub(r"\([^()]*\d\)", "", folded(typed[:200]))
    return text.replace("\N{MINUS SIGN}", "-").strip(" \t\n.!?")


def _at_offset(offset: re.Match[str], now: float) -> list[str]:
    """Return the fixed zone for whole hours. The database has none for others, so places at that offset stand in."""
    minutes = 60 * int(offset["hours"]) + (30 if offset["half"] else int(offset["minutes"] or 0))
    minutes = (-minutes if offset["sign"] == "-" else minutes) + (180 if offset["base"] in _MOSCOW else 0)
    if minutes % 60:
        wanted, week = timedelta(minutes=minutes), int(now // _WEEK)
        places = (zone for zone in _current_zones() if wanted in (_offsets(zone, week)[at] for at in (0, 26)))
        return _distinct(sorted(places), now)
    fixed = f"Etc/GMT{-minutes // 60:+}"  # the database writes offsets with the opposite sign
    return [fixed] if fixed in _zones().values() else []


def _distinct(zones: Iterable[str], now: float) -> list[str]:
    by_clocks: dict[object, str] = {}
    for zone in sorted(zones, key=_rank):
        by_clocks.setdefault(_offsets(zone, int(now // _WEEK)), zone)
    return list(by_clocks.values())


@lru_cache(maxsize=1024)
def _offsets(zone: str, week: int) -> tuple[timedelta | None, ...]:
    """Return a zone's offset in each week of a year."""
    clock = ZoneInfo(zone)
    return tuple(datetime.fromtimestamp((week + ahead) * _WEEK, clock).utcoffset() for ahead in range(53))


def _rank(zone: str) -> tuple[bool, bool, bool]:
    """Order zones with the best known first. Equals keep their order, in which a city precedes its region."""
    return zone not in COMMON, zone not in OTHER_NAMES, zone not in _principal_zones()


@cache
def _principal_zones() -> frozenset[str]:
    return frozenset(map(_modern, get_global("windows_zone_mapping").values()))


@cache
def _zones() -> dict[str, str]:
    return {_key(name): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


@cache
def _current_zones() -> frozenset[str]:
    """Return the zones that belong to a country, without their older names."""
    return frozenset(zone for code in get_global("territory_zones") for zone in _in_territory(code))


def _in_territory(code: str) -> list[str]:
    named = get_global("territory_zones").get(code, ()) if code.isalpha() and code != "ZZ" else ()
    return sorted((zone for zone in named if _key(zone) in _zones()), key=_rank)


def _modern(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


@cache
def _names() -> dict[str, list[str]]:
    """Return the zones that each name can mean."""
    names: dict[str, list[str]] = defaultdict(list)
    for name, zone in _all_names():
        if _key(zone) in _zones() and zone not in names[_key(name)]:
            names[_key(name)].append(zone)
    for key, zone in _zones().items():  # such as `Portugal`. `EST` is there too, but as a fixed offset
        if "/" not in zone and not (key in names and zone.isupper()):
            names[key] = [_modern(zone) if _modern(zone) in _current_zones() else zone]
    names |= {"utc": ["UTC"], "gmt": ["UTC", "Europe/London"]}  # which many in Britain say all year round
    return {name: zones for name, zones in names.items() if name not in NOT_PLACES}


def _all_names() -> Iterator[tuple[str, str]]:
    for zone in _zones().values():
        if "/" in zone and not zone.startswith("Etc/"):
            yield zone.rpartition("/")[2], zone if zone in _current_zones() else _modern(zone)
    members = defaultdict(list)
    for zone, region in get_global("meta_zones").items():
        members[region].append(_modern(zone))
    for locale in (Locale.parse(code, sep="-") for code in (ENGLISH, *catalogues())):
        yield from ((each["city"], _modern(zone)) for zone, each in locale.time_zones.items() if "city" in each)
        yield from ((name, zone) for code, name in locale.territories.items() for zone in _in_territory(code))
        for region, widths in locale.meta_zones.items():  # such as `Central European Time` and `MEZ`
            zones = [zone for zone in COMMON if zone in members[region]] or sorted(members[region], key=_rank)
            yield from ((name, zone) for forms in widths.values() for name in forms.values() for zone in zones)
    yield from ((name, zone) for zone, names in OTHER_NAMES.items() for name in names.split(","))
    for code, names in OTHER_TERRITORIES.items():
        yield from ((name, zone) for name in names.split(",") for zone in _in_territory(code))


def _key(text: str) -> str:
    return re.sub(r"[\s_.']|-(?!\d)", "", folded(text))
