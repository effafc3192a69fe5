"""A tournament's message: the sign-up sheet, and then the bracket."""

from itertools import groupby

from bot.table.bracket import MAX_ENTRANTS, MIN_ENTRANTS, SIGNUP_SECONDS, Pairing, pairings
from bot.ui import text
from bot.ui.look import LOOKS
from bot.ui.screen import Button, Screen, Style, embed
from data.tournaments import Tournament

ROUNDS = ("Final", "Semi-finals", "Quarter-finals", "Round of 16", "Round of 32")


def round_name(slot: int) -> str:
    return ROUNDS[slot.bit_length() - 1]


def bracket(tournament: Tournament) -> Screen:
    look = LOOKS[tournament.game]
    title = f"Tournament · {look.heading(tournament.house)}"
    if tournament.phase == "cancelled":
        return Screen("", embed(title, "This tournament was called off.", colour=look.colour))
    if tournament.phase == "signup":
        names = [text.escaped(entrant.name) for entrant in tournament.entrants if entrant.user_id > 0]
        sheet = f"A one-on-one knockout for {MIN_ENTRANTS} to {MAX_ENTRANTS} players, seeded by rating.\n\n"
        sheet += "\n".join([f"**Signed up: {len(names)}**", *names])
        actions = (("Join", Style.SUCCESS), ("Leave", Style.SECONDARY), ("Start", Style.PRIMARY))
        buttons = [Button(label, f"tournament:{tournament.id}:{label.lower()}", style) for label, style in actions]
        content = f"Sign up! (closes {text.relative(tournament.touched_at + SIGNUP_SECONDS)})"
        return Screen(content, embed(title, sheet, colour=look.colour), [buttons])
    everything = pairings(tournament)
    rounds = [
        "\n".join([f"**{name}**", *(_pairing(tournament, pairing) for pairing in group)])
        for name, group in groupby(everything, key=lambda pairing: round_name(pairing.slot))
    ]
    champion = everything[-1].winner
    content = "" if champion is None else f"🏆 **{text.escaped(tournament.entrants[champion].name)}** is the champion!"
    return Screen(content, embed(title, "\n\n".join(rounds), colour=look.colour, footer="Seeds are in brackets."))


def _pairing(tournament: Tournament, pairing: Pairing) -> str:
    def name(seed: int) -> str:
        shown = f"{text.escaped(tournament.entrants[seed].name, text.SHORT_NAME)} ({seed + 1})"
        return f"**{shown}**" if seed == pairing.winner and not pairing.bye else shown

    bout, names = tournament.bouts.get(pairing.slot), [*map(name, pairing.seeds), "?", "?"]
    if pairing.bye:
        return f"➡️ {names[0]} has a bye"
    if bout is None:
        return f"⏳ {names[0]} v {names[1]}"
    if bout.winner is None:
        return f"🎲 {names[0]} v {names[1]} in <#{bout.channel_id}>"
    return f"✅ {names[bout.winner]} {'goes past' if bout.walkover else 'beat'} {names[1 - bout.winner]}"
