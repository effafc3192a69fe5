"""What the last board of a match says first: who won, and then what that changed."""

from typing import Any

from bot.games.engine.record import MAX_STEPS
from bot.locales import Phrase, _, plural
from bot.model.belt import DODGES
from bot.model.changes import Changes, Movement
from bot.model.ledger import RATED_LEAD
from bot.model.match import Match
from bot.model.results import RATED_A_DAY, by_resignation, can_be_rated
from bot.ui import text
from bot.ui.look import Look
from bot.ui.match import cheers, series
from bot.ui.screen import lines
from bot.ui.seats import MARKERS
from bot.ui.standings import achievements

_NAME_ROOM, _ACHIEVEMENTS_ROOM = 10, 22
"""The number of letters of a name, and of achievements' names, that fit on a result line on a phone."""


def announcement(match: Match, look: Look[Any, Any]) -> str:
    if match.phase != "finished":
        return _why_void(match)
    changes = match.changes or Changes()
    return lines(
        _outcome(match, look),
        _belt(match, look),
        *_movements(changes, match.unrated or changes.too_far_ahead or not can_be_rated(match)),
        _score(changes),
        _earned(changes),
        cheers.callers(match),
        _why_less(match, changes),
    )


def _why_void(match: Match) -> str:
    if match.phase == "cancelled":
        return _("This match was cancelled, and counts for nothing.")
    if match.phase == "abandoned":
        return _("This board was out of reach for too long, so the match counts for nothing.")
    if len(match.played.steps) >= MAX_STEPS:
        return _("This match has gone on longer than a record can hold, and counts for nothing.")
    if len(match.late) > 1 and any(seat.acted for seat in match.seats):
        return _("Everyone stopped playing, so this match has lapsed and counts for nothing.")
    if any(seat.acted for seat in match.seats) or match.timed_out is None:
        return _("The dice chose someone who never made a move, so this match has lapsed and counts for nothing.")
    return _("Nobody made a move, so this match has lapsed and counts for nothing.")


def _outcome(match: Match, look: Look[Any, Any]) -> str:
    if match.series and match.winners:
        return f"🏆 {series.victory(match, look)}"
    if winners := [f"**{look.names[at]}**" for at in match.winners]:
        said = Phrase.plural("{players} wins!", "{players} win!", len(winners), players=text.series(winners))
        if by_resignation(match):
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
    if match.decided_for:
        return _("Nobody wins without making a move. This counts only against {players}.", players=quitters)
    return _("A resigned seat finished first, so nobody wins. This counts only against {players}.", players=quitters)


def _belt(match: Match, look: Look[Any, Any]) -> str:
    if match.title is None or not match.winners:
        return ""
    winner, holder = match.winners[0], match.title.holder
    champion = look.names[winner] if len(look.names[winner]) <= _NAME_ROOM else MARKERS[winner].emoji
    news = match.changes.belt if match.changes else "defended" if winner == holder else "won"
    if news == "won":
        return "👑 " + _("{player} is the new champion!", player=champion)
    if news == "defended":
        return "👑 " + plural("The belt stays: {n} defence.", "The belt stays: {n} defences.", match.title.defences + 1)
    if news == "kept":
        return "👑 " + _("Same challenger, so no new defence.")
    return "👑 " + _("The champion resigned, so the belt is vacant.") if news == "forfeited" else ""


def _movements(changes: Changes, unrated: bool) -> list[str]:
    """Describe rating changes: a line for each player whose leaderboard place is shown, and one for all the rest."""
    if unrated:
        on_a_run = [each for each in changes.movements if each.streak > 1]
        return [" ".join(f"{MARKERS[each.seat].emoji} 🔥 {_('{n} in a row', n=each.streak)}" for each in on_a_run)]
    placed = sorted((each for each in changes.movements if each.place), key=lambda each: -each.gain)
    rest = [f"{MARKERS[each.seat].emoji}\xa0{_rating(each)}" for each in changes.movements if not each.place]
    return [*map(_movement, placed), " ".join(rest)]


