from bot.games import tortoise_and_hare as game
from bot.games.core import Event
from bot.games.tortoise_and_hare import FINISH, HARE_DIE, TORTOISE_DIE, TortoiseAndHare, Track
from bot.ui.look import Look
from bot.ui.text import count

LENGTH = 10


class TortoiseAndHareLook(Look[TortoiseAndHare, Track]):
    game = TortoiseAndHare
    command = "tortoise-and-hare"
    emoji = "🐢"
    colour = 0x2ECC71
    blurb = "Slow and steady against fast and sleepy."
    how_to_play = (
        "The winner of a roll-off goes first, as a Tortoise. Play goes round the table, and Hares and Tortoises "
        "alternate.\n"
        "- 🐢 A **Tortoise** moves d4 every turn.\n"
        "- 🐇 A **Hare** moves d8, but after a 1 it sleeps through its next four turns.\n"
        "The first to 50 wins."
    )
    rulings = "- The roll-off uses the d10.\n- The 1 that sends a Hare to sleep still counts."
    house_rules = "A Hare sleeps through seven turns, not four."

    def status(self, track: Track, seat: int) -> str:
        # The animals face left, so the race runs that way.
        done, nap = min(LENGTH, track.scores[seat] * LENGTH // FINISH), track.naps[seat]
        ahead, behind = "·" * (LENGTH - done), "=" * done
        lane = f"🏁{ahead and f'`{ahead}`'}{'🐇' if seat in track.hares else '🐢'}{behind and f'`{behind}`'}"
        return f"{lane} {track.scores[seat]}/{FINISH}" + (f" 💤 {count(nap, 'turn')}" if nap else "")

    def roll_label(self, track: Track) -> str:
        return f"Hop · d{HARE_DIE}" if track.order[0] in track.hares else f"Plod · d{TORTOISE_DIE}"

    def tell(self, event: Event) -> str:
        match event:
            case game.Ran(seat, hare, face, total):
                move = f"bounds d{HARE_DIE}" if hare else f"plods d{TORTOISE_DIE}"
                where = "over the line!" if total >= FINISH else f"to {total}."
                return f"{self.names[seat]} {move} → {self.die(face)}, {where}"
            case game.Dozed(_, turns):
                return f"Time for a nap: {turns} turns!"
            case game.Woke(seat):
                return f"{self.names[seat]} wakes up."
        raise ValueError(event)
