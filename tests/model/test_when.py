from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.model import when

LONDON, NEW_YORK = ZoneInfo("Europe/London"), ZoneInfo("America/New_York")


def at(text, zone=LONDON):
    return datetime.fromisoformat(text).replace(tzinfo=zone).timestamp()


@pytest.mark.parametrize(
    ("minute", "spellings"),
    [
        (1200, ["20:00", "8pm", "8 PM", "8:00pm", "8 p.m.", "20.00", "2000", "20h", "20", " at 8p ", "20:00pm"]),
        (510, ["8:30", "08:30", "8.30am", "830", "8h30"]),
        (0, ["12am", "0:00", "midnight"]),
        (720, ["12pm", "noon", "12:00"]),
    ],
)
def test_the_usual_spellings_of_a_time(minute, spellings):
    assert {when.time_of_day(text) for text in spellings} == {minute}


@pytest.mark.parametrize("text", ["", "8", "24:00", "20:60", "13am", "0pm", "eight", "8pm 9pm", "-1:00", "9" * 5000])
def test_a_time_that_cannot_be_read_gets_an_example(text):
    with pytest.raises(when.UnreadableTime, match="`8pm`"):
        when.time_of_day(text)


def test_an_hour_alone_is_read_only_where_it_cannot_be_either_half_of_the_day():
    assert [when.time_of_day(text) for text in ("0", "13", "23:59", "12h")] == [0, 780, 1439, 720]
    for text in ("1", "12"):
        with pytest.raises(when.UnreadableTime):
            when.time_of_day(text)


def test_the_usual_spellings_of_a_day():
    assert {when.weekday(text) for text in ("Fri", "friday", "FRIDAYS", "every Friday", "fri.")} == {4}
    assert [when.weekday(text) for text in ("mon", "tues", "weds", "thurs", "sat", "sun")] == [0, 1, 2, 3, 5, 6]
    for text in ("", "s", "someday", "fri sat"):
        with pytest.raises(when.UnreadableTime, match="`Friday`"):
            when.weekday(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("8pm", "2026-03-27 20:00"),
        ("20h", "2026-03-27 20:00"),
        ("tonight at midnight", "2026-03-28 00:00"),
        ("9am", "2026-03-28 09:00"),
        ("12:00", "2026-03-28 12:00"),
        ("tomorrow 8pm", "2026-03-28 20:00"),
        ("Fri 20:00", "2026-03-27 20:00"),
        ("Friday, 9am", "2026-04-03 09:00"),
        ("8 pm on Sunday", "2026-03-29 20:00"),
        ("in 30 minutes", "2026-03-27 12:30"),
        ("90m", "2026-03-27 13:30"),
        ("2 hours", "2026-03-27 14:00"),
        ("in 2h", "2026-03-27 14:00"),
        ("1 hour 15 min", "2026-03-27 13:15"),
    ],
)
def test_a_start_time(text, expected):
    assert when.next_time(text, LONDON, at("2026-03-27 12:00")) == at(expected)


@pytest.mark.parametrize("text", ["", "in", "Friday", "in 0 minutes", "fri sat 8pm", "today 9am", "soon"])
def test_a_start_time_that_cannot_be_read_gets_an_example(text):
    with pytest.raises(when.UnreadableTime, match="8pm`"):
        when.next_time(text, LONDON, at("2026-03-27 12:00"))


def test_a_weekly_time_follows_the_clocks_when_they_change():
    spring, autumn = at("2026-03-27 20:00"), at("2026-10-23 20:00")
    assert when.Weekly(4, 1200).next_after(spring, LONDON) - spring == (7 * 24 - 1) * 3600
    assert when.Weekly(4, 1200).next_after(autumn, LONDON) - autumn == (7 * 24 + 1) * 3600


def test_a_time_that_is_skipped_or_repeated_comes_once():
    skipped = when.Weekly(6, 150).next_after(at("2026-03-07 12:00", NEW_YORK), NEW_YORK)
    assert skipped == at("2026-03-08 03:30", NEW_YORK)
    first = when.Weekly(6, 90).next_after(at("2026-10-31 12:00", NEW_YORK), NEW_YORK)
    assert when.Weekly(6, 90).next_after(first, NEW_YORK) == at("2026-11-08 01:30", NEW_YORK)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.builds(when.Weekly, st.integers(0, 6), st.integers(0, 1439)),
    st.integers(1_700_000_000, 1_900_000_000),
    st.sampled_from([LONDON, NEW_YORK, ZoneInfo("Australia/Lord_Howe"), ZoneInfo("America/Nuuk")]),
)
def test_a_weekly_time_comes_once_a_week(weekly, now, zone):
    first = weekly.next_after(now, zone)
    assert 0 < first - now <= (7 * 24 + 1) * 3600
    assert weekly.next_after(first - 1, zone) == first
    assert abs(weekly.next_after(first, zone) - first - 7 * 86_400) <= 3600


def test_a_weekly_time_is_one_day_and_a_time_in_either_order():
    assert when.weekly("Fridays at 8 pm") == when.weekly("20:00 Fri") == (4, 1200)
    for text in ("8pm", "Friday", "Fri Sat 8pm"):
        with pytest.raises(when.UnreadableTime, match="one day and a time") as raised:
            when.weekly(text)
        assert raised.value.reason == str(raised.value)
