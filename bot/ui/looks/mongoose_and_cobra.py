from bot.games import mongoose_and_cobra as game
from bot.games.core import Choice, Event
from bot.games.mongoose_and_cobra import COBRA, MONGOOSE, Duel, MongooseAndCobra
from bot.ui.look import Look
from bot.ui.text import bar


class MongooseAndCobraLook(Look[MongooseAndCobra, Duel]):
    game = MongooseAndCobra
    command = "mongoose-and-cobra"
    emoji = "🐍"
    colour = 0xF1C40F
    blurb = "Dodge the bite, or take it and strike back."
    how_to_play = (
        "The winner of a d10 roll-off picks an animal and attacks first. Each has 30 body points.\n"
        "- 🦦 The **Mongoose** hits and dodges on a d10 of 5 or less, and bites for d4.\n"
        "- 🐍 The **Cobra** needs 4 or less, and bites for d6.\n"
        "After a miss, the other attacks. After a hit, the defender chooses:\n"
        "- **Take it**: suffer the bite, and attack next.\n"
        "- **Dodge**: roll to avoid the bite, but the attacker goes again.\n"
        "Bring the other to 0 to win."
    )
    rulings = "- The attacker goes again whether or not the dodge works."
    house_rules = "15 body points each, and whoever did not pick the animal attacks first."

    def badge(self, duel: Duel, seat: int) -> str:
        return "❔" if duel.mongoose is None else "🦦" if seat == duel.mongoose else "🐍"

    def status(self, duel: Duel, seat: int) -> str:
        most, animal = self.rules.starting_score(), duel.animal(seat)
        points = f"{bar(duel.scores[seat], most)} {duel.scores[seat]}/{most}"
        return points if duel.mongoose is None else f"{points} · {animal.name.title()} {animal.skill}0%, d{animal.bite}"

    def scene(self, duel: Duel) -> str:
        if duel.phase != "defend":
            return ""
        return f"{self.names[1 - duel.attacker]} must decide: a d{duel.animal(duel.attacker).bite} bite is coming."

    def prompt(self, duel: Duel, need: Choice) -> str:
        return "you won the roll-off. Pick your animal." if duel.phase == "animal" else "you're hit! Dodge or take it?"

    def label(self, duel: Duel, choice: str) -> str:
        if choice == "dodge":
            return f"Dodge · {duel.animal(1 - duel.attacker).skill}0%, they go again"
        if choice == "take":
            return f"Take it · lose d{duel.animal(duel.attacker).bite}, you go next"
        animal = MONGOOSE if choice == MONGOOSE.name else COBRA
        return f"{choice.title()} · {animal.skill}0%, bites d{animal.bite}"

    def roll_label(self, duel: Duel) -> str:
        return f"Strike · {duel.animal(duel.attacker).skill}0%"

    def tell(self, event: Event) -> str:
        match event:
            case game.Picked(seat, animal):
                return f"{self.names[seat]} will be the {animal.name.title()}."
            case game.Strike(seat, animal, face):
                verb, result = (
                    "pounces" if animal == MONGOOSE else "strikes",
                    "hits!" if face <= animal.skill else "misses.",
                )
                return f"{self.names[seat]} {verb} with {self.check(face, animal.skill)} and {result}"
            case game.Dodge(seat, animal, face):
                result = "slips away" if face <= animal.skill else "is too slow to dodge"
                return f"{self.names[seat]} {result} on {self.check(face, animal.skill)}."
            case game.Took(seat):
                return f"{self.names[seat]} takes it."
            case game.Bitten(seat, sides, face, left):
                return f"The bite: d{sides} → {self.die(face)}." + ("" if left else f" {self.names[seat]} is finished!")
        raise ValueError(event)
