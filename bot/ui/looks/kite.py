from bot.games import kite as game
from bot.games.core import Event
from bot.games.kite import TOP, Kite, Sky
from bot.ui.look import Look
from bot.ui.text import bar


class KiteLook(Look[Kite, Sky]):
    game = Kite
    command = "kite"
    emoji = "🪁"
    colour = 0x1ABC9C
    blurb = "Ride the wind to 50 feet, or crash trying."
    how_to_play = (
        "Kites start on the ground. Roll a d6 for the wind and then a d10: on an even d6 you climb that many feet, "
        "and on an odd one you fall.\n"
        "Reach 50 feet to win. A kite that is at 0 after a roll has crashed and is out, and the last one flying wins. "
        "You can fly alone too: press **Start** with nobody else at the table."
    )
    rulings = "- A D% roll-off sets the order; a lone player skips it.\n- You can crash on your very first roll."
    house_rules = "Kites start at 25 feet."

    def badge(self, sky: Sky, seat: int) -> str:
        return "🪁" if seat in sky.flying else "💥"

    def status(self, sky: Sky, seat: int) -> str:
        height = sky.scores[seat]
        warning = " ⚠️ low" if height <= game.GUST_DIE and sky.winners is None else ""
        return f"{bar(height, TOP)} " + (f"{height}/{TOP} ft{warning}" if seat in sky.flying else "crashed")

    def roll_label(self, sky: Sky) -> str:
        return "Catch the wind"

    def tell(self, event: Event) -> str:
        match event:
            case game.Wind(seat, face):
                wind = "hits a downdraught" if face % 2 else "catches an updraught"
                return f"{self.names[seat]} {wind} (d6 {self.die(face)})"
            case game.Gust(face, up, height):
                return f"and {'climbs' if up else 'falls'} d10 → {self.die(face)}, to {height} ft."
            case game.Crashed():
                return "Crash!"
        raise ValueError(event)
