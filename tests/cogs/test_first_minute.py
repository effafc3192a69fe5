"""The welcome, /play, /help's buttons and challenging from a profile."""

import discord
import pytest
from simcord.backend import serializers

from bot.ui.look import LOOKS
from tests.support.server import labels, private, words


async def joined(server, *channels):
    """The bot is added to a server that has these channels, each with what is denied to everyone there."""
    guild = server.env.create_guild("New")
    made = [
        guild.create_text_channel("talk", overwrites={guild.default_role: discord.PermissionOverwrite(**denied)})
        for denied in channels
    ]
    joining = serializers.guild_create_payload(server.env.backend, server.env.backend.get_guild(guild.id))
    del joining["unavailable"]  # which is how Discord tells a new server from one that is back
    server.env.backend.emit("GUILD_CREATE", joining)
    await server.env.settle()
    return guild, made


async def test_a_new_server_is_welcomed_once_where_the_bot_may_post(server):
    guild, (rules, talk, later) = await joined(server, {"send_messages": False}, {}, {})
    await server.restart()
    await server.env.advance_time(30)
    assert [len(channel.history()) for channel in (rules, talk, later)] == [0, 1, 0]
    assert talk.last_message.attachments
    newcomer = guild.add_member(server.env.create_user("Newcomer"))
    assert "Pick a game" in private(await server.press(newcomer, "Play", talk.last_message))
    assert "Hello" in talk.history()[0].content


async def test_a_server_where_the_bot_may_not_post_gets_no_request(server):
    await server.env.settle()
    before = len(server.env.http_requests)
    await joined(server, {"send_messages": False})
    await server.env.advance_time(30)
    assert server.env.http_requests[before:] == []


async def test_a_welcome_that_fails_comes_later(server):
    await server.env.settle()
    server.env.inject_error("POST", "/channels/*/messages", status=503, times=2)  # with its picture, and without
    _, [talk] = await joined(server, {})
    assert talk.history() == []
    await server.restart()
    await server.env.advance_time(60)
    assert len(talk.history()) == 1


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
async def test_two_taps_reach_a_first_move_under_house_rules(server, look):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    assert menu.ephemeral
    assert menu.attachments[0].description
    await server.press(player, f"{look.emoji} {look.game.title}", menu)
    await server.press(player, "Play the computer", menu)
    assert server.to_act() is player
    assert ("house" in server.board().embeds[0].title) == look.game.has_house


@pytest.mark.parametrize(("label", "said"), [("Play the computer", "has begun"), ("Open a table", "table is open")])
async def test_the_menu_gives_way_to_a_link_to_the_new_board(server, label, said):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    await server.press(player, "🤼", menu)
    await server.press(player, label, menu)
    assert said in menu.message.content
    assert menu.message.content.endswith(f"/{server.board().id}")
    assert (menu.message.embeds, labels(menu.message)) == ([], ["Back"])


async def test_the_menu_links_to_the_thread_where_the_channel_is_taken(server):
    await server.duel("box", server.players[1:3])
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    await server.press(player, "🤼", menu)
    await server.press(player, "Play the computer", menu)
    assert "yours is in a thread: https://" in menu.message.content


async def test_the_menu_says_where_a_private_match_is(server):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    await server.press(player, "🤼", menu)
    started = await server.press(player, "Play in private", menu)
    assert "private match has begun" in menu.message.content
    assert "Wrestling" in private(started)


async def test_a_board_is_posted_even_if_the_menu_cannot_be_edited(server):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    await server.press(player, "🤼", menu)
    server.env.inject_error("POST", "/interactions/*/*/callback", status=400)
    await server.press(player, "Play the computer", menu)
    assert server.to_act() is player


async def test_games_with_choices_come_first(server):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    assert {label[2:] for label in labels(menu.message)[1:5]} == {
        "Wrestling",
        "Mongoose and Cobra",
        "Bottom to Top",
        "Four, Six, Eight",
    }


async def test_classic_rules_are_one_tap_away_and_the_menu_keeps_that_choice(server):
    player = server.players[0]
    menu = (await server.slash(player, "play")).response
    await server.press(player, "🤼", menu)
    await server.restart()
    await server.press(player, "Classic rules", menu)
    await server.press(player, "Open a table", menu)
    assert server.board().embeds[0].title == "🤼 Wrestling · classic"
    await server.press(server.players[1], "Join")
    await server.press(player, "Back", menu)
    assert "classic rules" in words(menu.message)


async def test_help_opens_with_three_things_to_do(server):
    assert len(private(await server.slash(server.players[0], "help")).splitlines()[1:]) == 3


async def test_helps_topics_come_two_to_a_row_so_that_none_wraps_on_a_phone(server):
    rows = (await server.slash(server.players[0], "help")).response.message.components
    assert [len(row.children) for row in rows] == [3, 2, 2, 2, 2]


async def test_help_leads_to_the_menu_and_to_each_games_rules(server):
    player = server.players[0]
    overview = (await server.slash(player, "help")).response
    await server.press(player, "🎲 Games", overview)
    rules = await server.press(player, "🪁", overview)
    assert "Kites start on the ground" in private(rules)
    await server.press(player, "Play", rules.response)
    assert "Play the computer" in labels(rules.response.message)
    await server.press(player, "Back", overview)
    await server.press(player, "Play", overview)
    assert "Pick a game" in overview.message.content


async def test_a_member_is_challenged_from_their_profile(server):
    host, guest = server.players[:2]
    assert "yourself" in private(await host.context_menu(server.channel, "Challenge to a game", host))
    menu = (await host.context_menu(server.channel, "Challenge to a game", guest)).response
    await server.restart()
    await server.press(host, "🐍", menu)
    assert server.pings() == [[guest.id]]
    await server.press(guest, "Accept")
    assert "Mongoose and Cobra · house" in words(server.board())
    assert "**Player2** 15/15" in words(server.board())


async def test_help_in_a_dm_offers_only_what_works_there(server):
    user = server.players[0].user
    listed = await server.help_pages(user, await user.slash("help"))
    assert "</history:" in listed
    assert [name for name in ("leaderboard", "arena", "settings") if f"</{name}" in listed] == []