def _movement(moved: Movement) -> str:
    place = _("#{place}", place=moved.place)
    if moved.place_before not in (0, moved.place):
        place += f" {'↑' if moved.place < moved.place_before else '↓'}{abs(moved.place - moved.place_before)}"
    streak = f"🔥{moved.streak}" if moved.streak > 1 else ""
    rating = f"{MARKERS[moved.seat].emoji} {_('Rating {rating}', rating=_rating(moved))}"
    return " · ".join(filter(None, [rating, place, streak]))


def _rating(moved: Movement) -> str:
    gain = f"\xa0({text.signed(moved.gain)})" if moved.gain else ""
    return f"{moved.rating}{'?' * moved.provisional}{gain}"


def _score(changes: Changes) -> str:
    if sum(changes.score) < 2:
        return ""
    first, second = changes.score
    return _("Head to head: {score}", score=f"{MARKERS[0].emoji} {first}–{second} {MARKERS[1].emoji}")


def _earned(changes: Changes) -> str:
    """Name the last one or two achievements earned, since later ones are harder. Profiles list them all."""
    told = changes.achievements[-2:]
    if len("".join(achievements.named(key for _seat, key in told))) > _ACHIEVEMENTS_ROOM:
        told = told[-1:]
    parts = [
        f"{MARKERS[seat].emoji} {' · '.join(achievements.named(key for at, key in told if at == seat))}"
        for seat in sorted({seat for seat, _key in told})
    ]
    more = len(changes.achievements) - len(told)
    return f"🏅 {' '.join(parts)}" + f" +{more}" * bool(more) if told else ""


def _why_less(match: Match, changes: Changes) -> str:
    notes = []
    if not changes.worth:
        notes.append(_("The match was still open, so it counts only as a loss."))
    if changes.belt == "barred":
        notes.append(_("No belt: those who let it go must wait a week to play for it."))
    elif changes.belt == "taken":
        notes.append(_("No belt: it wasn't free when this match began."))
    elif changes.belt == "slow":
        notes.append(_("No belt: a match at a day a turn is never for it."))
    if match.sidelined and match.scope is not None:
        markers = " ".join(MARKERS[at].emoji for at in match.sidelined)
        said = Phrase("Unrated, for want of a turn: {players}.")
        notes.append(_(said, players=markers) if can_be_rated(match) else _("Unrated: only one side had a turn."))
    if match.unrated:
        notes.append(
            plural(
                "Unrated: the same players get {n} rated match a day.",
                "Unrated: the same players get {n} rated matches a day.",
                RATED_A_DAY,
            )
        )
    elif changes.too_far_ahead:
        notes.append(
            plural("Unrated: already {n} rated win ahead.", "Unrated: already {n} rated wins ahead.", RATED_LEAD)
        )
    return f"-# {' '.join(notes)}" if notes else ""


def small_print(match: Match) -> str:
    """Explain, for Details, what a result leaves unsaid."""
    changes, notes = match.changes or Changes(), []
    if 0 < changes.worth < 1:
        share = "½" if changes.worth == 0.5 else "¼" if changes.worth == 0.25 else "<¼"
        notes.append(_("This win is worth {share} point, after others this month over the same rival.", share=share))
    if any(each.provisional for each in changes.movements):
        notes.append(_("A rating with a ? is provisional."))
    return lines(*notes)


def dodge(match: Match) -> str:
    """Say that a declined or ignored challenge counts against the champion, or return "" if it does not."""
    if match.changes is None:
        return ""
    if match.changes.belt == "forfeited":
        return "👑 " + _("The champion has dodged too many challengers, so the belt is vacant.")
    return "👑 " + _(
        "Challengers dodged: {dodged} of the {most} that cost a champion the belt.",
        dodged=match.changes.dodges,
        most=DODGES,
    )
