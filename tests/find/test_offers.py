"""/find, from the command to the match or to the offer's end."""

import discord
import pytest

from bot.model.guild import GuildSettings
from data.matches import offers
from tests.support.server import labels, private, words

HIDDEN = discord.PermissionOverwrite(view_channel=False)


def shown(server, message):
    """Returns a message as it is now."""
    return next(each for each in server.channel.history() if each.id == message.id)


def seated(server):
    return {user for (user,) in server.sql("SELECT user_id FROM sitters")}


def hidden_from(server, *players):
    return server.guild.create_text_channel("hidden", overwrites=dict.fromkeys(players, HIDDEN))


async def offer(server, player=None, channel=None, **options):
    await server.slash(player or server.players[0], "find", channel, **options)
    return server.board(channel)


async def test_an_offer_states_its_terms_pings_nobody_and_leaves_the_channel_free(server):
    post = await offer(server, game="kite", rules="house", pace="quick")
    assert "Kite · house" in words(post)
    assert "Pace: quick · 30 seconds a turn" in words(post)
    assert (labels(post), server.pings(), seated(server)) == (["Play", "Notify me", "Withdraw"], [], set())


async def test_play_after_a_restart_starts_the_match_on_those_terms_and_pings_the_owner(server):
    owner, taker = server.players[:2]
    post = await offer(server, rules="pro", pace="quick")
    await server.restart(600)
    await server.press(taker, "Play", post)
    match = server.bot.hall.cached(server.channel.id)
    assert (match.game, match.turn_seconds, seated(server)) == ("pro-wrestling", 30, {owner.id, taker.id})
    assert server.pings() == [[owner.id]]
    assert ("was taken" in shown(server, post).content, labels(shown(server, post))) == (True, [])
    assert server.sql("SELECT * FROM offers") == []


async def test_an_offer_that_fits_is_matched_at_once_and_one_that_does_not_is_passed_over(server):
    boxer, anyone, flier = server.players[:3]
    await offer(server, boxer, game="boxing", pace="day")
    await offer(server, anyone)
    await server.slash(flier, "find", game="kite")
    assert (server.bot.hall.cached(server.channel.id).game, seated(server)) == ("kite", {anyone.id, flier.id})
    assert server.sql("SELECT user_id FROM offers") == [(boxer.id,)]


async def test_playing_the_computer_meanwhile_keeps_the_offer_open(server):
    owner, taker = server.players[:2]
    note = (await server.slash(owner, "find")).followups[-1]
    post = server.board()
    await server.press(owner, "Play the computer", note)
    await server.press(taker, "Play", post)
    assert len(server.sql("SELECT * FROM live")) == 2


async def test_a_new_offer_replaces_the_last_and_the_same_one_is_not_posted_twice(server):
    first, again, second = [await offer(server, game=game) for game in ("kite", "kite", "boxing")]
    assert first.id == again.id != second.id
    assert "has closed" in shown(server, first).content
    assert server.sql("SELECT game FROM offers") == [("boxing",)]


async def test_asking_again_after_the_post_was_deleted_links_to_a_new_one(server):
    deleted = await offer(server)
    server.env.backend.delete_message(server.channel.id, deleted.id)
    note = private(await server.slash(server.players[0], "find"))
    assert f"/{server.board().id}" in note
    assert server.sql("SELECT message_id FROM offers") == [(server.board().id,)]


async def test_only_its_owner_or_a_moderator_withdraws_an_offer(server):
    owner, other = server.players[:2]
    for allowed in (owner, server.moderator):
        post = await offer(server)
        assert "Only whoever made" in private(await server.press(other, "Withdraw", post))
        assert "withdrawn" in private(await server.press(allowed, "Withdraw", post))
        assert "has closed" in shown(server, post).content
    assert server.sql("SELECT moderator_id, action FROM moderation_log") == [(server.moderator.id, "withdraw")]


async def test_nobody_takes_their_own_offer(server):
    assert "Your offer is open" in private(await server.press(server.players[0], "Play", await offer(server)))
    assert seated(server) == set()


async def test_an_offer_closes_after_half_an_hour_even_if_the_first_edit_fails(server):
    post = await offer(server)
    await server.jump(1700)
    await server.env.advance_time(10)
    assert labels(shown(server, post))
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)
    await server.restart(100)
    await server.jump(6, times=2)
    assert ("has closed" in shown(server, post).content, server.sql("SELECT * FROM debts")) == (True, [])


