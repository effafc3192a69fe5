"""Getting players to the table: open lobbies, challenges and rematches."""

import secrets

from bot.games.core import GAMES, RuleError, rules_for
from bot.games.engine.dice import SEED_BYTES
from bot.games.engine.play import Play
from bot.odds.players import LEVELS
from bot.table.refusal import Refusal
from data.model import Match, Seat

_NOT_INVITED = "This invitation is for someone else."


def create(guild_id: int, channel_id: int, game: str, house: bool, mode: str, first: Seat) -> Match:
    rules = GAMES[game]
    mode = mode or next(iter(rules.modes), "")
    return Match(secrets.randbits(62), guild_id, channel_id, 0, 0, game, house and rules.has_house, mode, (first,))


def host(match: Match) -> Seat:
    """Whoever has been seated longest, computers aside."""
    return next(seat for seat in match.seats if seat.user_id)


def challenge(match: Match, opponent: Seat) -> Match:
    if opponent.user_id == host(match).user_id:
        raise Refusal("You can't challenge yourself. Pick someone else, or use `computer:`.")
    if objection := GAMES[match.game].objection(2, match.mode):
        raise Refusal(f"{objection} Leave out `opponent:` to open a lobby.")
    return _seated(match, opponent._replace(ready=False))._replace(by_invitation=True)


def against_computer(match: Match, level: str) -> Match:
    """Start at once, with as few computers as the game allows."""
    match = _seated(match, _computer(match, level))
    while GAMES[match.game].objection(len(match.seats), match.mode):
        match = _seated(match, _computer(match, level))
    return begin(match)


def pairing(match: Match, second: Seat, tournament: int, slot: int) -> Match:
    return begin(_seated(match, second)._replace(tournament=tournament, slot=slot))


def rematch(old: Match, channel_id: int, user_id: int) -> Match:
    """An invitation to the same seats, which the player who asked has accepted."""
    require_seat(old, user_id, "Only those who played this match can ask for a rematch.")
    if any(seat.user_id < 0 for seat in old.seats):
        raise Refusal("One of this match's players is no longer here. Start a new match instead.")
    seats = tuple(Seat(seat.user_id, seat.name, seat.level, seat.team, ready=bool(seat.level)) for seat in old.seats)
    match = create(old.guild_id, channel_id, old.game, old.house, old.mode, seats[0])
    return accept(match._replace(seats=seats, by_invitation=True, rematch_of=old.id), user_id)


def accept(match: Match, user_id: int) -> Match:
    at = require_seat(match, user_id, _NOT_INVITED)
    if match.seats[at].ready:
        raise Refusal("You're in. It's the others who have still to accept.")
    match = match.with_seat(at, match.seats[at]._replace(ready=True))
    return begin(match) if all(seat.ready for seat in match.seats) else match


def decline(match: Match, user_id: int) -> Match:
    require_seat(match, user_id, _NOT_INVITED)
    return match._replace(phase="cancelled")


def join(match: Match, seat: Seat) -> Match:
    if match.seat_of(seat.user_id) is not None:
        raise Refusal("You're already at this table.")
    return _started_if_full(_seated(match, seat))


def leave(match: Match, user_id: int) -> Match:
    at = require_seat(match, user_id)
    seats = match.seats[:at] + match.seats[at + 1 :]
    if match.by_invitation or not any(seat.user_id for seat in seats):
        return match._replace(phase="cancelled")
    return match._replace(seats=seats)


def switch_sides(match: Match, user_id: int) -> Match:
    at = require_seat(match, user_id)
    return match.with_seat(at, match.seats[at]._replace(team=1 - match.seats[at].team))


def add_computer(match: Match, user_id: int) -> Match:
    _require_host(match, user_id, "add a computer")
    return _started_if_full(_seated(match, _computer(match, match.level)))


def remove_computer(match: Match, user_id: int) -> Match:
    _require_host(match, user_id, "remove a computer")
    last = max(at for at, seat in enumerate(match.seats) if seat.level)
    return match._replace(seats=match.seats[:last] + match.seats[last + 1 :])


def switch_level(match: Match, user_id: int) -> Match:
    _require_host(match, user_id, "set the computer's level")
    return match._replace(level=LEVELS[(LEVELS.index(match.level) + 1) % len(LEVELS)])


def switch_rules(match: Match, user_id: int) -> Match:
    _require_host(match, user_id, "switch the rules")
    return match._replace(house=not match.house)


def start(match: Match, user_id: int) -> Match:
    _require_host(match, user_id, "start the match")
    return begin(match)


def begin(match: Match) -> Match:
    try:
        rules = rules_for(match.setup)
    except RuleError as error:
        raise Refusal(f"{error} Get someone to join, or add a computer.") from None
    return match._replace(phase="playing", seed=secrets.token_bytes(SEED_BYTES), play=Play.of(rules))


def _seated(match: Match, seat: Seat) -> Match:
    """A newcomer takes the smaller side, which matters only where teams are chosen."""
    team = int(2 * sum(other.team for other in match.seats) < len(match.seats))
    return match._replace(seats=(*match.seats, seat._replace(team=team)))


def _started_if_full(match: Match) -> Match:
    return begin(match) if len(match.seats) == GAMES[match.game].max_players else match


def _computer(match: Match, level: str) -> Seat:
    number = 1 + sum(seat.level == level for seat in match.seats)
    return Seat(0, f"{level.title()} Bot" + (f" {number}" if number > 1 else ""), level)


def require_seat(match: Match, user_id: int, otherwise: str = "You're not at this table.") -> int:
    at = match.seat_of(user_id)
    if at is None:
        raise Refusal(otherwise)
    return at


def _require_host(match: Match, user_id: int, action: str) -> None:
    if host(match).user_id != user_id:
        raise Refusal(f"Only the host, <@{host(match).user_id}>, can {action}.")
