"""The clock starts at midnight UTC on 1 January 2026."""

import json

import discord
import pytest

from bot.client import now
from bot.model.belt import IDLE_SECONDS
from data.standings import seasons
from tests.support.puzzles import DAY, current, play_daily
from tests.support.server import labels, private, words

HOUR = 3600


async def configure(server, **options):
    return private(await server.slash(server.moderator, "settings", **options))


async def later(server, seconds):
    """The bot is down for so long, and then up for long enough to look round."""
    await server.restart(seconds - 64)
    await server.env.advance_time(64)


def posts(home):
    """All but the news of champions."""
    return [each for each in home.history() if not each.content.startswith("👑")]


def holders(server):
    guild = server.env.backend.guilds[server.guild.id]
    held = ((guild.roles[role].name, user) for user, member in guild.members.items() for role in member.role_ids)
    return {(name, user) for name, user in held if "champion" in name}


def role_requests(server):
    return [request for request in server.env.http_requests if "/roles" in request.path]


@pytest.fixture
async def home(server):
    channel = server.guild.create_text_channel("home")
    await server.env.settle()
    return channel


async def test_settings_take_a_city_or_an_offset_and_a_refused_change_stores_nothing(server, home):
    assert "`America/New York`" in await configure(server, timezone="new york", home=home)
    assert "`UTC+4`" in await configure(server, timezone="gmt +4")
    assert "don't know the time zone “Atlantis”" in await configure(server, timezone="Atlantis", morning=True)
    hidden = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    assert "Send Messages" in await configure(server, home=server.guild.create_text_channel("x", overwrites=hidden))
    await server.restart()
    assert server.bot.hall.settings(server.guild.id)[4:10] == (home.id, "Etc/GMT-4", False, False, False, "")


async def test_a_time_zone_is_suggested_from_part_of_a_citys_name(server):
    suggested = await server.moderator.autocomplete(server.channel, "settings", "timezone", "berl")
    assert [each["value"] for each in suggested] == ["Europe/Berlin"]


async def test_the_morning_post_comes_once_a_day_at_nine_with_yesterdays_best(server, home):
    await configure(server, home=home, morning=True, timezone="Sao Paulo")
    await play_daily(server, server.players[0], "11110")
    await later(server, DAY + 12 * HOUR - 70)
    assert home.history() == []
    await server.env.advance_time(130)
    [post] = home.history()
    assert "Yesterday's best\n🥇 **Player1** · 4/5" in words(post)
    assert labels(post) == ["Play"]
    await later(server, HOUR)
    assert len(home.history()) == 1

    await later(server, 3 * DAY)
    assert len(home.history()) == 2
    await later(server, 4 * DAY)
    assert len(home.history()) == 2
    await play_daily(server, server.players[0])
    await later(server, DAY)
    assert len(home.history()) == 3


async def test_a_morning_post_that_fails_is_owed_for_its_day_only(server):
    assert f"<#{server.channel.id}>" in await configure(server, morning=True)
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await later(server, 10 * HOUR)
    assert server.channel.history(viewer=server.players[0]) == []
    server.env.backend.faults.clear()
    await later(server, HOUR)
    assert len(server.channel.history(viewer=server.players[0])) == 1

    server.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await later(server, DAY)
    server.env.backend.faults.clear()
    await later(server, 14 * HOUR)
    assert len(server.channel.history(viewer=server.players[0])) == 1
    assert server.sql("SELECT * FROM debts") == []


async def test_the_podium_is_posted_once_when_a_month_with_players_ends(server, home):
    await configure(server, home=home, podium=True)
    await server.knock_out(*server.players[:2])
    await play_daily(server, server.players[2], "11100")
    await later(server, 31 * DAY + 8 * HOUR)
    assert posts(home) == []
    await later(server, 2 * HOUR)
    await later(server, DAY)
    await later(server, 28 * DAY)
    [post] = posts(home)
    assert "January 2026" in words(post)
    assert "Best in matches\n🥇 **Player1**" in words(post)
    assert "Best at the daily\n🥇 **Player3** · 3 in 1 day" in words(post)


