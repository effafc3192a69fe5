"""Options that take a time or a zone: their suggestions, their questions, and the weekly night that they set."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.client import now
from tests.cogs.test_access import press_copy
from tests.support.server import labels, private, words

HOUR = 3600
FRIDAY = datetime(2026, 1, 2, tzinfo=ZoneInfo("UTC")).timestamp()
"""The midnight that begins the day after a test does."""


async def suggested(server, command, option, typed, **filled):
    choices = await server.moderator.autocomplete(server.channel, command, option, typed, **filled)
    return {each["name"]: each["value"] for each in choices}


async def schedule(server, channel=None, **options):
    return await server.slash(server.moderator, "arena schedule", channel, **options)


def stored_night(server):
    return server.sql("SELECT weekday, minute_of_day FROM arena_schedules")


def arenas(server):
    return sorted(server.sql("SELECT phase, starts_at FROM arenas"))


async def go_to(server, moment):
    await server.restart(moment - now())
    await server.env.advance_time(16)


async def reminder_is_up(server):
    await schedule(server, day="Fri", time="20:00")
    await go_to(server, FRIDAY + 20 * HOUR - 600)
    await server.press(server.players[0], "Join")


async def test_each_reading_of_a_start_is_suggested_in_full_and_can_be_sent(server):
    await server.slash(server.moderator, "settings", timezone="Berlin")
    choices = await suggested(server, "tournament start", "at", "Jan 15 8:30")
    assert list(choices) == ["Thursday 15 January, 08:30, Berlin", "Thursday 15 January, 20:30, Berlin"]
    await server.slash(server.players[0], "tournament start", game="kite", at=list(choices.values())[1])
    assert f"<t:{int(FRIDAY + (13 * 24 + 19.5) * HOUR)}:F>" in server.board().content


@pytest.mark.parametrize(
    ("typed", "first"),
    [("", "Thursday 1 January, 00:15, UTC"), ("fri", "Friday 2 January, 20:00, UTC"), ("?", "I can't")],
)
async def test_an_unfinished_start_gets_an_example(server, typed, first):
    assert next(iter(await suggested(server, "tournament start", "at", typed))).startswith(first)


async def test_a_start_with_two_readings_is_asked_about_and_one_tap_after_a_restart_finishes_the_command(server):
    host = server.players[0]
    asked = await server.slash(host, "tournament start", game="boxing", series="3", at="fri 8")
    assert "“fri 8”" in private(asked) and not server.sql("SELECT * FROM tournaments")
    await server.restart()
    await server.press(host, "Friday 2 January, 20:00", asked.response)
    assert f"<t:{int(FRIDAY + 20 * HOUR)}:F>" in server.board().content
    assert "Boxing" in words(server.board()) and server.sql("SELECT target FROM tournaments") == [(3,)]


async def test_an_answer_given_twice_opens_one_tournament(server):
    asked = await server.slash(server.players[0], "tournament start", game="kite", at="fri 8")
    answer = asked.response.message.components[0].children[0].custom_id
    await server.press(server.players[0], "Friday", asked.response)
    await press_copy(server, server.players[0], answer)
    assert len(server.sql("SELECT * FROM tournaments")) == 1


async def test_a_zone_with_several_readings_is_asked_about_and_the_other_options_wait_for_the_answer(server):
    home = server.guild.create_text_channel("home")
    asked = await server.slash(server.moderator, "settings", timezone="Córdoba", home=home, odds=False, turn=60)
    assert [label.partition(" (")[0] for label in labels(asked.response.message)][:3] == [
        "Mexico City, Mexico",
        "Madrid, Spain",
        "Córdoba, Argentina",
    ]
    assert server.bot.hall.settings(server.guild.id).show_odds
    assert "`Europe/Madrid`" in private(await server.press(server.moderator, "Madrid", asked.response))
    stored = server.bot.hall.settings(server.guild.id)
    assert (stored.home_channel_id, stored.show_odds, stored.turn_seconds) == (home.id, False, 60)


async def test_an_offset_that_may_stand_for_a_place_with_summer_time_is_asked_about(server):
    asked = await server.slash(server.moderator, "settings", timezone="GMT+1")
    assert "`UTC+1`" in private(await server.press(server.moderator, "UTC+1", asked.response))


async def test_an_answer_needs_the_permission_that_its_command_does(server):
    asked = await server.slash(server.moderator, "settings", timezone="MST")
    answer = asked.response.message.components[0].children[0].custom_id
    assert "Manage Server" in await press_copy(server, server.players[0], answer)
    assert server.bot.hall.settings(server.guild.id).time_zone == "UTC"


@pytest.mark.parametrize("answer", ["answer:privacy forget:", "answer:nothing:", "answer:settings:house"])
async def test_an_answer_to_no_such_question_is_refused(server, answer):
    assert "out of date" in await press_copy(server, server.moderator, answer)


async def test_a_zone_is_suggested_with_its_country_and_its_time(server):
    assert await suggested(server, "settings", "timezone", "mumb") == {"Kolkata, India (05:30)": "Asia/Kolkata"}


async def test_a_weekly_day_and_time_are_suggested_in_full_and_can_be_sent(server):
    assert len(await suggested(server, "arena schedule", "day", "")) == 7
    [day] = (await suggested(server, "arena schedule", "day", "fr")).values()
    times = await suggested(server, "arena schedule", "time", "midnight", day=day)
    assert list(times) == ["Friday, 00:00, UTC", "Saturday, 00:00, UTC"]
    await schedule(server, day=day, time=times["Saturday, 00:00, UTC"])
    assert stored_night(server) == [(5, 0)]


async def test_a_weekly_time_with_two_readings_is_asked_about_and_keeps_its_role(server):
    role = server.guild.create_role("Gamers", mentionable=True)
    asked = await schedule(server, day="Wednesday", time="8", role=role, game="mongoose-and-cobra", reminder=180)
    answer = private(await server.press(server.moderator, "Wednesday, 20:00", asked.response))
    assert "every Wednesday at 20:00" in answer and f"<@&{role.id}>" in answer


@pytest.mark.parametrize(
    ("change", "column", "value"),
    [
        ({"time": "9pm"}, "minute_of_day", 21 * 60),
        ({"day": "Sat"}, "weekday", 5),
        ({"minutes": 30}, "minutes", 30),
        ({"reminder": 0}, "reminder_minutes", 0),
        ({"game": "kite"}, "games", "kite"),
        ({"rules": "house"}, "house", 1),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_one_option_changes_only_that_even_from_another_channel(server, change, column, value):
    role = server.guild.create_role("Gamers", mentionable=True)
    await schedule(server, day="Fri", time="8pm", role=role, game="boxing", minutes=90, rules="classic", reminder=60)
    rest = {"channel_id", "weekday", "minute_of_day", "games", "house", "minutes", "role_id", "reminder_minutes"} - {
        column
    }
    query = f"SELECT {column}, {', '.join(rest)} FROM arena_schedules"
    [before] = server.sql(query)
    await schedule(server, server.guild.create_text_channel("staff"), **change)
    assert server.sql(query) == [(value, *before[1:])]


async def test_a_day_with_a_time_brings_the_night_to_this_channel_with_its_game(server):
    await schedule(server, day="Fri", time="8pm", game="boxing")
    await schedule(server, other := server.guild.create_text_channel("other"), day="Sat", time="9pm")
    assert server.sql("SELECT channel_id, games FROM arena_schedules") == [(other.id, "boxing")]


async def test_a_night_put_back_an_hour_moves_with_those_who_have_joined(server):
    await reminder_is_up(server)
    await schedule(server, day="Fri", time="21:00")
    await go_to(server, FRIDAY + 21 * HOUR - 300)
    assert arenas(server) == [("waiting", FRIDAY + 21 * HOUR)]
    assert f"<t:{int(FRIDAY + 21 * HOUR)}:R>" in words(server.board()) and "Player1" in words(server.board())


async def test_a_night_moved_to_another_day_is_called_off_and_opens_then(server):
    await reminder_is_up(server)
    await schedule(server, day="Sat", time="20:00")
    await go_to(server, FRIDAY + 44 * HOUR - 600)
    assert arenas(server) == [("cancelled", FRIDAY + 20 * HOUR), ("waiting", FRIDAY + 44 * HOUR)]


async def test_a_night_moved_away_and_back_opens_again(server):
    await reminder_is_up(server)
    await schedule(server, day="Sat", time="20:00")
    await schedule(server, day="Fri", time="20:00")
    await server.env.advance_time(16)
    assert [phase for phase, _at in arenas(server)] == ["cancelled", "waiting"]


async def test_a_change_of_zone_moves_a_night_whose_reminder_is_up(server):
    await reminder_is_up(server)
    await server.slash(server.moderator, "settings", timezone="UTC-1")
    assert arenas(server) == [("waiting", FRIDAY + 21 * HOUR)]


async def test_a_change_of_zone_just_before_a_crash_still_moves_the_night(server):
    await reminder_is_up(server)
    server.sql("UPDATE guilds SET time_zone = 'America/New_York'")
    await go_to(server, now() + 1)
    await go_to(server, FRIDAY + 25 * HOUR - 600)
    assert arenas(server) == [("cancelled", FRIDAY + 20 * HOUR), ("waiting", FRIDAY + 25 * HOUR)]


async def test_a_new_game_applies_to_the_night_whose_reminder_is_up(server):
    await reminder_is_up(server)
    await schedule(server, game="kite")
    assert server.sql("SELECT games, phase FROM arenas") == [("kite", "waiting")]


async def test_in_sydney_the_morning_post_waits_for_the_new_daily(server):
    panel = await server.slash(server.moderator, "settings", timezone="Sydney", morning=True)
    await go_to(server, FRIDAY - HOUR)
    await server.env.advance_time(60)
    assert server.channel.history(viewer=server.players[0]) == []
    await go_to(server, FRIDAY)
    await server.env.advance_time(60)
    [post] = server.channel.history(viewer=server.players[0])
    assert f"<t:{int(FRIDAY + 24 * HOUR)}:R>" in words(post) and "post at 11:00" in private(panel)


async def test_settings_say_when_the_home_channel_is_closed_to_the_bot(server):
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    closed = server.guild.create_text_channel("home", overwrites=hidden)
    await server.slash(server.moderator, "settings", morning=True)
    server.sql("UPDATE guilds SET home_channel_id = ?", closed.id)
    await server.restart()
    assert "can't post in the `home` channel" in private(await server.slash(server.moderator, "settings"))


async def test_settings_say_when_the_home_channel_was_deleted_while_the_bot_was_away(server):
    await server.slash(server.moderator, "settings", morning=True)
    server.sql("UPDATE guilds SET home_channel_id = 404")
    await server.restart()
    assert "`home` channel is gone" in private(await server.slash(server.moderator, "settings"))
