"""What the last board of a match says first: who won, and then what that changed."""

from typing import Any

from bot.games.engine.record import MAX_STEPS
from bot.locales import Phrase, _, plural
from bot.model.match import Match
from bot.model.results import RATED_A_DAY
from bot.ui import text
from bot.ui.look import Look
from bot.ui.screen import lines


def announcement(match: Match, look: Look[Any, Any]) -> str:
    if match.phase != "finished":
        return _why_void(match)
    return lines(_outcome(match, look), _belt(match, look), _unrated(match))


def _why_void(match: Match) -> str:
    if match.phase == "cancelled":
        return _("This match was cancelled, and counts for nothing.")
    if match.phase == "abandoned":
        return _("This board was out of reach for too long, so the match counts for nothing.")
    if len(match.played.steps) >= MAX_STEPS:
        return _("This match has gone on longer than a record can hold, and counts for nothing.")
    if any(seat.acted for seat in match.seats) or match.timed_out is None:
        return _("The dice chose someone who never made a move, so this match has lapsed and counts for nothing.")
    return _("Nobody made a move, so this match has lapsed and counts for nothing.")


def _outcome(match: Match, look: Look[Any, Any]) -> str:
    if winners := [f"**{look.names[at]}**" for at in match.winners]:
        said = Phrase.plural("{players} wins!", "{players} win!", len(winners), players=text.series(winners))
        if match.position.need:
            said = Phrase.plural(
                "{players} wins by resignation!",
                "{players} win by resignation!",
                len(winners),
                players=text.series(winners),
            )
        return f"🏆 {_(said)}"
    if len(match.seats) == 1:
        said = Phrase("{player} gave up.") if match.resigned else Phrase("{player} didn't make it this time.")
        return _(said, player=f"**{look.names[0]}**")
    quitters = text.series([f"**{look.names[at]}**" for at in match.resigned])
    if match.position.winners(match.resigned):
        return _("Nobody wins without making a move. This counts only against {players}.", players=quitters)
    return _("A resigned seat finished first, so nobody wins. This counts only against {players}.", players=quitters)


def _belt(match: Match, look: Look[Any, Any]) -> str:
    if match.title is None or not match.winners:
        return ""
    champion = look.names[match.winners[0]]
    if match.winners[0] != match.title.holder:
        return "👑 " + _("{player} is the new champion!", player=champion)
    return "👑 " + plural(
        "{player} keeps the belt: {n} defence.",
        "{player} keeps the belt: {n} defences.",
        match.title.defences + 1,
        player=champion,
    )


def _unrated(match: Match) -> str:
    if not match.unrated:
        return ""
    return "-# " + plural(
        "Unrated: the same players get {n} rated match a day.",
        "Unrated: the same players get {n} rated matches a day.",
        RATED_A_DAY,
    )
