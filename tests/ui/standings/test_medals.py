"""Who gets a medal, and how podiums show ties."""

from datetime import date

import pytest

from bot.arena.screens import podium
from bot.locales import speaking
from bot.model import arena as arenas
from bot.model.daily import Scoreboard, Scorer
from bot.model.match import Place
from bot.model.ranking import Leader, Leaderboard, Ranking
from bot.model.standing import ALL_GAMES, Standing
from bot.puzzles import daily_screens, home_posts
from bot.ui.standings.leaderboard import leaderboard

MONTH, TODAY = "2027-01", date(2027, 2, 1)
WINNER, LOSER = Standing(wins=3, points=3, rated=3, best_streak=3, run=1), Standing(losses=3, rated=3, best_streak=1)


def matches(*placed):
    leaders = [Leader(place, user, f"P{user}", standing) for user, (place, standing) in enumerate(placed)]
    return Leaderboard(leaders, None, 0, 1, {})


def dailies(*placed):
    scorers = [Scorer(place, user, f"P{user}", points, 1) for user, (place, points) in enumerate(placed)]
    return Scoreboard(scorers, None, 0, 1, len(scorers))


def board(found, by="wins"):
    return leaderboard(Ranking(1, ALL_GAMES, by, MONTH), found, "P0")


def daily_board(found):
    return daily_screens.scoreboard(Ranking(1, ALL_GAMES, daily_screens.BY, MONTH), found, "P0", TODAY)


def text_of(screen):
    return "\n".join([screen.embed["description"], *(field["value"] for field in screen.embed["fields"])])


def steps_of(screen):
    return screen.picture.draw.args[0]


SEVEN_FIRST = pytest.mark.parametrize(
    "build",
    [
        lambda: board(matches(*[(1, WINNER)] * 7)),
        lambda: daily_board(dailies(*[(1, 3)] * 7)),
        lambda: home_posts.month_end(MONTH, matches(*[(1, WINNER)] * 7), dailies()),
        lambda: home_posts.month_end(MONTH, matches(), dailies(*[(1, 3)] * 7)),
    ],
    ids=["wins", "daily", "month of matches", "month of dailies"],
)


@SEVEN_FIRST
def test_seven_who_share_first_place_are_all_named_and_stand_on_one_step(build):
    assert (text_of(build()).count("🥇"), steps_of(build())) == (7, [(1, "3")])


def test_the_morning_post_names_all_seven_who_shared_first_place():
    assert text_of(home_posts.morning(TODAY, dailies(*[(1, 5)] * 7))).count("🥇") == 7


def test_a_post_counts_the_medallists_whom_it_has_no_room_to_name():
    crowd = dailies(*[(1, 5)] * 10)._replace(tied_beyond=4)
    assert "**P9** · 5/5\n🥇 and 4 more" in text_of(home_posts.morning(TODAY, crowd))


def test_two_who_share_first_place_have_a_step_each():
    assert steps_of(daily_board(dailies((1, 5), (1, 5), (3, 2), (4, 1)))) == [(1, "5"), (1, "5"), (3, "2")]


@pytest.mark.parametrize(
    "build",
    [
        lambda: board(matches((1, WINNER), (2, LOSER))),
        lambda: board(matches((1, WINNER), (2, LOSER)), "rating"),
        lambda: board(matches((1, WINNER), (2, LOSER)), "streak"),
        lambda: daily_board(dailies((1, 3), (2, 0))),
        lambda: home_posts.month_end(MONTH, matches((1, WINNER), (2, LOSER)), dailies((1, 3), (2, 0))),
    ],
    ids=["wins", "rating", "streak", "daily", "month"],
)
def test_someone_who_won_nothing_has_no_medal_and_no_step(build):
    assert "🥈" not in text_of(build())
    assert len(steps_of(build())) == 1


def test_a_month_in_which_nobody_scored_has_no_podium():
    assert home_posts.month_end(MONTH, matches((1, LOSER)), dailies((1, 0))) is None


def test_the_morning_post_gives_no_medal_for_no_right_answer():
    shown = text_of(home_posts.morning(TODAY, dailies((1, 0))))
    assert "🥇" not in shown
    assert "1 person played" in shown


def test_every_row_of_the_wins_board_shows_points():
    shown = text_of(board(matches((1, Standing(wins=3, points=2.5)), (2, Standing(wins=1, losses=1, points=1)))))
    assert "3W 0L · 2.5 pts\n🥈 **P1** · 1W 1L · 1.0 pts" in shown


@pytest.mark.parametrize(("code", "month"), [("en-US", "January 2027"), ("de", "Januar 2027")])
def test_a_months_board_names_its_month(code, month):
    with speaking(code):
        assert board(matches()).embed["title"].endswith(month)


def test_seven_who_share_first_place_in_an_arena_stand_on_one_step():
    players = tuple(arenas.Player(user, f"P{user}", points=3, trophy=1) for user in range(1, 8))
    night = arenas.Arena(1, Place(1, 1), arenas.Format(("boxing",), True), 1, 0, 0, "finished", 0)
    shown = podium(night._replace(players=players), None)
    assert (text_of(shown).count("🥇"), steps_of(shown)) == (7, [(1, "3")])


def test_bad_luck_gets_no_medal():
    found = matches((1, Standing(luck=0.4, reviewed=1)), (2, Standing(luck=-0.4, reviewed=1)))
    assert steps_of(board(found, "luck")) == [(1, "+0.40")]
