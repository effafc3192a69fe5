"""Playing a match: what a click, the clock or a resignation does, and all that then follows by itself.

Each function works on a copy of the steps, so the match it was given is still good if the result cannot be saved.
"""

import time

from bot.games.core import Choice, Die
from bot.games.engine.dice import die_step
from bot.odds import players
from bot.odds.judge import Judge
from bot.table import lobby
from bot.table.refusal import Refusal
from data.model import TURNS_KEPT, Match

MISSES_ALLOWED = 3
THINKING_SECONDS = 0.04
"""How long `perfect` computers may spend on estimates in one reply, before they go by rule of thumb."""

ROLL, FINISH_TURN = "roll", "finish"


def player_seat(match: Match, user_id: int) -> int:
    stranger = "You're not playing in this match. You can start your own in another channel or thread."
    at = lobby.require_seat(match, user_id, stranger)
    if match.phase == "lobby":
        raise Refusal("This match hasn't started. Use the lobby's buttons to leave it.")
    if match.seats[at].resigned:
        raise Refusal("You have resigned from this match.")
    return at


def acting_seat(match: Match, user_id: int, drawn_at: int) -> int:
    """The player's seat, if it is their move and their button was drawn for this position."""
    at = player_seat(match, user_id)
    if drawn_at != len(match.begun.steps):
        raise Refusal("That button was for an earlier position, so nothing was played. The board has moved on.")
    if match.to_act.user_id != user_id:
        raise Refusal(f"It's not your turn. We're waiting for <@{match.to_act.user_id}>.")
    return at


def move(match: Match, user_id: int, drawn_at: int, action: str) -> Match:
    at = acting_seat(match, user_id, drawn_at)
    match, need = _branch(_present(match, at)), match.position.need
    if action == FINISH_TURN and match.position.rules.can_finish_turn:
        return _play_turn(match, at)
    if isinstance(need, Die) and action == ROLL:
        _roll(match, need)
    elif isinstance(need, Choice) and action in need.choices:
        match.begun.apply(action)
    else:
        raise Refusal("That move isn't possible here.")
    return match


def switch_auto_roll(match: Match, user_id: int, drawn_for: int) -> Match:
    """`drawn_for` has a bit for each seat that had it on when the button was drawn, so a double click switches once."""
    at = player_seat(match, user_id)
    seat = match.seats[at]
    if seat.auto != bool(drawn_for >> at & 1):
        raise Refusal(f"Auto-roll is already {'on' if seat.auto else 'off'} for you.")
    return _branch(_present(match.with_seat(at, seat._replace(auto=not seat.auto)), at))


def resign(match: Match, user_id: int) -> Match:
    at = player_seat(match, user_id)
    return _branch(match.with_seat(at, match.seats[at]._replace(resigned=True)))


def cancel(match: Match) -> Match:
    return match._replace(phase="cancelled", absent=None)


def time_out(match: Match) -> Match:
    if match.phase == "lobby":
        return match._replace(phase="lapsed")
    need = match.position.need
    assert need is not None
    missed = match.to_act.missed + 1
    seat = match.to_act._replace(missed=missed, resigned=missed >= MISSES_ALLOWED and match.moved)
    match = _branch(match.with_seat(need.seat, seat))._replace(absent=need.seat)
    if missed < MISSES_ALLOWED:
        return _play_turn(match, need.seat)
    return match if match.moved else match._replace(phase="lapsed")


def has_forgotten(match: Match) -> bool:
    return any(seat.user_id < 0 and not seat.resigned for seat in match.seats)


def withdraw_forgotten(match: Match) -> Match:
    """Those who have had their data erased leave a lobby, and resign from a match."""
    for seat in match.seats:
        if seat.user_id < 0 and not seat.resigned:
            if match.phase == "lobby":
                match = lobby.leave(match, seat.user_id)
            elif match.phase == "playing" and match.position.winners(match.resigned) is None:
                match = resign(match, seat.user_id)
    return match


def advance(match: Match, judge: Judge | None) -> Match:
    """Play on, in place, until a person must be asked or the match ends. Follows each function above."""
    play, resigned = match.begun, match.resigned
    deadline = time.perf_counter() + THINKING_SECONDS
    while play.position.winners(resigned) is None:
        need = play.position.need
        assert need is not None
        seat = match.seats[need.seat]
        if isinstance(need, Die) and (not need.opens or seat.auto or seat.level or seat.resigned):
            _roll(match, need)
        elif seat.level:
            in_time = judge and (judge.exact or time.perf_counter() < deadline)
            play.apply(players.choose(seat.level, play.position, judge if in_time else None))
        elif seat.resigned:
            match = _choose_for(match)
        else:
            break
    else:
        match = match._replace(phase="finished" if match.moved or match.absent is None else "lapsed")
    play.forget_turns(before_step=match.fresh, keep=TURNS_KEPT)
    return match


def _branch(match: Match) -> Match:
    return match._replace(play=match.begun.copy(), fresh=len(match.begun.steps), absent=None)


def _present(match: Match, at: int) -> Match:
    if match.moved and not match.seats[at].missed:
        return match
    return match.with_seat(at, match.seats[at]._replace(missed=0))._replace(moved=True)


def _roll(match: Match, die: Die) -> None:
    play = match.begun
    play.apply(die_step(match.seed, play.dice, die.sides))


def _choose_for(match: Match) -> Match:
    play = match.begun
    play.apply(players.choose("normal", play.position))
    return match._replace(assisted=(*match.assisted, len(play.steps) - 1))


def _play_turn(match: Match, at: int) -> Match:
    """Play what is left of this turn for a seat, up to anyone else's choice."""
    while (need := match.position.need) and (len(match.begun.steps) == match.fresh or not need.opens):
        if isinstance(need, Die):
            _roll(match, need)
        elif need.seat == at:
            match = _choose_for(match)
        else:
            break
    return match
