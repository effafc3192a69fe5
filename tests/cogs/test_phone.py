"""Boards as a browser lays them out at a phone's width, in simcord's preview."""

import os
import random
from heapq import nlargest
from itertools import product

import discord

from bot.games.core import Choice
from bot.model.changes import Changes, Movement
from bot.model.match import Place, Seat, Title
from bot.model.view import view
from bot.table import lobby, turns
from bot.ui.board import board
from tests.golden.pictures import SEVEN
from tests.support.browser import CHROMIUM, NEEDS_BROWSER, OFFLINE
from tests.support.records import every_setup, label, random_record
from tests.support.results import finished, played

WIDTH, TALLEST = 390, {2: 560, 8: 750}
MEASURED = int(os.environ.get("BOARDS_MEASURED", "6"))
"""Of the bulkiest live boards, for each number of players. The preview takes a second over each picture."""
NAME = "Alexandria the Magnificent_200{}"


def boards(server, setup, computers, target):
    """Of a match between long names, for a belt, in which the clock plays now and then."""
    rng = random.Random(label(setup))
    seats = tuple(
        Seat(0, level="normal", team=at % 2)
        if computers and at
        else Seat(server.players[at].id, NAME.format(at), team=at % 2)
        for at in range(setup.players)
    )
    match = lobby.create(Place(1, 1), setup.game, setup.house, setup.mode, seats[0])._replace(seats=seats)
    match = lobby.as_series(match, target)
    match = lobby.begin(match)._replace(
        seed=rng.randbytes(32), title=Title(0, 9) if len(seats) == 2 and not computers else None
    )
    for _ in range(60):
        match = turns.advance(match, None)
        yield board(
            view(match), discord.utils.utcnow().timestamp() + 120, (0.555,) * setup.players, exact=setup.players == 2
        )
        if match.over:
            return
        if match.between_games:
            match = turns.time_out(match)
            continue
        need = match.played.need
        action = rng.choice(need.choices) if isinstance(need, Choice) else turns.ROLL
        action = "double" if match.played.may_double and rng.random() < 0.15 else action
        late = rng.random() < 0.2 and not match.to_act.missed
        match = turns.time_out(match) if late else turns.move(match, match.to_act, match.step_count, action)


def last_board(server, setup):
    """Of a match that changed all that a result can tell of."""
    record, play = played(random_record(setup))
    match, two = finished(1, [each.id for each in server.players[: setup.players]], record, play), setup.players == 2
    placed = range(2) if two else match.winners if len(match.winners) == 1 else ()
    movements = tuple(
        Movement(at, 1012, 12, True, 120 * (at in placed), 150, 12 * (at in match.winners))
        for at in range(setup.players)
    )
    earned = ((0, "comeback"), (0, "combo"), (1, "untouched"))
    changes = Changes(movements, 0.25, False, (12, 10) * two, "won", achievements=earned)
    seats = tuple(seat._replace(name=NAME.format(at)) for at, seat in enumerate(match.seats))
    title = Title(0, 9) if two else None
    return board(view(match._replace(seats=seats, title=title, changes=changes, news_from=play.turns[-1].first)))


def bulk(screen):
    """A rough height, to pick the boards that are worth measuring."""
    text = [screen.content, *screen.embed["description"].splitlines(), screen.embed.get("footer", {}).get("text", "")]
    return (
        sum(-(-len(line) // 42) for line in text) + sum(len(each.label) + 6 for row in screen.rows for each in row) / 18
    )


@NEEDS_BROWSER
async def test_a_whole_board_with_its_buttons_fits(server):
    from playwright.async_api import async_playwright

    server.players = [server.member(f"user{at}", nick=NAME.format(at)) for at in range(8)]
    channel, allowed = server.channel, []
    await server.env.settle()
    for players, tallest in TALLEST.items():
        setups = [setup for setup in every_setup(sorted(SEVEN)) if setup.players == players]
        kinds = list(product(setups, (False, True), (0, 5) if players == 2 else (0,)))
        live = [max(boards(server, *kind), key=bulk) for kind in kinds]
        last = [last_board(server, setup) for setup in setups]
        for screen in [*nlargest(MEASURED, live, key=bulk), *nlargest(MEASURED // 3, last, key=bulk)]:
            server.env.backend.advance_clock(600)  # so that each has a heading of its own
            await server.bot.courier.say(Place(server.guild.id, channel.id), screen)
            allowed.append(tallest)
    async with (
        server.env.preview(channel, viewers=server.players[:1], layout="channel") as preview,
        async_playwright() as web,
    ):
        browser = await web.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        page = await browser.new_page(viewport={"width": WIDTH, "height": 1100})
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready", timeout=120_000)
        messages = await page.locator(".channel-message").all()
        heights = [(await message.bounding_box())["height"] for message in messages]
        pictures = await page.locator(".embed-card img").evaluate_all(
            "all => all.filter(each => each.height > 90).length"
        )
        await browser.close()
    assert len(heights) == pictures == len(allowed)
    assert all(height <= most for height, most in zip(heights, allowed, strict=True)), heights
