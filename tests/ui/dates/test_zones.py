"""The spellings here are model-labelled."""

from zoneinfo import available_timezones

import pytest

from bot.locales import ENGLISH, speaking
from bot.locales.typed.place_names import COMMON, OTHER_NAMES
from bot.ui.dates import zones
from tests.support.languages import LANGUAGES

NOW = 1_799_733_600
READ = {
    "America/New_York": "EST; edt; ET; Eastern; Eastern Time; eastern standard time; new york; NYC; Nueva York; Boston",
    "America/Los_Angeles": "PST; PDT; Pacific; Pacific Time; Los Angeles; Seattle; california; Portland, Oregon",
    "America/Chicago": "Central; Dallas; US Central; (UTC-06:00) Central Time (US & Canada)",
    "America/Sao_Paulo": "BRT; São Paulo; sao paulo; Brasília; horário de Brasília; Rio de Janeiro",
    "America/Argentina/Buenos_Aires": "Argentina; Buenos Aires",
    "Europe/Berlin": "CEST; CET; MEZ; MESZ; Germany; Deutschland; Alemania; Германия; München; berlin; Berlin, Germany",
    "Europe/London": "BST; UK; United Kingdom; London; Londres; London time; UK time.; europe/london",
    "Europe/Madrid": "Madrid; Barcelona; Córdoba, Spain; Córdoba (España)",
    "Europe/Vienna": "Wien; Österreich; Austria",
    "Europe/Moscow": "мск; MSK; Москва; Moscow; Moskau; Санкт-Петербург",
    "Europe/Samara": "Самара",
    "Europe/Kyiv": "Kyiv; Kiev; Киев",
    "Asia/Kolkata": "UTC+5:30; GMT +05:30; utc+5.5; Mumbai; India; Calcutta; New Delhi",
    "Asia/Kathmandu": "UTC+5:45; Nepal",
    "Asia/Shanghai": "Beijing; Пекин; Shanghai",
    "Asia/Tokyo": "JST; Japan; Tokio",
    "Australia/Sydney": "Sydney; AEDT",
    "Etc/GMT-2": "gmt +2; UTC+02:00; +2; +0200; GMT+2.; UTC+2 (20:30)",
    "Etc/GMT+5": "UTC-5; UTC\N{MINUS SIGN}5",
    "Etc/GMT-5": "мск+2",
    "UTC": "UTC; utc",
}
ASKED = {
    "MST": {"America/Denver", "America/Phoenix"},
    "CST": {"America/Chicago", "America/Mexico_City", "Asia/Shanghai"},
    "IST": {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"},
    "GMT": {"UTC", "Europe/London"},
    "West": {"America/Los_Angeles", "Australia/Perth", "Europe/Lisbon"},
    "East": {"America/New_York", "America/Sao_Paulo"},
    "Córdoba": {"America/Argentina/Cordoba", "Europe/Madrid"},
    "Georgia": {"Asia/Tbilisi", "America/New_York"},
    "PT": {"America/Los_Angeles", "Europe/Lisbon"},
    "Granada": {"America/Grenada", "Europe/Madrid"},
    "Canada": {"America/Toronto", "America/Vancouver"},
    "USA": {"America/New_York", "America/Los_Angeles"},
    "España": {"Europe/Madrid", "Atlantic/Canary"},
    "Россия": {"Europe/Moscow", "Asia/Vladivostok"},
    "UTC+9:30": {"Australia/Adelaide", "Australia/Darwin"},
}


@pytest.mark.parametrize("zone", READ)
def test_a_name_with_one_reading(zone):
    found = {typed: zones.find(typed, NOW) for typed in READ[zone].split("; ")}
    assert {typed: each for typed, each in found.items() if each != [zone]} == {}


@pytest.mark.parametrize("typed", ASKED)
def test_a_name_with_several_readings(typed):
    assert set(zones.find(typed, NOW)) >= ASKED[typed]


@pytest.mark.parametrize(
    "typed", ["", "Atlantis", "North", "Norfolk", "Europe", "UTC+15", "UTC+1:07", "Paris, Texas", "../UTC"]
)
def test_a_name_with_no_reading(typed):
    assert zones.find(typed, NOW) == []


@pytest.mark.parametrize("typed", ["Santiago (España)", "London (Ontario)"])
def test_a_region_in_brackets_is_not_passed_over(typed):
    assert zones.find(typed, NOW) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("GMT+1", ["Etc/GMT-1", "Europe/London", "Europe/Berlin"]),
        ("utc -5", ["Etc/GMT+5", "America/Chicago", "America/New_York"]),
        ("UTC+8", ["Etc/GMT-8"]),
        ("мск-1", ["Etc/GMT-2"]),
        ("Etc/GMT-1", ["Etc/GMT-1"]),
    ],
)
def test_an_offset_for_all_year_can_mean_a_place_that_changes_its_clocks(typed, meant):
    assert zones.for_all_year(typed, NOW) == meant


def test_every_zone_that_can_be_stored_is_shown_and_found_again():
    for zone in available_timezones() - {"localtime", "Factory"}:
        assert zones.in_full(zone, NOW)
        if "/" in zone:
            [found] = zones.find(zones.shown(zone), NOW)
            assert zones.same_clocks(found, zone, NOW)


@pytest.mark.parametrize("code", [ENGLISH, *LANGUAGES])
def test_a_zone_in_full_is_read_as_itself(code):
    with speaking(code):
        for zone in COMMON:
            [found] = zones.find(zones.in_full(zone, NOW), NOW)
            assert zones.same_clocks(found, zone, NOW)


def test_the_names_that_babel_lacks_are_of_real_zones():
    assert {*COMMON, *OTHER_NAMES} <= available_timezones()


def test_a_zone_is_suggested_from_the_start_of_its_name_in_any_language():
    assert zones.suggestions("моск", NOW, 25) == ["Europe/Moscow"]
