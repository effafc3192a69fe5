"""The Rumble's one message, from its first round to its podium."""

from collections.abc import Sequence
from functools import partial

from bot.games.pro_wrestling import FINISHER
from bot.games.rumble import FINAL_BONUS, Brawl, still_in
from bot.games.wrestling import BODY_POINTS
from bot.locales import Phrase, _, plural
from bot.model import results
from bot.model.match import Match, Seat, names_of
from bot.model.view import View
from bot.odds.judge import Odds
from bot.rumble import pictures, screens, story
from bot.rumble.story import Blow, Round
from bot.ui import ids, names, text
from bot.ui.looks.pro_wrestling import MOVES
from bot.ui.looks.rumble import PICKS, RumbleLook
from bot.ui.match import board as duel
from bot.ui.match import cheers, commentary, result
from bot.ui.screen import Button, Picture, Screen, Style, embed, lines
from bot.ui.seats import MARKERS
from bot.ui.standings.medals import MEDALS

_A_LINE_EACH = 6
"""The most wrestlers who get a line each. More share lines, and have shorter names."""
_WITH_POINTS = 12
"""The most wrestlers whose points are in the text as well as the picture."""
_CROWD_NAME = 9
_MOST_MENTIONED = 3
_ELIMINATION = "👊"


def board(view: View, deadline: float, odds: Odds | None) -> Screen:
    match = view.match
    if match.play is None:
        return screens.sign_up(match, deadline)
    if match.over:
        return _podium(match) if match.phase == "finished" else _uncounted(match)
    return _round(view, deadline) if isinstance(match.position.state, Brawl) else _final(view, deadline, odds)


def _round(view: View, deadline: float) -> Screen:
    match, rounds = view.match, story.rounds_of(view.match)
    ring = still_in(match.position.state)
    shown = _names(match, len(ring))
    goal = "🎯 " + _("Attack the next. Match your attacker's move to reverse it.")
    title = f"{RumbleLook.heading()} · {_('Round {number}', number=len(rounds) + 1)}"
    footer = "" if rounds else _("Seal: {seal}", seal=view.seal[: duel.SEAL_DIGITS])

    def body(roster: str, *, points: bool) -> dict[str, object]:
        news = _news(rounds[-1], shown, ring if points else ()) if rounds else goal
        return embed(title, f"{roster}\n\n{news}", colour=RumbleLook.colour, footer=footer)

    in_full = lines(*(_line(match, at, shown[at]) for at in ring))
    points = len(ring) <= _WITH_POINTS
    brief = body(in_full if len(ring) <= _A_LINE_EACH else _roster(match, shown, points=points), points=points)
    picture = _ring_picture(match, rounds[-1] if rounds else None)
    return Screen(
        _call(match, deadline), brief, _controls(match), picture=picture, text_embed=body(in_full, points=True)
    )


def _names(match: Match, listed: int) -> Sequence[str]:
    return names.apart(names_of(match.seats), _CROWD_NAME if listed > _A_LINE_EACH else names.SHORT_NAME)


def _call(match: Match, deadline: float) -> str:
    """Say how many people have picked. The last few are mentioned, which in an edit notifies nobody."""
    awaited, picked = match.awaited, len(match.picks)
    said = _(
        "**Tap a move!** Picked: {picked}/{people} ({deadline})",
        picked=picked,
        people=picked + len(awaited),
        deadline=text.relative(deadline),
    )
    mentions = " ".join(f"<@{match.seats[at].user_id}>" for at in awaited)
    return lines(said, f"⏳ {mentions}" if len(awaited) <= _MOST_MENTIONED else "")


def _roster(match: Match, shown: Sequence[str], *, points: bool) -> str:
    """List those who are in as one paragraph, each after their number."""
    numbers, (_rules, state, _need) = story.numbers(match.played), match.position
    full = BODY_POINTS if isinstance(state, Brawl) else BODY_POINTS + FINAL_BONUS
    return " ".join(
        f"`{numbers[at]}`\xa0{shown[at]}" + f"\xa0**{state.scores[at]}/{full}**" * points + _marks(match, at)
        for at in still_in(state)
    )


