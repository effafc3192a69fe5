from collections.abc import Sequence

from bot.games import bottom_to_top as game
from bot.games.bottom_to_top import DICE, BottomToTop, Climb
from bot.games.core import Choice, Event
from bot.ui.look import Look
from bot.ui.text import bar, count


class BottomToTopLook(Look[BottomToTop, Climb]):
    game = BottomToTop
    command = "bottom-to-top"
    emoji = "🪜"
    colour = 0x3498DB
    blurb = "Keep or re-roll, from the d4 up to the d20."
    how_to_play = (
        "A D% roll-off sets the order. On your turn, roll the d4, d6, d8, d10, d12 and d20, one at a time.\n"
        "Keep a roll or roll again, up to five rolls a die. A roll that you give up is gone. After the d20, the six "
        "dice are added to your total, and the first to 200 wins.\n"
        "**Finish turn** plays your remaining dice for the highest expected total."
    )
    rulings = "- A top face is kept without asking, and so is a fifth roll."
    house_rules = "The target is 100 and the round is played out: the highest total wins, and a tie plays another."

    def lineup(self, climb: Climb) -> Sequence[int]:
        return climb.order

    def status(self, climb: Climb, seat: int) -> str:
        total, target = climb.scores[seat], self.rules.target
        return f"{bar(total, target)} {total}/{target}" + (
            f" +{sum(climb.kept)}" if climb.kept and seat == climb.seat else ""
        )

    def scene(self, climb: Climb) -> str:
        if climb.winners:
            return ""
        dice = [f"`d{sides:<2}` ✅ {face}" for sides, face in zip(DICE, climb.kept, strict=False)]
        dice += [f"`d{climb.sides:<2}` 🎲 **{climb.face}** · {count(climb.rolls_left, 'roll')} left"] * bool(climb.face)
        last_round = "\n🏁 Last round, unless the lead is tied!" if max(climb.scores) >= self.rules.target else ""
        return "\n".join([*dice, " ".join(f"`d{sides}`" for sides in DICE[len(dice) :])]).rstrip() + last_round

    def prompt(self, climb: Climb, need: Choice) -> str:
        return f"your d{climb.sides} shows **{climb.face}**. Keep it?"

    def label(self, climb: Climb, choice: str) -> str:
        return f"Keep {climb.face}" if choice == "keep" else f"Re-roll · {climb.rolls_left} left"

    def roll_label(self, climb: Climb) -> str:
        return "Roll the d4"

    def tell(self, event: Event) -> str:
        match event:
            case game.Shown(seat, sides, face, roll):
                start = f"{self.names[seat]}:" if sides == DICE[0] else "·"
                return f"{start} d{sides} {self.die(face)}" if roll == 1 else f"↻ {self.die(face)}"
            case game.Banked(kept, total):
                return f"· banks {sum(kept)}, for {total}."
            case game.Deadlock(total):
                return f"The lead is tied at {total}: one more round!"
        raise ValueError(event)
