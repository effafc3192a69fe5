"""The Rumble's sign-up sheet, and its private answers: the rules, what a tap picked, and the review."""

from collections.abc import Sequence

from bot.games.rumble import Brawl, Rumble
from bot.locales import _, plural
from bot.model.match import Match, names_of
from bot.model.view import View
from bot.odds.judge import Judge
from bot.rumble import pictures, story
from bot.ui import ids, names, text
from bot.ui.looks.rumble import PICKS, RumbleLook
from bot.ui.match import picking
from bot.ui.match.board import look_of
from bot.ui.match.review import report
from bot.ui.screen import Button, Picture, Screen, Style, card, embed, lines

_REVIEWED_ROUNDS = 12


def rules() -> Screen:
    body = embed(RumbleLook.heading(), _(RumbleLook.how_to_play), colour=RumbleLook.colour)
    return card(body, [[Button(_("Start a Rumble"), ids.RumbleOpen(), Style.SUCCESS)]])


def sign_up(match: Match, deadline: float) -> Screen:
    """Build the sign-up sheet. Its role is pinged only by the first posting."""
    title, (starts_at, role_id, _weekly) = RumbleLook.heading(), match.sign_up
    if match.over:
        return Screen(_why_closed(match), embed(title, _("This table has closed."), colour=RumbleLook.colour))
    if starts_at:
        when = {"date": f"<t:{int(starts_at)}:f>", "time": text.relative(starts_at)}
        content = _("**Join the Rumble!** It starts on {date}, {time}.", **when)
    else:
        content = _("**Join the Rumble!** (closes {deadline})", deadline=text.relative(deadline))
    count = plural(
        "{n} player of up to {most}", "{n} players of up to {most}", len(match.seats), most=Rumble.max_players
    )
    body = embed(title, lines(_(RumbleLook.blurb), f"**{count}**", _entrants(match)), colour=RumbleLook.colour)
    return Screen(
        f"<@&{role_id}> {content}" if role_id else content,
        body,
        _sign_up_buttons(match),
        picture=Picture(pictures.poster, _("A poster of {game}.", game=_(Rumble.title))),
        ping_role=0 if match.place.message_id else role_id,
    )


def _entrants(match: Match) -> str:
    """List the people, of whom the first may be the host, and below them the computers."""
    seated = list(zip(match.seats, names.apart(names_of(match.seats), names.SHORT_NAME), strict=True))
    people = [name for seat, name in seated if not seat.level]
    computers = ", ".join(name for seat, name in seated if seat.level)
    if match.hosted:
        people[0] = _("{player} (host)", player=people[0])
    return lines(", ".join(people), computers and f"🤖 {computers}")


def _why_closed(match: Match) -> str:
    if match.phase != "lapsed":
        return _("It was called off.")
    if match.sign_up.starts_at:
        return _("Too few had joined when the Rumble was due to start.")
    return _("Nobody started it in time.")


def _sign_up_buttons(match: Match) -> list[Sequence[Button]]:
    def button(label: str, action: str, style: Style = Style.SECONDARY) -> Button:
        return Button(label, ids.RumbleSignUp(match.id, match.revision, action), style)

    seating = [
        button(_("Join"), "join", Style.SUCCESS),
        button(_("Leave"), "leave"),
        button(_("Start"), "start", Style.PRIMARY),
    ]
    computers = []
    if len(match.seats) < Rumble.max_players:
        computers = [
            button(_("Add computer"), "computer"),
            button(_("Add character"), "character"),
            button(_("Fill the ring"), "fill"),
        ]
    if match.kind == "computer":
        computers.append(button(_("Remove computer"), "remove"))
    more = [
        button(_("Round: {length}", length=text.duration(match.turn_seconds)), "length"),
        Button(_("How to play"), ids.RumbleRules()),
        *([button(_("Call it off"), "cancel")] if match.sign_up.starts_at else []),
    ]
    return [row for row in (seating, computers, more) if row]


def picked(match: Match, at: int, step: str) -> str:
    """Tell a player what they picked and, in a round, their two neighbours. `match` is as it was when they tapped."""
    brawl, look = match.position.state, look_of(match)
    if not isinstance(brawl, Brawl):
        return picking.second_tap(match, look_of(story.final_of(match)), step, played=False)
    numbers, last = story.numbers(match.played), story.last_picks(match.played)

    def neighbour(seat: int) -> str:
        last_pick = " · " + _("last: {move}", move=PICKS[last[seat]]) if last else ""
        return f"`{numbers[seat]}` **{look.names[seat]}**{last_pick}"

    return lines(
        "✅ " + _("You are {number}. Your pick: **{move}**", number=f"`{numbers[at]}`", move=PICKS[step]),
        "👊 " + _("You attack {player}", player=neighbour(brawl.target_of(at))),
        "🛡️ " + _("You are attacked by {player}", player=neighbour(brawl.attacker_of(at))),
    )


def review(view: View, judge: Judge | None, reader_id: int) -> Screen:
    """Review the reader's rounds or, for an onlooker, the winner's. Given the final's judge, review that instead."""
    match = view.match
    if judge:
        return report(View(story.final_of(match), view.seal), judge, reader_id)._replace(rows=())
    ranking, own = story.ranking(match), match.seat_of(reader_id)
    at = ranking[0] if own is None else own
    rounds = [each for each in story.rounds_of(match) if at in each.picks]
    attacks = [blow.reversed for each in rounds for blow in each.blows if blow.clash.target == at]
    told = lines(
        _(
            "**{player}**: place {place} of {players}. Eliminations: {count}.",
            player=look_of(match).names[at],
            place=ranking.index(at) + 1,
            players=len(ranking),
            count=story.eliminations(match)[at],
        ),
        _("Attacks reversed: {times} of {chances}.", times=sum(attacks), chances=len(attacks)),
        *[_reviewed(number, each, at) for number, each in enumerate(rounds, 1)][-_REVIEWED_ROUNDS:],
    )
    key = _("Own move / attacker's move\n💥 dealt · 🩹 taken")
    body = embed(f"{_('Review')} · {RumbleLook.heading()}", told, colour=RumbleLook.colour, footer=key)
    return card(body, [[Button(_("Final"), ids.RumbleReview(match.id, 1))]] if match.exchanges else [])


def _reviewed(number: int, played: story.Round, at: int) -> str:
    move, attack = (_(PICKS[played.picks[seat]]) for seat in (at, played.began.attacker_of(at)))
    return f"**{number}.** {move} / {attack} · 💥{played.dealt(at)} 🩹{played.taken(at)}"
