"""A player's running totals, and what a result does to them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.model import ratings
from bot.model.match import Kind
from bot.model.results import Entry, Grade, Result

ALL_TIME, ALL_GAMES = "all", ""
MIN_RATED = 10
MIN_GRADED = 5


@dataclass(slots=True)
class Standing:
    wins: int = 0
    losses: int = 0
    streak: int = 0
    best_streak: int = 0
    mu: float = ratings.MU
    sigma: float = ratings.SIGMA
    rated: int = 0
    luck: float = 0.0
    reviewed: int = 0
    cost: float = 0.0
    choices: int = 0
    graded: int = 0
    """Matches with at least one real choice."""
    solo_wins: int = 0
    solo_losses: int = 0
    computer_wins: int = 0
    computer_losses: int = 0

    def add(self, kind: Kind, won: bool) -> None:
        if kind == "solo":
            self.solo_wins += won
            self.solo_losses += not won
        elif kind == "computer":
            self.computer_wins += won
            self.computer_losses += not won
        else:
            self.wins += won
            self.losses += not won
            self.streak = self.streak + 1 if won else 0
            self.best_streak = max(self.best_streak, self.streak)

    def add_grade(self, grade: Grade) -> None:
        self.luck += grade.luck
        self.reviewed += 1
        self.cost += grade.cost
        self.choices += grade.choices
        self.graded += grade.choices > 0

    def after_reset(self) -> "Standing":
        """A reset is of the leaderboards, which solo and computer results are not on."""
        return Standing(
            solo_wins=self.solo_wins,
            solo_losses=self.solo_losses,
            computer_wins=self.computer_wins,
            computer_losses=self.computer_losses,
        )


Ledger = defaultdict[tuple[str, str, int], Standing]
"""One server's standings, by period, game and user."""


def month_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m}"


def day_of(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d}"


def pages_of(game: str, ended_at: float) -> list[tuple[str, str]]:
    """The periods and games of the ledger that a match is entered under."""
    return [(period, each) for period in (ALL_TIME, month_of(ended_at)) for each in (ALL_GAMES, game)]


def enter(ledger: Ledger, result: Result) -> None:
    for page in pages_of(result.game, result.ended_at):
        standings = [ledger[*page, entry.user_id] for entry in result.entries]
        for standing, entry in zip(standings, result.entries, strict=True):
            if entry.counted:
                standing.add(result.kind, entry.won)
        if result.rated:
            _rate(standings, result.entries)


def enter_grade(ledger: Ledger, game: str, ended_at: float, user_id: int, grade: Grade) -> None:
    for page in pages_of(game, ended_at):
        ledger[*page, user_id].add_grade(grade)


def _rate(standings: list[Standing], entries: list[Entry]) -> None:
    """Winners rank first, then losers, and last those who resigned, even from the winning team."""
    teams: defaultdict[tuple[int, int], list[tuple[Standing, Entry]]] = defaultdict(list)
    for standing, entry in zip(standings, entries, strict=True):
        rank = 2 if entry.resigned else int(entry.counted and not entry.won)
        teams[rank, entry.team].append((standing, entry))
    before = [[(standing.mu, standing.sigma) for standing, _ in team] for team in teams.values()]
    for team, after in zip(teams.values(), ratings.rate(before, [rank for rank, _ in teams]), strict=True):
        for (standing, entry), rating in zip(team, after, strict=True):
            if entry.counted:
                standing.mu, standing.sigma = rating
                standing.rated += 1