def _line(match: Match, at: int, name: str) -> str:
    last = story.last_picks(match.played).get(at)
    points = f"{match.position.scores[at]}/{BODY_POINTS}" + (f" · {_(PICKS[last])}" if last else "")
    return f"`{story.numbers(match.played)[at]}` **{name}** {points}{_marks(match, at)}"


def _marks(match: Match, at: int) -> str:
    return " 🏳️" * match.seats[at].resigned + cheers.count(match, at)


def _news(played: Round, shown: Sequence[str], scored: Sequence[int]) -> str:
    """Tell a round's three best moments, the other damage that the `scored` seats took, and every elimination."""
    untold = played._replace(blows=[blow for blow in played.blows if blow not in played.highlights])
    hurt = [f"{shown[at]}\xa0{text.signed(-untold.taken(at))}" for at in scored if untold.taken(at)]
    hurt_line = "💥 " + _("Also: {players}", players=", ".join(hurt)) if hurt else ""
    outs = [
        _("**{player}** (by {rival})", player=shown[out.seat], rival=shown[played.felled_by(out.seat)])
        for out in played.outs
    ]
    out_line = "❌ " + _("Out: {players}", players=", ".join(outs)) if outs else ""
    return lines(*(_moment(blow, shown) for blow in played.highlights), hurt_line, out_line)


def _moment(blow: Blow, shown: Sequence[str]) -> str:
    slots = {"player": shown[blow.striker], "rival": shown[blow.victim], "move": PICKS[blow.clash.move]}
    if blow.reversed:
        return "🔄 " + _("{player} reverses {rival}: **{damage}**", damage=blow.damage, **slots)
    if blow.damage:
        return "💥 " + _("{player} hits {rival}: {move} **{damage}**", damage=blow.damage, **slots)
    return "💨 " + _("{player} misses {rival}.", **slots)


def _controls(match: Match) -> list[Sequence[Button]]:
    offered = match.position.state.need.asked[0].choices
    moves = [
        Button(
            f"{_(name)} {die}",
            ids.RumbleMove(match.id, match.step_count, move),
            Style.DANGER if move == FINISHER else Style.PRIMARY,
        )
        for move, (name, die) in MOVES.items()
        if move in offered
    ]
    return [moves, [cheers.button(match), Button(_("Details"), ids.Details(match.id))]]


def _ring_picture(match: Match, played: Round | None) -> Picture:
    ring, numbers, scores = still_in(match.position.state), story.numbers(match.played), match.position.scores
    picks, shown = played.picks if played else {}, names.apart(names_of(match.seats), _CROWD_NAME, markup=False)

    def entrant(at: int) -> pictures.Entrant:
        blows = (played.dealt(at), played.taken(at)) if played else (0, 0)
        return pictures.Entrant(numbers[at], match.seats[at].outfit, scores[at], picks.get(at, ""), *blows)

    out = [entrant(at) for at in match.played.order if at not in ring]
    listed = (f"{numbers[at]} {shown[at]} {scores[at]} {_(PICKS.get(picks.get(at, ''), ''))}".strip() for at in ring)
    alt_text = _("The ring: {players}.", players="; ".join(listed))
    return Picture(partial(pictures.ring, [*map(entrant, ring)], out), alt_text)


def _final(view: View, deadline: float, odds: Odds | None) -> Screen:
    """Show the final as pro's own board. Until its first exchange, it also tells the last round."""
    match, final = view.match, story.final_of(view.match)
    odds = odds and tuple(odds[at] for at in story.finalists(match))
    screen = duel.board(View(final, view.seal), deadline, odds)
    news = "" if final.played.reveals else _into_the_final(match)
    title = f"{RumbleLook.heading()} · {_('Final')}"
    with_picture, without = (
        body and body | {"title": title, "description": lines(news, body["description"]), "color": RumbleLook.colour}
        for body in (screen.embed, screen.text_embed)
    )
    return screen._replace(embed=with_picture, text_embed=without, rows=_controls(match))


