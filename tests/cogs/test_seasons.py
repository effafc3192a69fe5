"""End season, its podium and its undo, past seasons in /leaderboard, and the first page of /settings."""

import discord

from bot.model.guild import GuildSettings
from tests.support.puzzles import current
from tests.support.server import labels, private, words


async def settings(server, **options):
    return (await server.slash(server.moderator, "settings", **options)).response


async def end_season(server):
    panel = await settings(server)
    await server.press(server.moderator, "End season", panel)
    await server.press(server.moderator, "End season", current(server, panel))
    await server.env.settle()
    return panel


def podiums(server):
    return [each for each in server.channel.history() if "is over" in each.content and not each.flags.ephemeral]


async def test_ending_a_season_posts_its_podium_and_gives_a_trophy(server):
    winner, loser = server.players[:2]
    await server.beat(winner, loser)
    pings = server.pings()
    await end_season(server)
    [podium] = podiums(server)
    assert "🥇 **Player1**" in words(podium) and podium.attachments and server.pings() == pings
    assert "🥇 Season 1" in await server.profile(winner)


async def test_a_podium_that_discord_refuses_is_posted_once_after_a_restart(server):
    await server.beat(*server.players[:2])
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=2)  # then as text
    await end_season(server)
    assert podiums(server) == []
    for _ in range(2):
        await server.restart()
        await server.env.advance_time(3)
    assert len(podiums(server)) == 1


async def test_the_podium_goes_to_this_channel_if_the_home_channel_is_closed_to_the_bot(server):
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    closed = server.guild.create_text_channel("home", overwrites=hidden)
    await server.bot.hall.configure(server.guild.id, GuildSettings(home_channel_id=closed.id))
    await server.beat(*server.players[:2])
    await end_season(server)
    assert len(podiums(server)) == 1


async def test_a_past_season_is_a_button_or_an_option_away(server):
    await server.beat(*server.players[:2])
    await end_season(server)
    shown = (await server.slash(server.players[0], "leaderboard")).response
    assert "Season 2\nNobody is on" in words(shown.message)
    await server.press(server.players[0], "Season 1", shown)
    assert "Season 1\n🥇 **Player1**" in words(shown.message) and labels(shown.message) == ["Season 2"]
    assert "🥇 **Player1**" in await server.leaderboard(season=1)
    assert "Season 1\nNobody got on" in await server.leaderboard(season=1, by="daily")
    assert "is in season 2" in private(await server.slash(server.players[0], "leaderboard", season=3))


async def test_an_undo_from_the_settings_takes_back_the_podium(server):
    await server.beat(*server.players[:2])
    await end_season(server)
    await server.restart()
    await server.press(server.moderator, "Undo", await settings(server))
    await server.env.advance_time(2)
    assert podiums(server) == [] and any("goes on after all" in each.content for each in server.channel.history())
    assert "all time\n🥇 **Player1**" in await server.leaderboard()


async def test_an_undo_is_refused_after_a_new_result(server):
    await server.beat(*server.players[:2])
    panel = await end_season(server)
    await server.beat(*server.players[2:4])
    assert "can no longer be undone" in private(await server.press(server.moderator, "Undo", current(server, panel)))


async def test_an_older_releases_reset_button_ends_the_season_once(server):
    await server.beat(*server.players[:2])
    panel = await settings(server)
    stored = server.env.backend.messages[server.channel.id][panel.message.id]
    for _ in range(2):
        stored.components = [
            {"type": 1, "components": [{"type": 2, "style": 4, "label": "Reset", "custom_id": "reset:confirmed"}]}
        ]
        await server.press(server.moderator, "Reset", current(server, panel))
    assert server.sql("SELECT number FROM seasons") == [(2,)] and len(podiums(server)) == 1


async def test_a_season_without_results_is_not_ended(server):
    assert "nothing to end" in private(await server.press(server.moderator, "End season", await settings(server)))


async def test_the_settings_open_on_the_last_thirty_days_with_the_rest_behind_buttons(server):
    await server.beat(*server.players[:2])
    panel = await settings(server)
    assert "1 match · 2 players\nCame back on another day: 0" in words(panel.message) and panel.message.attachments
    for label, expected in (("Channels", "Integrations"), ("All settings", "`tidy`")):
        await server.press(server.moderator, label, current(server, panel))
        assert expected in words(current(server, panel))
        await server.press(server.moderator, "Back", current(server, panel))
