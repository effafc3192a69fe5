"""What a Rumble's board shows, and that it fits Discord and a phone."""

import random
import re
from itertools import cycle, pairwise

import discord
import pytest

from bot.games.rumble import FINAL_BONUS, still_in
from bot.locales import ENGLISH, speaking
from bot.model.cast import CAST
from bot.model.match import Cheer, Place, SignUp
from bot.model.view import view
from bot.rumble import screens, sign_up, story
from bot.rumble.board import board
from bot.table import turns
from bot.ui.match import cheers
from bot.ui.match.details import details
from tests.harness.rumbles import HERE, begun, people, played_out, tap
from tests.support.browser import CHROMIUM, NEEDS_BROWSER, OFFLINE
from tests.support.languages import LANGUAGES
from tests.support.tables import load_dice, resign, wait
from tests.support.true_boards import check_reviews_add_up

MARKUP, LONG = "*_" * 15 + "{:02}", "{:02} Alexandria the Magnificent"
PHONE = {"width": 390, "height": 750}


def shown(match):
    return board(view(match), discord.utils.utcnow().timestamp() // 1000 * 1000 + 1030, None)


def test_two_different_picks_leave_everything_public_the_same():
    start = begun(4, computers=2)

    def public(match):
        screen = shown(match)
        return (
            screen._replace(picture=screen.picture.alt_text),
            screen.picture.draw(),
            details(view(match)),
            view(match).match.record,
        )

    assert public(tap(start, 0, "slam")) == public(tap(start, 0, "chop")) != public(start)


def test_the_answer_to_a_tap_does_not_depend_on_a_neighbours_waiting_pick():
    start = begun(3)
    first, second = (screens.picked(view(tap(start, 1, move)).match, 0, "elbow") for move in ("slam", "chop"))
    assert first == second


def test_a_round_tells_its_three_best_moments(monkeypatch):
    load_dice(monkeypatch, 90, 70, 50, 30, 1, 9, 3, 1, 1, 99)
    match = begun(4)
    for at, move in enumerate(["slam", "chop", "chop", "elbow"]):
        match = tap(match, at, move)
    assert shown(match).embed["description"].splitlines() == [
        "`1` **Player 1** 20/20 · Body Slam",
        "`2` **Player 2** 8/20 · Chop",
        "`3` **Player 3** 20/20 · Chop",
        "`4` **Player 4** 19/20 · Elbow",
        "",
        "💥 Player 1 hits Player 2: Body Slam **9**",
        "🔄 Player 3 reverses Player 2: **3**",
        "💥 Player 3 hits Player 4: Chop **1**",
    ]


def damage_told(text, name):
    blows = re.findall(rf"(?:hits|reverses) {name}: .*?\*\*(\d+)|{name}\xa0−(\d+)", text)
    return sum(int(in_full or summed) for in_full, summed in blows)


@pytest.mark.parametrize("size", [3, 4, 6, 12, 30])
def test_each_change_of_a_score_that_the_text_shows_is_accounted_for(size):
    for before, after in pairwise(played_out(begun(size, name="P{:02}"), random.Random(size))):
        screen, (old, new) = shown(after), (before.position.scores, after.position.scores)
        for text in (body["description"] for body in (screen.embed, screen.text_embed) if body):
            for at in still_in(after.position.state) if re.search("/[23]0|🥇", text) else ():  # a crowd has none
                if not story.finalists(before):
                    bonus = FINAL_BONUS * ("Both gain" in text)
                    assert new[at] == max(0, old[at] - damage_told(text, f"P{at + 1:02}")) + bonus, text
                elif old[at] != new[at] and "KICKS OUT" not in text:
                    assert new[at] == max(0, old[at] - int(re.search(r"for \**(\d+)", text)[1])), text


def test_the_figures_in_the_review_of_a_final_add_up(library):
    *_, match = played_out(begun(4), random.Random(1))
    final = story.final_of(match)
    check_reviews_add_up(final, library.judge(final.position.rules))


@pytest.fixture
def final(monkeypatch):
    """The start of a final between Players 1 and 3, each on 28 points, after two rounds. Every check hits."""
    load_dice(monkeypatch, 90, 70, 50, then=[1, 12, 1, 1, 1, 1])
    match = begun(3)
    for _ in range(2):
        match = tap(tap(tap(match, 0, "slam"), 1, "chop"), 2, "elbow")
    return match


def test_a_cancelled_final_shows_points_out_of_thirty(final):
    assert re.findall(r"\d+/\d+", shown(turns.cancel(final)).embed["description"]) == ["28/30", "28/30"]


def test_the_podium_says_that_a_final_was_won_by_resignation(final):
    screen = shown(resign(final, final.seats[2]))
    assert screen.content.startswith("🏆 **Player 1** wins by resignation!")
    assert "**Player 3** 🏳️" in screen.embed["description"]


def test_details_numbers_the_finals_exchanges_as_its_board_does(final):
    match = tap(tap(final, 0, "slam"), 2, "chop")
    told = (screen.embed["description"].splitlines()[-1] for screen in (shown(match), details(view(match))))
    assert [line.split()[0] for line in told] == ["**1.**", "**1.**"]


def test_the_review_of_a_final_books_the_clocks_pick_as_automatic(final, library):
    match = resign(wait(tap(final, 0, "slam")), final.seats[2])
    late = screens.review(view(match), library.judge(story.final_of(match).position.rules), 3)
    assert "Automatic choices" in late.embed["description"].split("\n\n")[1]


def test_details_tells_every_attack_of_a_round_of_thirty():
    _, second, *_ = played_out(begun(30, name=LONG), random.Random(2))
    pages = {details(view(second), page).embed["description"] for page in range(9)}
    assert "".join(pages).count(") attacks ") == 30


def test_every_elimination_is_told_on_the_next_board():
    told = 0
    for match in played_out(begun(30, name="P{:02}"), random.Random(2)):
        rounds = story.rounds_of(match)
        for out in rounds[-1].outs if rounds and not match.exchanges else ():
            assert f"**P{out.seat + 1:02}** (by " in shown(match).embed["description"]
            told += 1
    assert told == 28


@pytest.mark.parametrize("language", [ENGLISH, *LANGUAGES])
def test_thirty_long_names_fit_discords_limits(language):
    start = begun(30, name=MARKUP)._replace(cheers=tuple(Cheer(10**18 + user, user % 30) for user in range(500)))
    sheet = sign_up.create(HERE, None, SignUp())._replace(seats=tuple(people(30, MARKUP)))
    with speaking(language):
        *boards, last = played_out(start, random.Random(3))
        every = [*map(shown, [sheet, *boards, last]), details(view(last), 1), screens.review(view(last), None, 1)]
        every += [cheers.choices(start, page) for page in (0, 1)]
    for screen in every:
        assert len(screen.content) <= 2000
        assert all(len(body["description"]) <= 4096 for body in (screen.embed, screen.text_embed) if body)
        assert len(screen.rows) <= 5
        assert all(len(row) <= 5 for row in screen.rows)


@pytest.mark.parametrize("size", [6, 18, 30])
def test_pictures_stay_under_40_kb(size):
    start = begun(size)
    dressed = (seat._replace(outfit=each.outfit) for seat, each in zip(start.seats, cycle(CAST.values()), strict=False))
    *rounds, last = played_out(start._replace(seats=tuple(dressed)), random.Random(4))
    assert max(len(shown(match).picture.draw()) for match in [*rounds[:6], last]) < 40_000


@NEEDS_BROWSER
async def test_a_rumble_of_twelve_fits_a_phone(server):
    from playwright.async_api import async_playwright

    *live, last = map(shown, played_out(begun(12, name=LONG), random.Random(5)))
    wordiest = sorted(live, key=lambda screen: -len(screen.embed["description"]))[:2]
    for screen in [*wordiest, last]:
        server.env.backend.advance_clock(600)  # so that each has a heading of its own
        await server.bot.sender.say(Place(server.guild.id, server.channel.id), screen)
    async with (
        server.env.preview(server.channel, viewers=server.players[:1], layout="channel") as preview,
        async_playwright() as web,
    ):
        browser = await web.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        page = await browser.new_page(viewport=PHONE)
        await page.goto(preview.url)
        await page.wait_for_function("() => window.simcordPreview?.ready", timeout=120_000)
        heights = [(await message.bounding_box())["height"] for message in await page.locator(".channel-message").all()]
        await browser.close()
    assert (len(heights), [height for height in heights if height > PHONE["height"]]) == (3, [])
