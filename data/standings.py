"""Counting results. Standings and belts are a running total of the stored matches, and can be rebuilt from them."""

import time
from collections import defaultdict
from dataclasses import dataclass, fields
from itertools import groupby
from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

from data import belts, guilds, ratings
from data.model import Kind

ALL_TIME, ALL_GAMES = "all", ""


class Entry(NamedTuple):
    """One person's part in a result."""

    user_id: int
    side: int
    won: bool
    resigned: bool
    luck: float | None = None
    cost: float = 0.0
    choices: int = 0


class Result(NamedTuple):
    guild_id: int
    game: str
    kind: Kind
    ended_at: float
    title: bool
    rated: bool
    entries: list[Entry]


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

    def add(self, kind: Kind, entry: Entry) -> None:
        if kind == "solo":
            self.solo_wins += entry.won
            self.solo_losses += not entry.won
        elif kind == "computer":
            self.computer_wins += entry.won
            self.computer_losses += not entry.won
        else:
            self.wins += entry.won
            self.losses += not entry.won
            self.streak = self.streak + 1 if entry.won else 0
            self.best_streak = max(self.best_streak, self.streak)
            self.luck += entry.luck or 0
            self.reviewed += entry.luck is not None
            self.cost += entry.cost
            self.choices += entry.choices
            self.graded += entry.choices > 0


_NAMES = [field.name for field in fields(Standing)]
COLUMNS = ", ".join(_NAMES)
_values = attrgetter(*_NAMES)
Ledger = defaultdict[tuple[str, str, int], Standing]
"""By period, game and user."""


def month_of(moment: float) -> str:
    return time.strftime("%Y-%m", time.gmtime(moment))


def count(db: Connection, result: Result) -> None:
    users = [entry.user_id for entry in result.entries]
    rows = db.execute(
        f"SELECT period, game, user_id, {COLUMNS} FROM standings"
        f" WHERE guild_id = ? AND period IN (?, ?) AND game IN (?, ?) AND user_id IN ({','.join('?' * len(users))})",
        (result.guild_id, ALL_TIME, month_of(result.ended_at), ALL_GAMES, result.game, *users),
    )
    ledger: Ledger = defaultdict(Standing, {row[:3]: Standing(*row[3:]) for row in rows})
    _enter(db, ledger, result)
    _store(db, result.guild_id, ledger)


def reset(db: Connection, guild_id: int) -> None:
    """Start the standings and belts afresh. The matches stay."""
    guilds.note_present(db, guild_id)
    db.execute(
        "UPDATE guilds SET reset_after = (SELECT ifnull(max(seq), 0) FROM matches) WHERE guild_id = ?", (guild_id,)
    )
    _clear(db, guild_id)


def rebuild(db: Connection, guild_id: int) -> None:
    _clear(db, guild_id)
    rows = db.execute(
        "SELECT seq, game, matches.kind, ended_at, title, rated_day NOT NULL,"
        " user_id, side, won, resigned, luck, cost, choices"
        " FROM matches JOIN seats USING (seq) WHERE matches.guild_id = :guild AND matches.kind NOT NULL"
        " AND seq > (SELECT reset_after FROM guilds WHERE guild_id = :guild) ORDER BY seq, seat",
        {"guild": guild_id},
    )
    ledger: Ledger = defaultdict(Standing)
    for (_, game, kind, ended_at, title, rated), seats in groupby(rows, key=lambda row: row[:6]):
        _enter(db, ledger, Result(guild_id, game, kind, ended_at, title, rated, [Entry(*row[6:]) for row in seats]))
    _store(db, guild_id, ledger)


def _enter(db: Connection, ledger: Ledger, result: Result) -> None:
    for period in (ALL_TIME, month_of(result.ended_at)):
        for game in (ALL_GAMES, result.game):
            standings = [ledger[period, game, entry.user_id] for entry in result.entries]
            for standing, entry in zip(standings, result.entries, strict=True):
                standing.add(result.kind, entry)
            if result.rated:
                _rate(standings, result.entries)
    if result.title:
        winner = next(entry.user_id for entry in result.entries if entry.won)
        belts.award(db, result.guild_id, result.game, winner, result.ended_at)


def _rate(standings: list[Standing], entries: list[Entry]) -> None:
    """Winners rank first, then losers, and last those who resigned, even from the winning team."""
    teams: defaultdict[tuple[int, int], list[Standing]] = defaultdict(list)
    for standing, entry in zip(standings, entries, strict=True):
        teams[0 if entry.won else 1 + entry.resigned, entry.side].append(standing)
    before = [[(player.mu, player.sigma) for player in team] for team in teams.values()]
    for team, after in zip(teams.values(), ratings.rate(before, [rank for rank, _ in teams]), strict=True):
        for player, rating in zip(team, after, strict=True):
            player.mu, player.sigma = rating
            player.rated += 1


def _store(db: Connection, guild_id: int, ledger: Ledger) -> None:
    db.executemany(
        f"INSERT INTO standings (guild_id, period, game, user_id, {COLUMNS}) VALUES (?, ?, ?, ?{', ?' * len(_NAMES)})"
        f" ON CONFLICT DO UPDATE SET ({COLUMNS}) = ({', '.join(f'excluded.{name}' for name in _NAMES)})",
        [(guild_id, *key, *_values(standing)) for key, standing in ledger.items()],
    )


def _clear(db: Connection, guild_id: int) -> None:
    db.execute("DELETE FROM standings WHERE guild_id = ?", (guild_id,))
    db.execute("DELETE FROM belts WHERE guild_id = ?", (guild_id,))
