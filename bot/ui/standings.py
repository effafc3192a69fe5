"""Leaderboards, profiles and histories."""

from collections.abc import Callable
from typing import NamedTuple

from bot.ui import text
from bot.ui.board import keepsakes
from bot.ui.look import LOOKS
from bot.ui.screen import Screen, embed, pager
from data.belts import Belt
from data.matches import RATED_A_DAY
from data.model import Match
from data.rankings import MATCHES_A_PAGE, MIN_GRADED, MIN_RATED, Board, History, Leader, Leaderboard, Profile
from data.standings import ALL_GAMES, ALL_TIME, Standing


class Measure(NamedTuple):
    show: Callable[[Standing], str]
    meaning: str
    entry: str
    """How to get on its leaderboard."""


def _record(standing: Standing) -> str:
    return f"{standing.wins}W {standing.losses}L · {standing.wins / (standing.wins + standing.losses):.0%}"


MEASURES = {
    "wins": Measure(
        _record, "Wins, losses and win rate in matches between people.", "Finish a match against another person"
    ),
    "rating": Measure(
        lambda standing: f"{standing.mu:.0f} · {standing.rated} rated",
        f"Everyone starts at 1000. The same players' first {RATED_A_DAY} matches of a day are rated.",
        f"Play {MIN_RATED} rated matches against other people",
    ),
    "streak": Measure(
        lambda standing: f"{standing.streak} in a row · best {standing.best_streak}",
        "Wins in a row against other people.",
        "Win a match against another person",
    ),
    "accuracy": Measure(
        lambda standing: f"{100 * standing.cost / standing.choices:.2f} lost per choice",
        "Points of win chance given away per real choice, where odds are exact. Lower is better.",
        f"Play {MIN_GRADED} matches against other people in a game with choices and exact odds",
    ),
    "luck": Measure(
        lambda standing: f"{text.signed(standing.luck, 2)} wins from the dice",
        "All the win chance that the dice have given or taken, where odds are exact.",
        "Finish a one-on-one against another person",
    ),
}
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(board: Board, found: Leaderboard, caller_name: str) -> Screen:
    measure = MEASURES[board.by]

    def row(leader: Leader) -> str:
        place = MEDALS.get(leader.place, f"`{leader.place}.`")
        return f"{place} **{text.escaped(leader.name)}** · {measure.show(leader.standing)}"

    how = f"{measure.entry} to get on it: `/help` lists the games."
    rows = "\n".join(map(row, found.leaders)) or f"Nobody is on this leaderboard yet. {how}"
    own = row(found.caller) if found.caller else f"{text.escaped(caller_name)} isn't on it yet. {how}"
    belts = [_belt(game, belt) for game, belt in found.belts.items() if board.game in (game, ALL_GAMES)]
    vacant = "Vacant: win a one-on-one to claim it." if board.game else ""
    fields = [
        ("Your place", own if found.leaders else ""),
        ("👑 Champions" if len(belts) > 1 else "👑 Champion", "\n".join(belts) or vacant),
    ]
    game = LOOKS[board.game].heading() if board.game else "All games"
    title = f"{game} · {board.by} · {'all time' if board.period == ALL_TIME else board.period}"
    footer = f"{measure.meaning} Page {found.page + 1} of {found.pages}."
    buttons = pager(f"leaders:{board.game}:{board.by}:{board.period}", found.page, found.pages)
    return Screen("", embed(title, rows, fields, footer=footer), buttons)


def _belt(game: str, belt: Belt) -> str:
    return f"{LOOKS[game].emoji} **{text.escaped(belt.name)}** · {text.count(belt.defences, 'defence')}"


def profile(name: str, found: Profile, own: bool) -> Screen:
    overall = found.standings.get(ALL_GAMES)
    lines = [
        f"**{text.escaped(name)}**",
        _summary(overall) if overall else "No matches here yet. `/help` lists the games.",
    ]
    lines += [
        f"👑 {LOOKS[game].game.title} champion · {text.count(belt.defences, 'defence')}"
        for game, belt in found.belts.items()
    ]
    lines += [
        f"🏆 Won {text.count(won, f'{LOOKS[game].game.title} tournament')}"
        for game, won in found.tournaments_won.items()
    ]
    wins, losses = found.head_to_head
    rivalry = f"You have won {wins} and lost {losses}." if wins + losses else "You haven't played each other yet."
    fields = [
        (look.heading(), _summary(found.standings[game])) for game, look in LOOKS.items() if game in found.standings
    ]
    return Screen("", embed("Profile", "\n".join(lines), [("Head to head", "" if own else rivalry), *fields]))


def _measured(by: str, standing: Standing, lacking: int = 0) -> str:
    value = f"after {text.count(lacking, 'more match', 'more matches')}" if lacking > 0 else MEASURES[by].show(standing)
    return f"{by.title()}: {value}"


def _summary(standing: Standing) -> str:
    lines = []
    if standing.wins + standing.losses:
        lines = [
            _record(standing),
            _measured("rating", standing, MIN_RATED - standing.rated),
            _measured("streak", standing),
        ]
        lines += [_measured("luck", standing)] if standing.reviewed else []
        lines += [_measured("accuracy", standing, MIN_GRADED - standing.graded)] if standing.graded else []
    for kind, wins, losses in (
        ("Against the computer", standing.computer_wins, standing.computer_losses),
        ("Solo", standing.solo_wins, standing.solo_losses),
    ):
        lines += [f"{kind}: {wins}W {losses}L"] if wins + losses else []
    return "\n".join(lines)


def history(user_id: int, name: str, found: History) -> Screen:
    lines, rows = [f"**{text.escaped(name)}**"], []
    for number, (ended_at, match) in enumerate(found.matches, 1 + found.page * MATCHES_A_PAGE):
        lines.append(
            f"`{number}.` {_past(match, user_id) if match else 'This match cannot be read'} · {text.relative(ended_at)}"
        )
        rows += [keepsakes(match, f" {number}")] if match else []
    if not found.matches:
        lines.append("No finished matches here yet. `/help` lists the games.")
    picture = embed("History", "\n".join(lines), footer=f"Page {found.page + 1} of {found.pages}.")
    return Screen("", picture, [*rows, *pager(f"history:{user_id}", found.page, found.pages)])


def _past(match: Match, user_id: int) -> str:
    at, sides = match.seat_of(user_id) or 0, match.position.sides
    rivals = [
        text.escaped(seat.name, text.SHORT_NAME)
        for seat, side in zip(match.seats, sides, strict=True)
        if side != sides[at]
    ]
    outcome = "✅ Won" if at in match.winners else "🏳️ Resigned" if match.seats[at].resigned else "❌ Lost"
    against = f"against {text.series(rivals)}" if rivals else "alone"
    return f"{LOOKS[match.game].heading(match.house, match.mode)}\n{outcome} {against}"
