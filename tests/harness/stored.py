"""A database with no bot around it, and short matches saved through the real code."""

import contextlib
from functools import cache

from bot.games.core import Setup, rules_for
from bot.games.engine.play import Play
from bot.model.arena import Arena, Format, Player
from bot.model.match import Place, Seat
from bot.model.question import Question
from bot.model.results import conclude
from bot.table import lobby
from data import migrations
from data.matches import matches
from data.sqlite import copying as sqlite_copying
from data.sqlite import schema
from data.standings import rankings, recounts

HERE = Place(guild_id=7, channel_id=70)
GUILD, ELSEWHERE = HERE.guild_id, 8
DAY = 86_400
NOON = 1_781_524_800
"""On Monday 15 June 2026, in UTC."""
KNOCK_OUT = "d100:1 d6:6 " * 4


@cache
def empty_database():
    with contextlib.closing(schema.connect(":memory:")) as db:
        schema.migrate(db, migrations.scripts())
        return db.serialize()


def seat(user):
    """User 0 is a computer."""
    return Seat(user, f"P{user}", acted=True) if user else Seat(0, level="easy")


def seated(*users, guild=GUILD, channel=70, game="boxing", **fields):
    """A lobby's first revision."""
    match = lobby.create(Place(guild, channel), game, False, "", seat(users[0]))
    return match._replace(seats=tuple(map(seat, users)), revision=1, **fields)


def after_steps(match, steps):
    play = Play.of(rules_for(match.setup), steps.split(), match.series)
    return match._replace(phase="playing", seed=bytes(range(32)), play=play)


def knocked_out(match):
    """A bout that seat 0 has won."""
    return conclude(after_steps(match, "d100:90 d100:5 " + KNOCK_OUT))


def beat(db, winner, loser, at=NOON, **options):
    return matches.save(db, knocked_out(seated(winner, loser, **options)), at, beginning=True)


def start(db, *users, at=NOON, **options):
    return matches.save(db, after_steps(seated(*users, **options), "d100:90 d100:5"), at, beginning=True)


def revise(db, match, at=NOON):
    return matches.save(db, match._replace(revision=match.revision + 1), at)


def profile(db, user, guild=GUILD, caller=0):
    return rankings.profile(db, guild, user, caller, NOON)


def standing(db, user, guild=GUILD):
    return profile(db, user, guild).standings.get("")


def question(key="q", game="boxing", rating=1000):
    """Its right answer is `yes`."""
    return Question("choice", Setup(game, 2), ("d100:90", "d100:5"), {"no": 0.4, "yes": 0.6}, rating, key)


def column(db, query, *values):
    return [value for (value,) in db.execute(query, values)]


@cache
def table_names():
    return [table.name for table in sqlite_copying.tables()]


def tables_with(db, text):
    """The names of the tables in which some value, of any column, holds this text."""
    return {table for table in table_names() if str(text) in str(db.execute(f"SELECT * FROM {table}").fetchall())}


def arena_of(*users, **fields):
    """A running arena with the id 5, unless told otherwise."""
    players = tuple(Player(user, f"P{user}") for user in users)
    arena = Arena(5, HERE, Format(("boxing",), False, 10), users[0], NOON, 9, "running", NOON + 600, players)
    return arena._replace(**fields)


def prepared_recount(db, guild, snapshot=None):
    """The recount that a server has asked for, by default read through this same connection."""
    recount = recounts.Recount(guild, recounts.requested(db)[guild])
    assert all(recounts.prepare(snapshot or (lambda: contextlib.nullcontext(db)), recount, lambda: None))
    return recount
