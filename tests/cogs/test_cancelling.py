"""/match cancel, from a moderator who could mean either of two matches."""

import pytest

from tests.cogs.test_access import press_copy
from tests.support.server import labels, private

LONG = "mongoose-and-cobra"


async def asked(server):
    await server.duel(LONG)
    await server.slash(server.moderator, f"{LONG} start", private=True)
    return (await server.slash(server.moderator, "match cancel")).response


def in_the_channel(server):
    """For each live match, whether it is the channel's."""
    return sorted(key > 0 for (key,) in server.sql("SELECT channel_id FROM live"))


async def test_a_moderator_with_a_match_of_their_own_is_asked_which(server):
    question = await asked(server)
    assert in_the_channel(server) == [False, True]
    assert labels(question.message) == ["Cancel mine", "Cancel the channel's", "Never mind"]


@pytest.mark.parametrize(("label", "left"), [("Cancel mine", [True]), ("Cancel the channel's", [False])])
async def test_only_the_chosen_match_is_cancelled(server, label, left):
    await server.press(server.moderator, label, await asked(server))
    assert in_the_channel(server) == left


async def test_a_moderator_whose_own_match_went_to_a_thread_is_asked_before_the_channels_is_cancelled(server):
    await server.duel(LONG)
    await server.slash(server.moderator, f"{LONG} start")
    question = await server.slash(server.moderator, "match cancel")
    assert in_the_channel(server) == [True, True] and f"/{server.channel.threads[0].id}/" in private(question)
    await server.press(server.moderator, "Cancel the channel's", question.response)
    assert server.sql("SELECT channel_id FROM live") == [(server.channel.threads[0].id,)]


async def test_a_copy_of_the_button_gives_no_power_to_cancel(server):
    button = (await asked(server)).message.components[0].children[1].custom_id
    assert "Manage Messages" in await press_copy(server, server.players[0], button)


async def test_a_moderator_cannot_cancel_someone_elses_private_match_with_a_copy(server):
    await server.slash(server.players[0], f"{LONG} start", private=True)
    [(match_id,)] = server.sql("SELECT match_id FROM live")
    await press_copy(server, server.moderator, f"call-off:{match_id:x}")
    assert in_the_channel(server) == [False]


async def test_resigning_among_several_warns_that_the_seat_plays_on(server):
    await server.table("kite", 3, rules="house")
    assert "nobody wins" in private(await server.slash(server.players[0], "match resign"))


async def test_resigning_with_one_other_kite_aloft_does_not_say_that_the_seat_plays_on(server):
    server.load_dice(90, 50, 10, 1, 5)
    await server.table("kite", 3)
    await server.move()
    assert "plays on" not in private(await server.slash(server.players[1], "match resign"))


async def test_resigning_after_a_crash_does_not_say_that_the_seat_plays_on(server):
    server.load_dice(90, 50, 30, 10, 1, 5)
    await server.table("kite", 4)
    await server.move()
    assert "plays on" not in private(await server.slash(server.players[0], "match resign"))