async def test_an_offer_whose_match_was_stored_just_before_a_crash_cannot_be_taken_again(server, monkeypatch):
    post = await offer(server)
    with monkeypatch.context() as patch:
        patch.setattr(offers, "close_those_of", lambda *_: [])
        await server.press(server.players[1], "Play", post)
    assert "just gone" in private(await server.press(server.players[2], "Play", post))
    await server.restart()
    await server.jump(1)
    assert ("was taken" in shown(server, post).content, len(seated(server))) == (True, 2)


async def test_an_offer_stays_open_if_its_match_finds_no_place(server):
    post = await offer(server)
    await server.duel("box", server.players[2:4])
    server.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    assert "already has a match" in private(await server.press(server.players[1], "Play", post))
    assert "in a thread" in private(await server.press(server.players[1], "Play", post))


@pytest.mark.parametrize("hidden_first", [True, False])
async def test_a_match_goes_to_the_channel_that_both_can_see(server, hidden_first):
    insider, outsider = server.players[:2]
    finds = [(insider, hidden_from(server, outsider)), (outsider, server.channel)]
    for player, channel in finds if hidden_first else finds[::-1]:
        await server.slash(player, "find", channel)
    assert server.sql("SELECT channel_id FROM live") == [(server.channel.id,)]
    assert "Pro Wrestling" in words(server.board())


async def test_two_who_share_neither_channel_are_not_matched(server):
    one, other = server.players[:2]
    await offer(server, one, hidden_from(server, other))
    await offer(server, other, hidden_from(server, one))
    assert (seated(server), len(server.sql("SELECT * FROM offers"))) == (set(), 2)


async def test_an_offer_whose_owner_has_left_the_server_closes_when_it_is_pressed(server):
    post = await offer(server)
    server.guild.remove_member(server.players[0])
    assert "just gone" in private(await server.press(server.players[1], "Play", post))
    assert (seated(server), labels(shown(server, post))) == (set(), [])


async def test_servers_share_no_offers(server):
    elsewhere = server.env.create_guild()
    await offer(server, elsewhere.add_member(server.env.create_user("Far")), elsewhere.create_text_channel("far"))
    await offer(server)
    assert seated(server) == set()


async def test_pro_rules_with_another_game_are_refused(server):
    assert "Only Wrestling" in private(await server.slash(server.players[0], "find", game="kite", rules="pro"))


async def test_forgetting_closes_an_offer(server):
    post = await offer(server)
    await server.forget(server.players[0])
    await server.jump(1)
    assert (shown(server, post).content, server.sql("SELECT * FROM offers")) == ("-# This offer has closed.", [])


async def test_notify_me_pings_at_most_once_an_hour_until_one_tap_stops_it(server):
    seeker, keen = server.players[:2]
    await server.press(keen, "Notify me", post := await offer(server))
    await server.press(seeker, "Notify me", post)
    await offer(server, game="kite")
    await server.restart(3000)
    await offer(server, game="boxing")
    assert server.pings() == [[keen.id]]
    await server.jump(601)
    await offer(server, game="kite")
    assert server.pings() == [[keen.id]] * 2
    ping = next(
        each for each in server.channel.history() if labels(each) == ["Stop notifying me"] and "@" in each.content
    )
    await server.press(keen, "Stop", ping)
    await server.jump(3601)
    await offer(server)
    assert len(server.pings()) == 2


async def test_notify_me_skips_those_who_blocked_the_seeker_or_cannot_see_the_offer(server):
    seeker, keen, blocker, outsider = server.players[:4]
    post = await offer(server)
    for player in (keen, blocker, outsider):
        await server.press(player, "Notify me", post)
    await server.slash(blocker, "block", player=seeker)
    await offer(server, channel=hidden_from(server, outsider))
    assert server.pings() == [[keen.id]]


async def test_a_ping_that_discord_refuses_is_tried_again(server):
    await server.press(server.players[1], "Notify me", await offer(server))
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await offer(server, game="kite")
    await server.jump(6)
    assert sum("someone is looking" in each.content for each in server.channel.history()) == 1


async def test_a_tidy_server_deletes_a_spent_offer_and_its_ping(server):
    await server.bot.hall.configure(server.guild.id, GuildSettings(tidy=True))
    await server.press(server.players[1], "Notify me", await offer(server))
    await offer(server, game="kite")
    await server.jump(1800)
    await server.env.advance_time(10)
    await server.jump(601, times=2)
    assert [each.content for each in server.channel.history() if not each.flags.ephemeral] == []
