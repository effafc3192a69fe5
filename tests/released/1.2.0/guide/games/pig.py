from typing import NamedTuple

from bot.games.core import Choice, Die, Outcome, Phrase, Rules, put, rotated

TARGET = 20


class Pen(NamedTuple):
    scores: tuple[int, ...]
    order: tuple[int, ...]
    pot: int = 0
    asking: bool = False
    winners: tuple[int, ...] | None = None


class Rolled(NamedTuple):
    seat: int
    face: int


class Pig(Rules[Pen]):
    key = "pig"
    title = Phrase("Pig")
    has_house = False

    def starting_score(self) -> int:
        return 0

    def start(self, order: tuple[int, ...]) -> Pen:
        return Pen((0,) * self.players, order)

    def need(self, pen: Pen) -> Die | Choice:
        if pen.asking:
            return Choice(pen.order[0], ("again", "hold"))
        return Die(pen.order[0], 6, opens=not pen.pot)

    def roll(self, pen: Pen, face: int) -> Outcome[Pen]:
        after = Pen(pen.scores, rotated(pen.order)) if face == 1 else pen._replace(pot=pen.pot + face, asking=True)
        return after, (Rolled(pen.order[0], face),)

    def choose(self, pen: Pen, choice: str) -> Outcome[Pen]:
        if choice == "again":
            return pen._replace(asking=False), ()
        seat = pen.order[0]
        scores = put(pen.scores, seat, pen.scores[seat] + pen.pot)
        return Pen(scores, rotated(pen.order), winners=(seat,) if scores[seat] >= TARGET else None), ()
