from bot.games.core import Event
from bot.games.pig import TARGET, Pen, Pig
from bot.ui.look import Look
from bot.ui.text import Phrase, _, bar


class PigLook(Look[Pig, Pen]):
    game = Pig
    command = "pig"
    emoji = "🐷"
    colour = 0xF4ABBA
    blurb = Phrase("Roll for the pot, but a 1 loses it.")
    how_to_play = Phrase("Add d6 after d6 to the pot, and hold to bank it. A 1 empties the pot. Bank 20 to win.")

    def status(self, pen: Pen, seat: int) -> str:
        return f"{bar(pen.scores[seat], TARGET)} {pen.scores[seat]}/{TARGET}"

    def scene(self, pen: Pen) -> str:
        return _("Pot: {points}", points=pen.pot)

    def label(self, pen: Pen, choice: str) -> str:
        return _("Roll again") if choice == "again" else _("Hold")

    def tell(self, event: Event) -> str:
        seat, face = event
        return _("{player} rolls {face}.", player=self.names[seat], face=self.die(face))
