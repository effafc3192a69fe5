from datetime import date, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.locales import ENGLISH, speaking
from bot.table.refusal import Refusal
from bot.ui.dates import times
from tests.support.languages import LANGUAGES

BERLIN = ZoneInfo("Europe/Berlin")
NOW = datetime(2027, 1, 12, 7, tzinfo=BERLIN).timestamp()
EVERY_LANGUAGE = pytest.mark.parametrize("code", [ENGLISH, *LANGUAGES])


def rows(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            code = line.strip("[]")
        elif line and not line.startswith("#"):
            spellings, _equals, meant = line.rpartition("=")
            yield code, [each.strip() for each in spellings.split(";")], meant.strip()


TABLE = list(rows(Path(__file__).with_name("spellings.txt")))


def in_berlin(day_and_time):
    return datetime.fromisoformat(f"2027-{day_and_time}").replace(tzinfo=BERLIN).timestamp()


def readings(typed, now=NOW):
    try:
        found = times.starts(typed, BERLIN, now)
    except Refusal:
        return ""
    written = (
        f"{each:%m-%d}" if isinstance(each, date) else f"{datetime.fromtimestamp(each, BERLIN):%m-%d %H:%M}"
        for each in found
    )
    return ", ".join(each.removeprefix("01-") for each in written)


@pytest.mark.parametrize(("code", "spellings", "meant"), TABLE)
def test_a_start_has_the_readings_in_the_table(code, spellings, meant):
    with speaking(code):
        assert {typed: readings(typed) for typed in spellings if readings(typed) != meant} == {}


@pytest.mark.parametrize("space", ["\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"], ids=ascii)
def test_a_phones_capital_and_spaces_change_no_reading(space):
    for code, spellings, meant in TABLE:
        with speaking(code):
            for typed in (each[:1].upper() + each[1:].replace(" ", space) + space for each in spellings):
                assert readings(typed) == meant, typed


def test_a_phones_full_stop_loses_no_reading():
    """It can add one, since `20.` is also the 20th."""
    for code, spellings, meant in TABLE:
        with speaking(code):
            for typed in (f"{each}. " for each in spellings if meant and each != "15.01"):
                assert set(readings(typed).split(", ")) >= set(meant.split(", ")), typed


@pytest.mark.parametrize("typed", ["next Friday 8pm", "Friday next week 8pm"])
def test_on_a_sunday_next_week_is_asked_about(typed):
    assert readings(typed, NOW + 5 * 86_400) == "22 20:00, 29 20:00"


@pytest.mark.parametrize(
    ("code", "typed_at", "typed", "meant"),
    [
        ("en-US", "01-12 23:50", "12:30", "13 00:30, 13 12:30"),
        ("en-US", "01-13 00:10", "12:30", "13 00:30, 13 12:30"),
        ("de", "01-12 20:00", "um 8:30", "12 20:30, 13 08:30"),
        ("de", "01-12 20:00", "um 08:30", "13 08:30"),
        ("de", "01-12 20:00", "morgen 8:30", "13 08:30"),
        ("de", "01-12 23:00", "um 8:30", "13 08:30"),
        ("pt-BR", "01-12 20:00", "às 9h", "12 21:00, 13 09:00"),
        ("ru", "01-12 20:00", "сегодня в 9:30", "12 21:30"),
    ],
)
def test_a_written_time_is_also_read_in_the_half_of_the_day_that_comes_sooner(code, typed_at, typed, meant):
    with speaking(code):
        assert readings(typed, in_berlin(typed_at)) == meant


@pytest.mark.parametrize(
    ("typed_at", "typed", "meant"),
    [
        ("01-12 23:50", "Tuesday 1am", "13 01:00, 19 01:00"),
        ("01-12 23:50", "Jan 12 1am", ""),
        ("01-13 00:20", "tomorrow 8pm", "13 20:00, 14 20:00"),
        ("01-13 00:20", "Tuesday night 1am", "13 01:00, 19 01:00, 20 01:00"),
        ("01-13 00:20", "Wednesday 1am", "13 01:00"),
        ("01-13 00:20", "today 8pm", "13 20:00"),
        ("01-13 04:00", "tomorrow 8pm", "14 20:00"),
    ],
)
def test_the_small_hours_can_belong_to_the_day_before(typed_at, typed, meant):
    assert readings(typed, in_berlin(typed_at)) == meant


@pytest.mark.parametrize(
    ("eve", "meant"),
    [
        ("10-30 21:00", ["02:30, Berlin (UTC+0200)", "02:30, Berlin (UTC+0100)"]),
        ("03-27 21:00", ["01:30, Berlin", "03:30, Berlin"]),
    ],
    ids=["repeated", "skipped"],
)
def test_a_time_at_which_the_clocks_change_has_two_readings_that_can_be_told_apart(eve, meant):
    now = in_berlin(eve)
    worded = [times.start_in_full(each, BERLIN, now) for each in times.starts("2:30am", BERLIN, now)]
    assert [each.partition(", ")[2] for each in worded] == meant


def test_a_time_that_has_just_come_is_tomorrows():
    assert readings("7am") == "13 07:00"


def test_a_day_across_a_change_of_the_clocks_keeps_its_local_time():
    assert readings("tomorrow 8pm", datetime(2027, 3, 27, 12, tzinfo=BERLIN).timestamp()) == "03-28 20:00"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Friday", "needs a time"),
        ("15.01.", "needs a time"),
        ("today 6am", "has passed"),
        ("2030-01-15 20:00", "more than a year"),
        ("9" * 5000, "can't read"),
    ],
    ids=lambda each: each[:20],
)
def test_a_refusal_names_its_cause(typed, reason):
    with pytest.raises(Refusal, match=reason):
        times.starts(typed, BERLIN, NOW)


