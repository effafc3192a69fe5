"""Command options that take a time or a time zone, each with suggestions that show every reading in full.

A command gets a start time like this. If what was sent has several readings, the player is asked which they mean.

    @app_commands.command(description=...)
    @time_options.at_option
    @answered
    async def start(self, reply: Reply, at: str | None = None) -> None:
        starts_at = time_options.start_time(at, self.zone(reply.guild_id))

Call it before anything is changed, and show the moment that it returns.
"""

import contextlib
from collections.abc import Callable, Coroutine
from datetime import date
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from bot.client import Dicehall, now
from bot.delivery.questions import Reading, Unclear
from bot.locales import Phrase, _, speaking
from bot.locales.typed import words
from bot.table.refusal import Refusal
from bot.ui.dates import times, zones
from bot.ui.dates.times import WeeklyTime
from bot.ui.names import escaped

T = TypeVar("T")
Interaction = discord.Interaction[Dicehall]
Suggestions = dict[str, str]
"""The value of each suggestion, by its label."""

_MOST_SUGGESTIONS = 25
_EVENINGS = ("20:00", "19:00", "21:00")
_ENGLISH_DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def at_option(command: T) -> T:
    """Describe a command's `at` option, and give it suggestions."""
    described = app_commands.describe(at=Phrase("When it starts by itself, such as 20:00, Fri 8pm or in 30 minutes"))
    return described(app_commands.autocomplete(at=_suggesting(_starts))(command))


def weekly_options(command: T) -> T:
    """Describe a command's `day` and `time` options, and give them suggestions."""
    described = app_commands.describe(
        day=Phrase("The day of the week, such as Friday or Fri"),
        time=Phrase("In the server's time zone, such as 20:00 or 8pm"),
    )
    return described(app_commands.autocomplete(day=_suggesting(_days), time=_suggesting(_times))(command))


def timezone_option(command: T) -> T:
    """Describe a command's `timezone` option, and give it suggestions."""
    described = app_commands.describe(timezone=Phrase("This server's time zone: a city, or an offset from UTC"))
    return described(app_commands.autocomplete(timezone=_suggesting(_zones))(command))


def start_time(at: str | None, zone: ZoneInfo) -> float | None:
    """Return the moment that `at` means, or None if it was left out."""
    if not at:
        return None
    first, *others = readings = times.starts(at, zone, now())
    if others or isinstance(first, date):
        worded = [Reading(times.start_in_full(each, zone, now()), {"at": _start_value(each)}) for each in readings]
        raise Unclear(at, worded)
    return first


def weekly_time(day: str | None, time: str | None, zone: ZoneInfo, usual_day: int | None) -> WeeklyTime:
    """Return what `day` and `time` say. A question names `usual_day` where they name none."""
    if not (day or time):
        return WeeklyTime(None, None)
    first, *others = readings = times.weekly(day or "", time or "", zone, now())
    if others:
        worded = [Reading(_weekly_label(each, zone, usual_day), _weekly_values(each)) for each in readings]
        raise Unclear(" ".join(filter(None, [day, time])), worded)
    return first


def time_zone(typed: str) -> str:
    """Return the IANA name of the zone that `timezone` means."""
    found = zones.for_all_year(typed, now())
    if len(found) > 1:
        raise Unclear(typed, [Reading(zones.in_full(zone, now()), {"timezone": zone}) for zone in found])
    if not found:
        raise Refusal(
            "I don't know the time zone “{typed}”, so nothing was changed. Pick one from the list as you type, or give "
            "a city such as `Berlin` or an offset such as `UTC-5`.",
            typed=escaped(typed),
        )
    return found[0]


def _suggesting(
    suggest: Callable[[str, ZoneInfo, app_commands.Namespace], Suggestions],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """Make an autocomplete callback. Text that cannot be read gets the reason as its one suggestion."""

    async def callback(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        zone = ZoneInfo(interaction.client.hall.settings(interaction.guild_id or 0).time_zone)
        with speaking(str(interaction.locale), to_one=True):
            try:
                suggestions = suggest(typed.strip(), zone, interaction.namespace)
            except Refusal as refusal:
                suggestions = {_(refusal.reason).replace("`", ""): typed.strip() or "?"}
        listed = list(suggestions.items())[:_MOST_SUGGESTIONS]
        return [app_commands.Choice(name=name[: times.LONGEST], value=value[: times.LONGEST]) for name, value in listed]

    return callback


def _starts(typed: str, zone: ZoneInfo, _filled: app_commands.Namespace) -> Suggestions:
    """Suggest each reading, or some evening times for a day that has none yet."""
    readings: list[float | date] = []
    try:
        for text in [typed] if typed else ["in 15 minutes", "in 1 hour", _EVENINGS[0]]:
            readings += times.starts(text, zone, now())
    except Refusal:
        for clock in _EVENINGS:
            with contextlib.suppress(Refusal):
                readings += times.starts(f"{typed} {clock}", zone, now())
        if not readings:
            raise
    return {times.start_in_full(each, zone, now()): _start_value(each) for each in readings}


def _days(typed: str, zone: ZoneInfo, _filled: app_commands.Namespace) -> Suggestions:
    names = {times.weekday_name(day): value for day, value in enumerate(_ENGLISH_DAYS)}
    if begun := {name: value for name, value in names.items() if words.folded(name).startswith(words.folded(typed))}:
        return begun
    return {times.weekly_in_full(each, zone): _weekly_text(each) for each in times.weekly(typed, "", zone, now())}


def _times(typed: str, zone: ZoneInfo, filled: app_commands.Namespace) -> Suggestions:
    """Suggest each reading. A value leaves out the weekday if `day` is there to give it."""
    day = filled.day or ""
    readings = [each for text in ([typed] if typed else _EVENINGS) for each in times.weekly(day, text, zone, now())]
    return {
        times.weekly_in_full(each, zone): _weekly_text(each._replace(weekday=None) if day else each) or typed
        for each in readings
    }


def _zones(typed: str, _zone: ZoneInfo, _filled: app_commands.Namespace) -> Suggestions:
    return {zones.in_full(zone, now()): zone for zone in zones.suggestions(typed, now(), _MOST_SUGGESTIONS)}


def _start_value(start: float | date) -> str:
    return str(start) if isinstance(start, date) else f"<t:{int(start)}>"


def _weekly_label(reading: WeeklyTime, zone: ZoneInfo, usual_day: int | None) -> str:
    return times.weekly_in_full(reading._replace(weekday=usual_day) if reading.weekday is None else reading, zone)


def _weekly_values(reading: WeeklyTime) -> dict[str, str | None]:
    return {
        "day": None if reading.weekday is None else _ENGLISH_DAYS[reading.weekday],
        "time": None if reading.minute is None else f"={reading.minute}",
    }


def _weekly_text(reading: WeeklyTime) -> str:
    return " ".join(filter(None, _weekly_values(reading).values()))
