"""A knockout tournament: signing up, seeding, byes, and who plays whom next."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.table.refusal import Refusal
from data.ratings import MU
from data.tournaments import Bout, Entrant, Tournament

MIN_ENTRANTS, MAX_ENTRANTS = 3, 32
SIGNUP_SECONDS = 3600
"""A sign-up closes when nobody has joined or left for this long."""


class Pairing(NamedTuple):
    slot: int
    """1 is the final, and slot n is fed by slots 2n and 2n + 1."""
    seeds: tuple[int, ...]
    """Those known to be in it, better seed first, counting from 0."""
    bye: bool
    winner: int | None


def pairings(tournament: Tournament) -> list[Pairing]:
    """Every pairing, from the first round to the final. The best seeds get the byes, and meet last."""
    line, entrants = [0], len(tournament.entrants)
    while len(line) < entrants:
        line = [seed for better in line for seed in (better, 2 * len(line) - 1 - better)]
    winners: dict[int, int | None] = {len(line) + at: seed if seed < entrants else None for at, seed in enumerate(line)}
    result = []
    for slot in sorted(range(1, len(line)), key=lambda slot: -slot.bit_length()):
        seeds = tuple(sorted(seed for seed in (winners[2 * slot], winners[2 * slot + 1]) if seed is not None))
        bye = len(seeds) == 1 and 2 * slot >= len(line)
        decided = 0 if bye else tournament.bouts.get(slot, Bout()).winner
        winners[slot] = None if decided is None else seeds[decided]
        result.append(Pairing(slot, seeds, bye, winners[slot]))
    return result


def ready(tournament: Tournament) -> list[Pairing]:
    """The pairings that have both players and have not begun."""
    if tournament.phase != "running":
        return []
    return [
        pairing for pairing in pairings(tournament) if len(pairing.seeds) == 2 and pairing.slot not in tournament.bouts
    ]


def join(tournament: Tournament, entrant: Entrant, now: float) -> Tournament:
    _require_signup(tournament)
    if any(other.user_id == entrant.user_id for other in tournament.entrants):
        raise Refusal("You've already signed up.")
    if len(tournament.entrants) >= MAX_ENTRANTS:
        raise Refusal(f"The tournament is full: it takes {MAX_ENTRANTS} players.")
    return tournament._replace(entrants=(*tournament.entrants, entrant), touched_at=now)


def leave(tournament: Tournament, user_id: int, now: float) -> Tournament:
    """The host may leave and still run it."""
    _require_signup(tournament)
    entrants = tuple(entrant for entrant in tournament.entrants if entrant.user_id != user_id)
    if entrants == tournament.entrants:
        raise Refusal("You haven't signed up.")
    return tournament._replace(entrants=entrants, touched_at=now)


def start(tournament: Tournament, ratings: Mapping[int, float]) -> Tournament:
    """Equal ratings are seeded in the order of signing up."""
    _require_signup(tournament)
    entrants = [entrant for entrant in tournament.entrants if entrant.user_id > 0]
    if len(entrants) < MIN_ENTRANTS:
        raise Refusal(f"A tournament needs at least {MIN_ENTRANTS} players, and this one has {len(entrants)}.")
    entrants.sort(key=lambda entrant: -ratings.get(entrant.user_id, MU))
    return tournament._replace(phase="running", entrants=tuple(entrants))


def cancel(tournament: Tournament) -> Tournament:
    return tournament if tournament.over else tournament._replace(phase="cancelled")


def settle(tournament: Tournament, now: float) -> Tournament:
    """Do all that needs no match: close an idle sign-up, pass over forgotten players, and crown the champion."""
    if tournament.phase == "signup" and now - tournament.touched_at >= SIGNUP_SECONDS:
        return cancel(tournament)
    for pairing in ready(tournament):
        gone = [tournament.entrants[seed].user_id < 0 for seed in pairing.seeds]
        if any(gone):
            walkover = Bout(winner=int(gone[0]), walkover=True)
            return settle(tournament._replace(bouts=tournament.bouts | {pairing.slot: walkover}), now)
    if tournament.phase == "running" and (champion := pairings(tournament)[-1].winner) is not None:
        return tournament._replace(phase="finished", champion_id=tournament.entrants[champion].user_id)
    return tournament


def _require_signup(tournament: Tournament) -> None:
    if tournament.phase != "signup":
        raise Refusal("Sign-up for this tournament has closed.")
