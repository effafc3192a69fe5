from collections.abc import Sequence

from bot.games import four_six_eight as game
from bot.games.core import Choice, Event
from bot.games.four_six_eight import DICE, POINTS, Countdown, FourSixEight, safe_chance
from bot.ui.look import Look
from bot.ui.text import bar, percent

UNBROKEN = "\N{NO-BREAK SPACE}"  # keeps a throw on one line


def _dice(dice: Sequence[int]) -> str:
    return " ".join(f"d{sides}" for sides in dice)


class FourSixEightLook(Look[FourSixEight, Countdown]):
    game = FourSixEight
    command = "four-six-eight"
    emoji = "🎲"
    colour = 0x9B59B6
    blurb = "Throw three dice and race from 100 to 0."
    how_to_play = (
        "Everyone starts with 100 points, and a D% roll-off sets the order.\n"
        "Throw a d4, a d6 and a d8, and subtract the total. A die that shows its top face is set aside (★). Throw the "
        "others again, subtracting every throw, until all three are set aside.\n"
        "The first to reach 0 wins, even in the middle of a turn."
    )
    rulings = "- Throwing again never hurts in classic, so it is not a choice."
    house_rules = "Press your luck: you may stop before any re-roll, and a 1 on a re-roll undoes your whole turn."

    def status(self, state: Countdown, seat: int) -> str:
        return f"{bar(state.scores[seat], POINTS)} {state.scores[seat]} to go"

    def scene(self, state: Countdown) -> str:
        if not state.asking or state.winners:
            return ""
        aside = _dice([sides for sides in DICE if sides not in state.dice])
        return f"In hand: **{_dice(state.dice)}** · set aside: {aside or 'none'}"

    def prompt(self, state: Countdown, need: Choice) -> str:
        return f"you have {state.began - state.scores[need.seat]} at stake. Press your luck?"

    def label(self, state: Countdown, choice: str) -> str:
        if choice == "stop":
            return f"Stop · stay on {state.scores[state.order[0]]}"
        return f"Re-roll {_dice(state.dice)} · {percent(1 - safe_chance(state.dice))} to bust"

    def roll_label(self, state: Countdown) -> str:
        return f"Throw {_dice(DICE)}"

    def tell(self, event: Event) -> str:
        match event:
            case game.Throw(seat, dice, faces, points, first, bust):
                shown = [f"{face}{'★' * (face == sides)}" for sides, face in zip(dice, faces, strict=True)]
                throw = f"{f'{self.names[seat]} throws' if first else 'then'} {self.die(UNBROKEN.join(shown))}"
                if bust:
                    return f"{throw} and busts! Back to {points}."
                ending = "!" if not points else ". All three are set aside." if faces == dice else ","
                return f"{throw} → {points}{ending}"
            case game.Stopped():
                return "and stops there."
        raise ValueError(event)
