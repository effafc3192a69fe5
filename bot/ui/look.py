"""A game's wording: how its state reads on the board, and how its events are told."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from bot.games.core import Choice, Event, Rules
from bot.ui import text

R = TypeVar("R", bound=Rules[Any])
S = TypeVar("S")

LOOKS: dict[str, type["Look[Any, Any]"]] = {}


class Look(ABC, Generic[R, S]):
    """Subclassing registers the look for its `game`. Lines should fit a phone: about 35 characters."""

    game: ClassVar[type[Rules[Any]]]
    command: ClassVar[str]
    emoji: ClassVar[str]
    colour: ClassVar[int]
    blurb: ClassVar[str]
    """One line for /help and the lobby."""
    how_to_play: ClassVar[str]
    rulings: ClassVar[str] = ""
    house_rules: ClassVar[str] = ""
    """In a line, what house changes."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        LOOKS[cls.game.key] = cls

    def __init__(self, rules: R, names: Sequence[str], *, markup: bool = True) -> None:
        self.rules = rules
        self.markup = markup
        self._given = names
        self.names = [text.escaped(name, text.SHORT_NAME) if markup else text.plain(name) for name in names]
        """By seat, safe to put in any line of text."""

    @classmethod
    def heading(cls, house: bool | None = None, mode: str = "") -> str:
        rules = "" if house is None or not cls.game.has_house else "house" if house else "classic"
        mode = "" if mode in cls.game.modes[:1] else mode
        return " · ".join(filter(None, [f"{cls.emoji} {cls.game.title}", mode, rules]))

    def label_name(self, seat: int) -> str:
        """A name for a button, where nothing is escaped."""
        return text.plain(self._given[seat], text.SHORT_NAME)

    def die(self, face: int | str) -> str:
        return f"`{face}`" if self.markup else str(face)

    def check(self, face: int, needs: int) -> str:
        return f"{self.die(face)} (needs {needs})"

    @abstractmethod
    def status(self, state: S, seat: int) -> str:
        """The line under a player's name."""

    @abstractmethod
    def tell(self, event: Event) -> str:
        """A piece of commentary that shows the event's dice. A turn's pieces are joined with spaces."""

    def badge(self, state: S, seat: int) -> str:
        """An emoji before a player's name."""
        return ""

    def scene(self, state: S) -> str:
        """Text below the players, about the match as a whole or the turn in hand."""
        return ""

    def lineup(self, state: S) -> Sequence[int]:
        """The order in which players are listed."""
        return range(self.rules.players)

    def prompt(self, state: S, need: Choice) -> str:
        """What a player with a choice is told, after their mention."""
        return "your choice."

    def label(self, state: S, choice: str) -> str:
        """A choice's button: its name, and after ` · ` what it does."""
        return choice.title()

    def roll_label(self, state: S) -> str:
        return "Roll"

    def waits_for_rolls(self, state: S) -> bool:
        """Whether any turn of this match begins with a roll, which Auto-roll could make."""
        return True
