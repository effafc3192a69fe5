"""Every button's id: `kind:field:field`, with numbers in decimal and a match's id in hex.

An id carries all its button's state, so that no view is kept in memory and old messages work after a restart. A
released id is a promise: never change a kind or its fields. Add a kind, or a last field with a default.
"""

from dataclasses import MISSING, dataclass, fields
from typing import ClassVar, Self, dataclass_transform

KINDS: dict[str, type["ButtonId"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class ButtonId:
    kind: ClassVar[str]
    _template: ClassVar[str]
    _bases: ClassVar[list[int]]
    """The base in which each field is written, or 0 for text."""
    _required: ClassVar[int]

    def __init_subclass__(cls, kind: str) -> None:
        dataclass(frozen=True)(cls)
        slots = [f"{{{field.name}:x}}" if field.name == "match_id" else f"{{{field.name}}}" for field in fields(cls)]
        cls.kind, cls._template, KINDS[kind] = kind, ":".join([kind, *slots]), cls
        cls._bases = [0 if field.type is str else 16 if field.name == "match_id" else 10 for field in fields(cls)]
        cls._required = sum(field.default is MISSING for field in fields(cls))

    def __str__(self) -> str:
        return self._template.format_map(self.__dict__)

    @classmethod
    def parse(cls, arguments: str) -> Self:
        """Parse the part of an id after `kind:`, or raise ValueError. The last field may itself hold colons."""
        texts = arguments.split(":", len(cls._bases) - 1) if cls._bases else []
        if len(texts) < cls._required:
            raise ValueError(arguments)
        values: list[int | str] = []
        for base, text in zip(cls._bases, texts, strict=False):
            if base and abs(number := int(text, base)) >= 2**63:
                raise ValueError(arguments)
            values.append(number if base else text)
        return cls(*values)


class Lobby(ButtonId, kind="lobby"):
    match_id: int
    revision: int
    action: str


class Move(ButtonId, kind="move"):
    match_id: int
    steps: int
    """The number of steps that had been played when the button was drawn."""
    action: str


class NextGame(ButtonId, kind="next"):
    match_id: int
    steps: int


class AutoRoll(ButtonId, kind="auto"):
    match_id: int
    seats: int
    """A bit for each seat that had Auto-roll on when the button was drawn."""


class Hint(ButtonId, kind="hint"):
    match_id: int
    steps: int


class Details(ButtonId, kind="details"):
    match_id: int


class LogPage(ButtonId, kind="log"):
    match_id: int
    page: int


class Resign(ButtonId, kind="resign"):
    match_id: int


class CallOff(ButtonId, kind="call-off"):
    match_id: int


class CancelFixture(ButtonId, kind="cancel"):
    match_id: int
    through: int
    """The seat that goes through, or -1 to play the match again."""


class Rematch(ButtonId, kind="rematch"):
    match_id: int


class Review(ButtonId, kind="review"):
    match_id: int


class GameReview(ButtonId, kind="game-review"):
    match_id: int
    game: int
    """The index of the game in its series, from 0."""


class GameRecord(ButtonId, kind="game-record"):
    match_id: int
    game: int


class SeatReview(ButtonId, kind="seat-review"):
    match_id: int
    game: int
    seat: int


class ShareReview(ButtonId, kind="share"):
    match_id: int
    game: int = 0


class Record(ButtonId, kind="record"):
    match_id: int


class Tournament(ButtonId, kind="tournament"):
    number: int
    action: str


class Arena(ButtonId, kind="arena"):
    number: int
    action: str


class RumbleOpen(ButtonId, kind="rumble-open"):
    pass


class RumbleRules(ButtonId, kind="rumble-rules"):
    pass


class RumbleSignUp(ButtonId, kind="rumble"):
    match_id: int
    revision: int
    action: str


class RumbleMove(ButtonId, kind="rumble-move"):
    match_id: int
    steps: int
    """The number of steps that had been played when the button was drawn."""
    move: str


class RumbleRematch(ButtonId, kind="rumble-rematch"):
    match_id: int


class RumbleReview(ButtonId, kind="rumble-review"):
    match_id: int
    final: int = 0
    """1 for the review of the final, or 0 for the reader's rounds."""


class Cheer(ButtonId, kind="cheer"):
    match_id: int
    page: int = 0


class CheerFor(ButtonId, kind="cheer-for"):
    match_id: int
    seat: int


class StopSchedule(ButtonId, kind="unschedule"):
    pass


class Leaders(ButtonId, kind="leaders"):
    game: str
    by: str
    period: str
    page: int


class SeasonLeaders(ButtonId, kind="season-leaders"):
    season: int
    game: str
    by: str
    period: str
    page: int


class History(ButtonId, kind="history"):
    user_id: int
    page: int


class Achievements(ButtonId, kind="achievements"):
    user_id: int


class Statistics(ButtonId, kind="statistics"):
    user_id: int
    game: str
    """The game to show, or empty for all games."""


class Trophies(ButtonId, kind="trophies"):
    user_id: int


class Moderate(ButtonId, kind="moderate"):
    user_id: int
    page: int
    action: str
    match_id: int
    """The match to act on, or 0 for an action that is not about one match."""


class Menu(ButtonId, kind="menu"):
    game: str
    """The game whose page to show, or empty for the list of games."""
    rules: str
    opponent: int
    """The user who will be challenged to the game that is picked, or 0."""
    target: int = -1
    """The points that a series is played to, 0 for one game, or -1 for what suits the game."""
    turn_seconds: int = 0
    """The pace of the challenge, or 0 for the server's."""


class Start(ButtonId, kind="start"):
    game: str
    rules: str
    against: str
    """A computer's level, a user's id, or nothing for an open lobby."""
    target: int = 0
    turn_seconds: int = 0


class TakeOffer(ButtonId, kind="take-offer"):
    match_id: int


class WithdrawOffer(ButtonId, kind="withdraw-offer"):
    match_id: int


class NotifyMe(ButtonId, kind="notify"):
    pass


class StopNotifying(ButtonId, kind="stop-notifying"):
    pass


class BlockList(ButtonId, kind="blocks"):
    page: int


class Unblock(ButtonId, kind="unblock"):
    user_id: int
    page: int


class Private(ButtonId, kind="private"):
    """Starts a private match."""

    game: str
    rules: str
    level: str
    """The computer's level, or empty for the game's default."""
    target: int
    doubling: int = 1
    mode: str = ""


class CallBack(ButtonId, kind="call-back"):
    match_id: int


class MatchList(ButtonId, kind="matches"):
    page: int


class PersonalProfile(ButtonId, kind="my-profile"):
    """Shows whoever clicks it their own profile of matches outside servers."""


class PersonalGame(ButtonId, kind="my-game"):
    game: str
    """The game whose results the personal profile is to show, or empty for all games."""


class PersonalHistory(ButtonId, kind="my-history"):
    pass


class PersonalPage(ButtonId, kind="my-page"):
    page: int


class HelpTopic(ButtonId, kind="help"):
    topic: str
    """The topic to show, or empty for the first page."""


class HowToPlay(ButtonId, kind="rules"):
    game: str


class Settings(ButtonId, kind="settings"):
    page: str
    """`options`, `channels`, or empty for the first page."""


class Season(ButtonId, kind="season"):
    action: str
    number: int
    """The season that is to end, or to go on after all."""


class Reset(ButtonId, kind="reset"):
    stage: str


class Forget(ButtonId, kind="forget"):
    pass


class Dismiss(ButtonId, kind="dismiss"):
    pass


class Answer(ButtonId, kind="answer"):
    """Finishes a command whose option had several readings."""

    command: str
    options: str
    """The value of each of the command's options in order, with `|` between them."""


class Daily(ButtonId, kind="daily"):
    day: str = ""
    """The UTC date of the daily to carry on with in this message, or empty to open today's in a new one."""


class DailyAnswer(ButtonId, kind="daily-answer"):
    day: str
    number: int
    answer: str


class ShareDaily(ButtonId, kind="daily-share"):
    day: str


class DailyBoard(ButtonId, kind="daily-board"):
    day: str


class Puzzle(ButtonId, kind="puzzle"):
    game: str
    """The game to set a puzzle from, or empty for any."""
    in_place: int
    """1 to replace this message, or 0 to send a new one."""


class PuzzleAnswer(ButtonId, kind="puzzle-answer"):
    number: int
    key: str
    game: str
    """The game that the following Next button stays with, or empty for any."""
    answer: str


class Retry(ButtonId, kind="retry"):
    match_id: int
    game: int = 0


class Career(ButtonId, kind="career"):
    opponent: str = ""
    """The key of the opponent whose card to show, or empty for the player's next."""
    in_place: int = 0
    """1 to replace this message, or 0 to send a new one."""


class Ladder(ButtonId, kind="ladder"):
    pass


class Fight(ButtonId, kind="fight"):
    opponent: str


class ShareWin(ButtonId, kind="career-share"):
    opponent: str


class Locker(ButtonId, kind="locker"):
    category: str
    """The category whose items to show, or empty for the whole wrestler."""


class Wear(ButtonId, kind="wear"):
    category: str
    item: str