def _into_the_final(match: Match) -> str:
    bonus = "🔔 " + _("Both gain {points} points for the final.", points=FINAL_BONUS)
    news = _news(story.rounds_of(match)[-1], _names(match, len(match.seats)), story.finalists(match))
    return f"{news}\n\n{bonus}"


def _podium(match: Match) -> Screen:
    ranking, counts, numbers = story.ranking(match), story.eliminations(match), story.numbers(match.played)
    long, short = _names(match, 0), _names(match, len(ranking))

    def tally(at: int) -> str:
        return " 🏳️" * match.seats[at].resigned + f"\xa0{_ELIMINATION}{counts[at]}" * bool(counts[at])

    corners = {at: marker.emoji for at, marker in zip(story.finalists(match), MARKERS, strict=False)}
    top = [f"{MEDALS[place]}{corners.get(at, '')} **{long[at]}**{tally(at)}" for place, at in enumerate(ranking[:3], 1)]
    rest = [f"`{place}.`\xa0{short[at]}{tally(at)}" for place, at in enumerate(ranking[3:], 4)]
    body = embed(
        RumbleLook.heading(),
        lines(_last_exchange(match), *top, " ".join(rest)),
        colour=RumbleLook.colour,
        footer=_("{sign} counts eliminations. A Rumble is unrated.", sign=_ELIMINATION),
    )
    placed = [pictures.Entrant(numbers[at], match.seats[at].outfit) for at in ranking[:3]]
    plain = names.apart(names_of(match.seats), markup=False)
    alt_text = _("The podium: {players}.", players=", ".join(plain[at] for at in ranking[:3]))
    content = lines(_outcome(match, long), cheers.callers(match))
    return Screen(content, body, _afterwards(match), picture=Picture(partial(pictures.podium, placed), alt_text))


def _last_exchange(match: Match) -> str:
    if match.position.need:
        return ""
    final = story.final_of(match)
    return commentary.recap(duel.look_of(final), final.played.turns[-1])


def _outcome(match: Match, shown: Sequence[str]) -> str:
    if not match.winners:
        return _("Nobody who was still playing is left, so this Rumble has no winner.")
    winner = match.winners[0]
    said = _("**{player}** wins the Rumble!", player=shown[winner])
    if match.position.need:
        players = f"**{shown[winner]}**"
        said = plural("{players} wins by resignation!", "{players} win by resignation!", 1, players=players)
    return lines(f"🏆 {said}", _prize(match, match.seats[winner]))


def _prize(match: Match, winner: Seat) -> str:
    if winner.level:
        return ""
    if results.has_trophy(match):
        return "-# " + _("The trophy is on `/profile`, and a prize is in the locker room of `/career`.")
    return "-# " + plural(
        "A trophy needs {n} person in the ring.", "A trophy needs {n} people in the ring.", results.TROPHY_FROM
    )


def _uncounted(match: Match) -> Screen:
    nobody_picked = Phrase("Nobody picked in time, so this Rumble counts for nothing.")
    why = _(nobody_picked) if match.phase == "lapsed" else result.announcement(match, duel.look_of(match))
    roster = _roster(match, _names(match, len(match.seats)), points=True)
    return Screen(why, embed(RumbleLook.heading(), roster, colour=RumbleLook.colour), _afterwards(match))


def _afterwards(match: Match) -> list[Sequence[Button]]:
    rematch = Button(_("Rematch"), ids.RumbleRematch(match.id), Style.PRIMARY)
    review = [Button(_("Review"), ids.RumbleReview(match.id))] if match.phase == "finished" else []
    return [
        [rematch, *review, Button(_("Record"), ids.Record(match.id))],
        [Button(_("Details"), ids.Details(match.id))],
    ]
