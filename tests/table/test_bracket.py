import pytest

from bot.model import tournament as model
from bot.model.match import Place
from bot.model.tournament import Entrant, Fixture, Tournament
from bot.table import knockout
from bot.ui.bracket import bracket as screen
from tests.support.discord_limits import check_screen


@pytest.mark.parametrize("count", range(3, 33))
def test_when_the_better_seed_always_wins(count):
    entrants = tuple(Entrant(user, "_" * 32) for user in range(1, count + 1))
    tournament = Tournament(1, Place(1, 1, 1), "boxing", False, 1, "signup", 0, None, entrants, {})
    check_screen(screen(tournament))
    tournament = knockout.start(tournament, {user: user for user in range(1, count + 1)}, 0)
    byes = [pairing.winner for pairing in model.pairings(tournament) if pairing.bye]
    assert sorted(byes) == list(range(2 ** (count - 1).bit_length() - count))
    while ready := model.ready(tournament):
        for winner in (None, 0):
            fixtures = {pairing.slot: Fixture(1, 2**62, winner, True) for pairing in ready}
            tournament = knockout.settle(tournament._replace(fixtures=tournament.fixtures | fixtures), 0)
            check_screen(screen(tournament))
    assert len(tournament.fixtures) == count - 1
    assert model.pairings(tournament)[-1].seeds == (0, 1)
    assert (tournament.phase, tournament.champion_id) == ("finished", count)