async def test_a_role_follows_its_belt_however_that_is_lost(server):
    first, second = server.players[:2]
    role = "🥊 Boxing champion"
    await server.knock_out(first, second)
    assert role_requests(server) == []
    await configure(server, roles=True)
    assert holders(server) == {(role, first.id)}
    exported = json.loads(await server.download(await server.slash(first, "privacy export")))
    assert [row["game"] for row in exported["champion_roles"]] == ["boxing"]

    await server.restart()
    await server.knock_out(second, first)
    assert holders(server) == {(role, second.id)}
    await later(server, IDLE_SECONDS + HOUR)
    assert holders(server) == set()

    await server.knock_out(first, server.players[3])
    await configure(server, roles=False)
    assert holders(server) == set()
    await configure(server, roles=True)
    assert holders(server) == {(role, first.id)}
    panel = (await server.slash(server.moderator, "settings")).response
    await server.press(server.moderator, "End season", panel)
    await server.press(server.moderator, "End season", current(server, panel))
    assert holders(server) == set()

    await server.knock_out(second, server.players[2])
    assert holders(server) == {(role, second.id)}
    await server.forget(second)
    assert holders(server) == set()
    assert server.sql("SELECT user_id FROM champion_roles") == [(None,)]
    assert [name for name in server.guild.roles if "champion" in name] == [role]


async def test_a_refused_role_is_named_once_and_not_tried_again_until_a_manager_asks(server, home):
    await configure(server, home=home, roles=True)
    server.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=50013)
    await server.knock_out(*server.players[:2])
    tries = len(role_requests(server))
    await server.env.advance_time(130)
    await later(server, HOUR)
    [notice] = posts(home)
    assert "Manage Roles" in notice.content
    assert (len(role_requests(server)), holders(server)) == (tries, set())
    assert "refused" in await configure(server)
    assert "refused" not in await configure(server, roles=True)
    assert len(holders(server)) == 1


async def test_a_role_is_given_after_an_outage_and_made_again_if_deleted(server, home):
    await configure(server, home=home, roles=True)
    server.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=503)
    await server.knock_out(*server.players[:2])
    assert holders(server) == set()
    await server.env.advance_time(62)
    assert len(holders(server)) == 1
    server.env.backend.delete_role(server.guild.id, server.guild.roles["🥊 Boxing champion"].id)
    await server.knock_out(*server.players[1::-1])
    assert holders(server) == {("🥊 Boxing champion", server.players[1].id)}
    assert posts(home) == []


async def test_without_manage_roles_the_panel_says_so_and_roles_start_once_it_is_granted(server, home):
    own = server.bot.get_guild(server.guild.id).me.top_role

    async def allow(allowed):
        permissions = own.permissions
        permissions.update(manage_roles=allowed)
        server.env.backend.edit_role(server.guild.id, own.id, {"permissions": permissions.value})
        await server.env.settle()

    await allow(False)
    assert "without the **Manage Roles**" in await configure(server, home=home, roles=True)
    await server.knock_out(*server.players[:2])
    await server.env.advance_time(62)
    assert (role_requests(server), posts(home)) == ([], [])
    await allow(True)
    await server.env.advance_time(62)
    assert len(holders(server)) == 1
    await allow(False)
    await server.env.advance_time(190)
    assert ["Manage Roles" in each.content for each in posts(home)] == [True]


async def test_a_deleted_role_is_made_again_for_the_same_champion(server):
    await configure(server, roles=True)
    await server.knock_out(*server.players[:2])
    server.env.backend.delete_role(server.guild.id, server.guild.roles["🥊 Boxing champion"].id)
    await server.env.advance_time(62)
    assert holders(server) == {("🥊 Boxing champion", server.players[0].id)}


async def test_a_champion_who_rejoins_gets_the_role_back_with_their_next_command(server):
    await configure(server, roles=True)
    await server.knock_out(*server.players[:2])
    server.guild.remove_member(server.players[0])
    champion = server.guild.add_member(server.players[0].user)
    await server.slash(champion, "help")
    assert holders(server) == {("🥊 Boxing champion", champion.id)}
    sent = len(role_requests(server))
    await server.slash(champion, "help")
    assert len(role_requests(server)) == sent


async def test_a_months_podium_that_covers_only_the_new_season_names_that(server, home):
    await configure(server, home=home, podium=True)
    await server.knock_out(*server.players[:2])
    await server.bot.db.write(seasons.end, server.guild.id, now())
    await server.knock_out(*server.players[2:4])
    await later(server, 31 * DAY + 10 * HOUR)
    [post] = posts(home)
    assert "January 2026 · Season 2" in words(post)


async def test_settings_say_that_nothing_is_posted_once_the_home_channel_is_deleted(server, home):
    await configure(server, home=home, morning=True)
    server.env.backend.delete_channel(home.id)
    await server.env.settle()
    assert "Nothing is posted until you pick a `home` channel" in await configure(server)
