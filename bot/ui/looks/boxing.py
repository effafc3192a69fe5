from bot.games import boxing as game
from bot.games.boxing import BODY_POINTS, Bout, Boxing
from bot.games.core import Event
from bot.ui.look import Look
from bot.ui.text import bar

PUNCHES = ("A tap", "A jab", "A body shot", "A hook", "An uppercut", "A haymaker")


class BoxingLook(Look[Boxing, Bout]):
    game = Boxing
    command = "box"
    emoji = "🥊"
    colour = 0xE74C3C
    blurb = "Trade punches; each one slows you down."
    how_to_play = (
        "Each boxer has 20 body points and a 60% hit chance. The winner of a D% roll-off swings first.\n"
        "1. Roll D%. Your chance or less is a hit, and a miss ends your turn.\n"
        "2. A hit deals d6. After each 6, roll your chance again for another d6.\n"
        "3. Whoever is hit loses 10 points of hit chance, down to 30%.\n"
        "4. When both are at 30%, a new round starts with both at 60%. Body points stay as they are.\n"
        "Bring the other boxer to 0 to win."
    )
    rulings = "- Turns keep alternating from one round to the next.\n- A chain of 6s is one hit."

    def badge(self, bout: Bout, seat: int) -> str:
        return "🔴🔵"[seat]

    def status(self, bout: Bout, seat: int) -> str:
        points = bout.scores[seat]
        return f"{bar(points, BODY_POINTS)} {points}/{BODY_POINTS} · {f'hit {bout.chances[seat]}%' if points else 'KO'}"

    def scene(self, bout: Bout) -> str:
        return f"🔔 Round {bout.round}"

    def roll_label(self, bout: Bout) -> str:
        return f"Punch · {bout.chances[bout.boxer]}%"

    def tell(self, event: Event) -> str:
        match event:
            case game.Swing(seat, face, chance, again):
                who = "The follow-up is" if again else f"{self.names[seat]} swings with"
                return f"{who} {self.check(face, chance)} and {'lands!' if face <= chance else 'misses.'}"
            case game.Punch(face):
                return f"{PUNCHES[face - 1]}: d6 → {self.die(face)}."
            case game.Slowed(seat, chance):
                return f"{self.names[seat]} slows to {chance}%."
            case game.NewRound(number):
                return f"Ding ding! Round {number}: both are back at {game.FRESH}%."
            case game.KnockedOut(seat):
                return f"{self.names[seat]} is knocked out!"
        raise ValueError(event)