@EVERY_LANGUAGE
def test_a_start_in_full_is_read_as_itself(code):
    """Discord sends a suggestion's label in place of its value once the command has been edited."""
    with speaking(code):
        for moment in range(int(NOW) + 6 * 3600, int(NOW) + 360 * 86_400, 11 * 86_400 + 5 * 3600):
            assert moment in times.starts(times.start_in_full(moment, BERLIN, NOW), BERLIN, NOW)


@pytest.mark.parametrize(
    ("code", "day", "clock", "meant"),
    [
        ("en-US", "FRIDAYS", "8pm", [(4, 1200)]),
        ("en-US", "", "every Friday at 20:00", [(4, 1200)]),
        ("en-US", "Friday night", "8", [(4, 1200)]),
        ("en-US", "Friday", "Friday, 20:00, Berlin", [(4, 1200)]),
        ("en-US", "fri.", "", [(4, None)]),
        ("en-US", "", "8", [(None, 480), (None, 1200)]),
        ("en-US", "Sun", "midnight", [(6, 0), (6, 1440)]),
        ("de", "freitags", "20 Uhr MEZ", [(4, 1200)]),
        ("de", "Freitagabend", "8:30", [(4, 1230)]),
        ("de", "Sonnabends", "19.30.", [(5, 1170)]),
        ("es-ES", "los sábados", "8 de la tarde", [(5, 1200)]),
        ("es-ES", "mar", "20", [(1, 1200)]),
        ("pt-BR", "sextas-feiras", "9h", [(4, 540)]),
        ("ru", "по пятницам", "в 8 вечера", [(4, 1200)]),
    ],
)
def test_the_readings_of_a_weekly_time(code, day, clock, meant):
    with speaking(code):
        assert times.weekly(day, clock, BERLIN, NOW) == meant


@pytest.mark.parametrize(
    ("day", "clock", "reason"),
    [
        ("Someday", "20:00", "that day"),
        ("fri sat", "20:00", "that day"),
        ("Jan 15", "20:00", "that day"),
        ("15", "", "that day"),
        ("5", "20", "that day"),
        ("Fri", "in 2 hours", "that time"),
        ("Fri", "8pm EST", "server's own time zone"),
    ],
)
def test_a_weekly_time_that_cannot_be_used_names_the_cause(day, clock, reason):
    with pytest.raises(Refusal, match=reason):
        times.weekly(day, clock, BERLIN, NOW)


@EVERY_LANGUAGE
def test_a_suggested_weekday_is_read_as_itself(code):
    with speaking(code):
        for weekday, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
            assert times.weekly(name, "=1230", BERLIN, NOW) == [(weekday, 1230)]


PIECES = "0 1 8 12 24 31 99 2027 9999 0000 . : / - = h pm in next fri jan half to and days weeks tonight UTC + ² ٣"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*PIECES.split(), *" " * 12]), max_size=10).map("".join))
def test_any_text_is_refused_or_gives_moments_to_come(typed):
    try:
        first = times.starts(typed, BERLIN, NOW)[0]
    except Refusal:
        return
    assert NOW < first < NOW + 367 * 86_400
