"""A match as it is stored: its set-up, its seats and its steps. The position is replayed on loading."""

from typing import Any, Literal, NamedTuple

import orjson

from bot.games.core import GAMES, Setup, rules_for
from bot.games.engine.play import Play
from bot.games.engine.position import Position
from bot.games.engine.record import Record
from data.errors import Unreadable

FORGOTTEN = "Forgotten player"
TURNS_KEPT = 4

Phase = Literal["lobby", "playing", "finished", "cancelled", "lapsed"]
Kind = Literal["people", "computer", "solo"]


class Seat(NamedTuple):
    user_id: int
    """0 for a computer, and negative for someone who asked to be forgotten."""
    name: str
    level: str = ""
    team: int = 0
    ready: bool = True
    """False until a challenge or a rematch is accepted."""
    auto: bool = False
    missed: int = 0
    """Turns in a row that the clock has played."""
    resigned: bool = False


class Title(NamedTuple):
    """The belt that a match is for, as it stood before the match."""

    holder: int | None
    """A seat, or None for a vacant belt."""
    defences: int


class Match(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    message_id: int
    """The board, or 0 until it is posted."""
    revision: int
    """How often the match has been saved. A save that does not follow the stored one is refused."""
    game: str
    house: bool
    mode: str
    seats: tuple[Seat, ...]
    phase: Phase = "lobby"
    by_invitation: bool = False
    rematch_of: int = 0
    level: str = "normal"
    """The level of the next computer that the host adds."""
    tournament: int = 0
    slot: int = 0
    seed: bytes = b""
    play: Play | None = None
    assisted: tuple[int, ...] = ()
    fresh: int = 0
    """The index of the first step that the latest change added."""
    absent: int | None = None
    """The seat whose time ran out in the latest change."""
    moved: bool = False
    """Whether any person has made a move."""
    title: Title | None = None

    @property
    def over(self) -> bool:
        return self.phase not in ("lobby", "playing")

    @property
    def setup(self) -> Setup:
        teams: tuple[tuple[int, ...], ...] = ()
        if self.mode == "teams":
            teams = tuple(tuple(at for at, seat in enumerate(self.seats) if seat.team == team) for team in (0, 1))
        return Setup(self.game, len(self.seats), self.house, self.mode, teams)

    @property
    def begun(self) -> Play:
        assert self.play is not None
        return self.play

    @property
    def position(self) -> Position:
        return self.begun.position

    @property
    def resigned(self) -> tuple[int, ...]:
        return tuple([at for at, seat in enumerate(self.seats) if seat.resigned])

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.position.winners(self.resigned) or ()) if self.phase == "finished" else ()

    @property
    def kind(self) -> Kind:
        return "computer" if any(seat.level for seat in self.seats) else "people" if len(self.seats) > 1 else "solo"

    @property
    def to_act(self) -> Seat:
        need = self.position.need
        assert need is not None
        return self.seats[need.seat]

    @property
    def record(self) -> Record:
        """The seed is in it only once the match is over."""
        names, seed = tuple(seat.name for seat in self.seats), self.seed if self.over else None
        return Record(self.setup, names, tuple(self.begun.steps), seed, self.resigned, self.assisted)

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def with_seat(self, at: int, seat: Seat) -> "Match":
        return self._replace(seats=(*self.seats[:at], seat, *self.seats[at + 1 :]))


_COLUMNS = 5  # the first fields of Match have columns of their own; the rest make up the document


def encode(match: Match) -> str:
    doc: dict[str, Any] = dict(zip(Match._fields[_COLUMNS:], match[_COLUMNS:], strict=True))
    doc["seats"] = [seat._asdict() for seat in match.seats]
    doc["seed"] = match.seed.hex()
    doc["play"] = match.play and " ".join(match.play.steps)
    doc["title"] = match.title and match.title._asdict()
    return orjson.dumps(doc).decode()


def decode(row: tuple[Any, ...]) -> Match:
    """A match from its columns and, last, its document."""
    try:
        doc = orjson.loads(row[-1])
        steps = doc.pop("play")
        doc["seats"] = tuple(Seat(**seat) for seat in doc["seats"])
        doc["seed"] = bytes.fromhex(doc["seed"])
        doc["assisted"] = tuple(doc["assisted"])
        doc["title"] = doc["title"] and Title(**doc["title"])
        match = Match(*row[:-1], **doc)
        if match.phase == "lobby" and match.game in GAMES:
            return match
        play = Play.of(rules_for(match.setup), steps.split())
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        # Only the error's kind is passed on: its text may quote the document, and so a live seed.
        raise Unreadable(f"match {row[0]:x}: {type(error).__name__}") from None
    play.forget_turns(before_step=match.fresh, keep=TURNS_KEPT)
    return match._replace(play=play)
