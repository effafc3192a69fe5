"""The tidy setting: what it deletes and shrinks, when, and what it leaves."""

from tests.arena.test_commands import begin
from tests.find.test_offers import offer
from tests.rumble.test_commands import finish, rumble
from tests.support.server import labels, private


async def tidy(server, on=True, **options):
    await server.slash(server.moderator, "settings", tidy=on, **options)


def public(server):
    return [message for message in server.channel.history() if not message.flags.ephemeral]


async def wait(server, seconds):
    await server.jump(seconds)
    await server.env.advance_time(2)


async def match_with_a_ping(server):
    """The challenger moves first, and so is pinged once the other accepts."""
    await server.knock_out(*server.players[:2])
    assert len(public(server)) == 2


async def test_after_ten_minutes_and_a_restart_a_match_is_one_line_with_review(server):
    await tidy(server)
    await match_with_a_ping(server)
    await server.players[2].send(server.channel, "Good game")
    await server.restart(580)
    await server.env.advance_time(3)
    assert len(public(server)) == 3 and public(server)[0].embeds
    await wait(server, 20)
    line, chat = public(server)
    assert line.content.endswith("Boxing · 🏆 **Player1** wins!") and chat.content == "Good game"
    assert (labels(line), line.embeds, line.attachments) == (["Review"], [], [])
    assert "Review" in private(await server.press(server.players[0], "Review", line))
    assert server.sql("SELECT * FROM debts") == []


async def test_a_declined_challenge_is_deleted_even_if_discord_fails_at_first(server):
    await tidy(server)
    await server.slash(server.players[0], "box start", opponent=server.players[1])
    await server.press(server.players[1], "Decline")
    server.env.inject_error("DELETE", f"/channels/{server.channel.id}/messages/*", status=503, times=1)
    await server.jump(600)
    assert len(public(server)) == 1
    await wait(server, 10)
    assert public(server) == []


async def test_a_ping_stays_until_its_turn_is_played(server):
    await tidy(server, turn=86_400)
    server.load_dice(90, 5, 99)
    await server.duel("box")
    await wait(server, 700)
    ping = public(server)[1]
    await server.move()
    await wait(server, 60)
    assert ping.id not in [message.id for message in public(server)]


async def test_a_cheer_does_not_end_the_turn_that_a_ping_calls_for(server):
    await tidy(server, turn=86_400)
    server.load_dice(90, 5, 99)
    await server.duel("box")
    ping = public(server)[1]
    await wait(server, 60)
    await server.press(server.players[2], "Player2", (await server.press(server.players[2], "Cheer")).response)
    await wait(server, 700)
    assert ping.id in [message.id for message in public(server)]


async def test_nothing_is_tidied_that_was_posted_before_it_was_on(server):
    await match_with_a_ping(server)
    await tidy(server)
    await wait(server, 700)
    assert len(public(server)) == 2 and public(server)[0].embeds


async def test_switching_it_off_spares_what_was_waiting(server):
    await tidy(server)
    await match_with_a_ping(server)
    await tidy(server, False)
    await wait(server, 700)
    assert len(public(server)) == 2 and public(server)[0].embeds


async def test_a_rumble_shrinks_to_its_winner_and_its_own_review(server):
    await tidy(server)
    await finish(server, await rumble(server))
    await wait(server, 610)
    [line] = public(server)
    assert "🏆 **Player1** wins" in line.content
    assert "Rumble" in private(await server.press(server.players[0], "Review", line))


async def test_an_arenas_call_is_deleted_once_its_match_is_over(server):
    def calls():
        everywhere = [each for channel in (server.channel, *server.channel.threads) for each in channel.history()]
        return [each for each in everywhere if "arena match is on" in each.content]

    await tidy(server)
    await begin(server, 2)
    assert calls()
    await server.press(server.moderator, "Call it off", (await server.slash(server.moderator, "arena cancel")).response)
    await wait(server, 610)
    await wait(server, 10)
    assert calls() == []


async def test_an_offer_and_its_ping_stay_while_it_is_open_and_are_deleted_once_it_is_spent(server):
    await tidy(server)
    await server.press(server.players[1], "Notify me", await offer(server))
    await offer(server, game="kite")
    await wait(server, 1700)
    assert ["is looking for a match" in message.content for message in public(server)] == [True, True]
    await server.jump(100)
    await server.env.advance_time(11)
    await wait(server, 610)
    assert public(server) == []
