"""Works out from a Rumble's steps what its boards tell: each round's blows, who put whom out, and everyone's place."""

from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple

from bot.games.core import Rules, Setup, rules_for
from bot.games.engine.play import Play, Turn
from bot.games.pro_wrestling import Duel, ProWrestling, Reversal
from bot.games.rumble import Brawl, Clash, Out, still_in
from bot.games.wrestling import Hit, wounded
from bot.model.match import Cheer, Match, Pick, names_of

_FIRST_SEAT_OPENS = ("d100:100", "d100:1")
"""A made-up roll-off, which a pro match needs and a final does not have."""


class Blow(NamedTuple):
    """One attack, and the damage that came of it."""

    clash: Clash
    damage: int = 0
    fells: bool = False
    """Whether it brought its victim to 0."""

    @property
    def reversed(self) -> bool:
        return self.clash.move == self.clash.guard

    @property
    def striker(self) -> int:
        return self.clash.target if self.reversed else self.clash.attacker

    @property
    def victim(self) -> int:
        return self.clash.attacker if self.reversed else self.clash.target


class Round(NamedTuple):
    began: Brawl
    picks: dict[int, str]
    blows: list[Blow]
    outs: list[Out]

    @property
    def highlights(self) -> list[Blow]:
        """The round's three best moments. A reversal counts double, as it took a right guess."""
        return sorted(self.blows, key=lambda blow: -blow.damage * (1 + blow.reversed))[:3]

    def felled_by(self, seat: int) -> int:
        return next(blow.striker for blow in self.blows if blow.fells and blow.victim == seat)

    def dealt(self, seat: int) -> int:
        return sum(blow.damage for blow in self.blows if blow.striker == seat)

    def taken(self, seat: int) -> int:
        return sum(blow.damage for blow in self.blows if blow.victim == seat)


def rounds_of(match: Match) -> list[Round]:
    """Return the rounds that have been played, without the final."""
    return _rounds(match.position.rules, tuple(match.played.steps[: _final_begins(match.played)]))


def last_picks(play: Play) -> dict[int, str]:
    """Return everyone's pick in the latest round, by seat. Unlike `rounds_of`, it replays nothing."""
    latest = next((each for each in reversed(play.reveals) if isinstance(each.state, Brawl)), None)
    return latest.state.by_seat(latest.picks) if latest else {}


def numbers(play: Play) -> dict[int, int]:
    """Return the number that each seat goes by, which is its place in the first ring."""
    return {seat: number for number, seat in enumerate(play.order, 1)}


def ranking(match: Match) -> list[int]:
    """Return the seats by place. Those still in the ring, as after others have left, go by their points."""
    scores = match.position.scores
    standing = sorted(
        still_in(match.position.state), key=lambda at: (at not in match.winners, match.seats[at].resigned, -scores[at])
    )
    return [*standing, *(out.seat for each in reversed(rounds_of(match)) for out in reversed(each.outs))]


def eliminations(match: Match) -> Counter[int]:
    """Count the wrestlers that each seat has put out, including by a pin in the final."""
    in_rounds = [each.felled_by(out.seat) for each in rounds_of(match) for out in each.outs]
    return Counter([*in_rounds, *(match.position.state.winners or ())])


def finalists(match: Match) -> tuple[int, ...]:
    """Return the two seats of the final, with its first attacker first, or nothing if it has not been reached."""
    state = match.position.state
    return tuple(seat for seat in match.played.order if seat in still_in(state)) if isinstance(state, Duel) else ()


def final_of(match: Match) -> Match:
    """Return a Rumble's final as a pro match of two seats, so that pro's board and review can show it."""
    play, pair, names = match.played, finalists(match), names_of(match.seats)
    begins = _final_begins(play)
    opening = next((each.state for each in play.reveals if each.first == begins), play.position.state)
    points = tuple(opening.scores[seat] for seat in pair)
    duel = Play.of(rules_for(Setup(ProWrestling.key, 2, points=points)), _FIRST_SEAT_OPENS)
    duel.turns.clear()  # since that roll-off was never rolled
    for step in play.steps[begins:]:
        duel.apply(step)
    return match._replace(
        game=ProWrestling.key,
        seats=tuple(match.seats[seat]._replace(name=names[seat], resigned_at=None) for seat in pair),
        points=points,
        play=duel,
        seed=b"",
        computers=(),
        assisted=tuple(index - begins + len(_FIRST_SEAT_OPENS) for index in match.assisted if index >= begins),
        picks=tuple(Pick(pair.index(seat), step) for seat, step in match.picks),
        cheers=tuple(Cheer(user_id, pair.index(seat)) for user_id, seat in match.cheers if seat in pair),
        winners=tuple(map(pair.index, match.winners)),
        news_from=max(0, match.news_from - begins) + len(_FIRST_SEAT_OPENS),
        timed_out=match.timed_out if duel.reveals else None,
    )


def _final_begins(play: Play) -> int:
    """Return the index of the final's first step, or the number of steps if it has none."""
    return next((each.first for each in play.reveals if isinstance(each.state, Duel)), len(play.steps))


@lru_cache(maxsize=64)
def _rounds(rules: Rules[Any], steps: tuple[str, ...]) -> list[Round]:
    play = Play.of(rules, steps)
    return [_round(each.state, each.picks, turn) for each, turn in zip(play.reveals, play.turns[1:], strict=True)]


def _round(began: Brawl, picks: tuple[str, ...], turn: Turn) -> Round:
    played, scores = Round(began, began.by_seat(picks), [], []), began.scores
    for event in turn.events:
        if isinstance(event, Clash):
            played.blows.append(Blow(event))
        elif isinstance(event, Out):
            played.outs.append(event)
        elif isinstance(event, Hit | Reversal):
            blow = played.blows[-1]
            fells = 0 < scores[blow.victim] <= event.face
            scores = wounded(scores, blow.victim, event.face)
            played.blows[-1] = Blow(blow.clash, blow.damage + event.face, fells)
    return played
