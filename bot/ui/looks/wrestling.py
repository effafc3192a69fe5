from collections.abc import Sequence

from bot.games import wrestling as game
from bot.games.core import Choice, Event
from bot.games.wrestling import BODY_POINTS, CHANCE, MOVE_DICE, Ring, Wrestling, tagged
from bot.ui.look import Look
from bot.ui.text import bar

MOVES = {
    "sleeper": ("Sleeper Hold", "d4 until they escape"),
    "slam": ("Body Slam", "d12"),
    "elbow": ("Elbow or Knee", "d8, more on an 8"),
    "chop": ("Chop", "d4, go again on a 4"),
}
LANDINGS = {
    "sleeper": ("The Sleeper Hold is locked in", "Lights out, it's a Sleeper Hold"),
    "slam": ("Up and over, a Body Slam", "A Body Slam shakes the ring"),
    "elbow": ("A flying Elbow", "A Knee to the ribs"),
    "chop": ("A stinging Chop", "A Backhand Slap rings out"),
}
MISSES = ("and grabs thin air", "and bounces off the ropes", "and misses", "and trips over the referee")


class WrestlingLook(Look[Wrestling, Ring]):
    game = Wrestling
    command = "wrestle"
    emoji = "🤼"
    colour = 0xE67E22
    blurb = "Slam, daze and tag your way to a pin."
    how_to_play = (
        "Everyone has 20 body points, and two are in the ring. Roll D%: on 50 or less you land an attack, and then "
        "pick the move. The first wrestler brought to 0 ends the match, and the attacker's side wins.\n"
        "- **Sleeper Hold**: d4, and another d4 each time they fail a roll to escape.\n"
        "- **Body Slam**: d12.\n"
        "- **Elbow or Knee**: d8. After each 8, roll your chance again for another d8.\n"
        "- **Chop**: d4. A 4 earns a new attack at once, at 50%.\n"
        "An attack of 6 to 9 **dazes**: their next turn is at 40%. One of 10 or more **stuns**: they lose that turn.\n"
        "Instead of attacking you may **tag**: roll your chance to trade places with a team-mate. Either way, your "
        "opponent goes next.\n"
        "**Modes.** *Standard*: a D% roll-off splits an even number of players into two teams. *Teams*: you pick "
        "sides. *Cutthroat*: three or more, each for themself, and you may tag anyone outside the ring."
    )
    rulings = (
        "- Escapes are at 50% and cost no turn.\n"
        "- A whole sleeper or elbow chain is one attack. The attack that a chop earns is a separate one, and costs "
        "the victim no turn.\n"
        "- Rolling exactly your chance passes a tag.\n"
        "- Each team's best roller starts, and chosen teams may differ in size.\n"
        "- In Cutthroat the top two rollers start, and the top one goes first."
    )
    house_rules = (
        "Call your move before the roll, each at its own chance (Sleeper 50%, Slam 35%, Elbow 50%, Chop 70%); "
        "in Cutthroat a miss sends you to the back of the queue."
    )

    def lineup(self, ring: Ring) -> Sequence[int]:
        if self.rules.cutthroat:
            return [*sorted((ring.attacker, ring.defender)), *ring.queue]
        return sorted(range(self.rules.players), key=lambda seat: ring.sides[seat] != ring.sides[0])

    def badge(self, ring: Ring, seat: int) -> str:
        return (
            ""
            if self.rules.cutthroat
            else "🔴🔵"[ring.sides[seat] if self.rules.setup.teams else ring.sides[seat] != ring.sides[0]]
        )

    def status(self, ring: Ring, seat: int) -> str:
        points = f"{bar(ring.scores[seat], BODY_POINTS)} {ring.scores[seat]}/{BODY_POINTS}"
        if ring.winners is not None:
            return points
        if seat in ring.queue:
            next_in = self.rules.house and self.rules.cutthroat and seat == ring.queue[0]
            return f"{points} · {'next in' if next_in else 'ringside'}"
        dazed, stunned = ring.dazed and seat == ring.attacker, ring.stunned and seat == ring.defender
        if self.rules.house:
            chances = [chance - game.DAZE_PENALTY * dazed for chance in game.HOUSE_CHANCES.values()]
            hit = f"hit {min(chances)}–{max(chances)}%"
        else:
            hit = f"hit {CHANCE - game.DAZE_PENALTY * dazed}%"
        return f"{points} · {hit}{' 💫 dazed' if dazed else ' 😵 stunned' if stunned else ''}"

    def scene(self, ring: Ring) -> str:
        first, second = sorted((ring.attacker, ring.defender))
        return f"In the ring: {self.names[first]} v {self.names[second]}" if ring.queue else ""

    def prompt(self, ring: Ring, need: Choice) -> str:
        if ring.phase == "pick":
            return "you landed it. Pick your move."
        return "call your move." if self.rules.house else "attack or tag?"

    def label(self, ring: Ring, choice: str) -> str:
        chance = f"{self.rules.chance(ring, choice)}%"
        if choice in MOVES:
            name, effect = MOVES[choice]
            return f"{name} · {chance} · {effect}" if self.rules.house else f"{name} · {effect}"
        return f"{'Attack' if choice == 'attack' else 'Tag ' + self.label_name(tagged(choice))} · {chance}"

    def roll_label(self, ring: Ring) -> str:
        return self.label(ring, "attack")

    def waits_for_rolls(self, ring: Ring) -> bool:
        return not (self.rules.house or self.rules.cutthroat) and 1 in map(ring.sides.count, (0, 1))

    def tell(self, event: Event) -> str:
        names = self.names
        match event:
            case game.Attempt(seat, face, chance, move):
                call = f"calls {MOVES[move][0]}, rolls" if move else "rolls"
                result = "and connects!" if face <= chance else f"{MISSES[face % len(MISSES)]}."
                return f"{names[seat]} {call} {self.check(face, chance)} {result}"
            case game.Hit(_, move, face, first):
                action = f"{LANDINGS[move][face % 2]}:" if first else "Another"
                return f"{action} d{MOVE_DICE[move]} → {self.die(face)}."
            case game.Escape(seat, face, chance):
                return f"{names[seat]} {'breaks free' if face <= chance else 'is stuck'} on {self.check(face, chance)}."
            case game.Again(_, face, chance):
                return f"The follow-up {'lands' if face <= chance else 'misses'} on {self.check(face, chance)}."
            case game.Tag(seat, partner, face, chance):
                action = "tags in" if face <= chance else "can't reach"
                return f"{names[seat]} rolls {self.check(face, chance)} and {action} {names[partner]}."
            case game.Replaced(_, by):
                return f"In comes {names[by]}."
            case game.Earned():
                return "That earns another attack!"
            case game.Dazed(seat):
                return f"{names[seat]} is dazed!"
            case game.Stunned(seat):
                return f"{names[seat]} is stunned and loses a turn!"
            case game.Pinned(seat):
                return f"One, two, three: {names[seat]} is pinned!"
        raise ValueError(event)
