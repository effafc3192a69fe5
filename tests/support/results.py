"""Finished matches stored through the real saving code, without playing them through Discord."""

from bot.games.core import rules_for
from bot.games.engine.play import Play
from bot.table import lobby
from data import matches
from data.model import Seat
from data.standings import Entry


def store(db, guild, users, record, play, ended_at, luck=0.0):
    """User 0 is a computer."""
    setup, winners = record.setup, play.position.winners()
    seats = tuple(Seat(user, f"Player {user}", "" if user else "easy", at % 2) for at, user in enumerate(users))
    match = lobby.create(guild, 1, setup.game, setup.house, setup.mode, seats[0])
    match = match._replace(seats=seats, revision=1, phase="finished", seed=record.seed, play=play)
    entries = {
        at: Entry(user, play.position.sides[at], at in winners, False, luck * (at in winners), abs(luck) / 9, 3)
        for at, user in enumerate(users)
        if user
    }
    return matches.save(db, match, ended_at, entries)


def played(record):
    return record, Play.of(rules_for(record.setup), record.steps)
