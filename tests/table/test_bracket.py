import pytest

from bot.table import bracket
from bot.ui.bracket import bracket as screen
from data.tournaments import Bout, Entrant, Tournament
from tests.support.discord_limits import check_screen


@pytest.mark.parametrize("count", range(3, 33))
def test_when_the_better_seed_always_wins(count):
    entrants = tuple(Entrant(user, "_" * 32) for user in range(1, count + 1))
    tournament = Tournament(1, 1, 1, 1, "boxing", False, 1, "signup", 0, None, entrants, {})
    check_screen(screen(tournament))
    tournament = bracket.start(tournament, {user: user for user in range(1, count + 1)})
    byes = [pairing.winner for pairing in bracket.pairings(tournament) if pairing.bye]
    assert sorted(byes) == list(range(2 ** (count - 1).bit_length() - count))
    while ready := bracket.ready(tournament):
        for winner in (None, 0):
            bouts = {pairing.slot: Bout(1, 2**62, winner, True) for pairing in ready}
            tournament = bracket.settle(tournament._replace(bouts=tournament.bouts | bouts), 0)
            check_screen(screen(tournament))
    assert len(tournament.bouts) == count - 1
    assert bracket.pairings(tournament)[-1].seeds == (0, 1)
    assert (tournament.phase, tournament.champion_id) == ("finished", count)
