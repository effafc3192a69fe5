"""The board of a match that has not begun: an open lobby, or an invitation."""

from bot.games.core import GAMES
from bot.table.lobby import host
from bot.ui import text
from bot.ui.look import LOOKS
from bot.ui.screen import Button, Screen, Style, embed
from data.model import Match, Seat


def lobby(match: Match, deadline: float = 0) -> Screen:
    look, game = LOOKS[match.game], GAMES[match.game]
    title = look.heading(match.house, match.mode)
    if match.over:
        reason = "Nobody started it in time" if match.phase == "lapsed" else "It was called off"
        return Screen("", embed(title, f"This table has closed. {reason}.", colour=look.colour))
    house = f"\n\n**House rules{'' if match.house else ' (off)'}:** {look.house_rules}" if game.has_house else ""
    players = "\n".join(_player(match, seat) for seat in match.seats)
    heading = "Players" if match.by_invitation else f"Players ({len(match.seats)} of up to {game.max_players})"
    picture = embed(title, look.blurb + house, [(heading, players)], colour=look.colour)
    closes = f"(closes {text.relative(deadline)})"
    if not match.by_invitation:
        return Screen(f"<@{host(match).user_id}> has opened a table. Join in! {closes}", picture, _controls(match))
    invited = tuple(seat.user_id for seat in match.seats if not seat.ready)
    call = "a rematch?" if match.rematch_of else f"<@{host(match).user_id}> challenges you!"
    answers = [_button(match, "Accept", "accept", Style.SUCCESS), _button(match, "Decline", "decline", Style.DANGER)]
    return Screen(f"{', '.join(f'<@{user}>' for user in invited)}, {call} {closes}", picture, [answers], invited)


def _player(match: Match, seat: Seat) -> str:
    side = "🔴🔵"[seat.team] if match.mode == "teams" else ""
    if match.by_invitation:
        note = "✅" if seat.ready else "⏳"
    else:
        note = "🤖" if seat.level else "(host)" if seat is host(match) else ""
    return f"{side} {text.escaped(seat.name)} {note}".strip()


def _button(match: Match, label: str, action: str, style: Style = Style.SECONDARY) -> Button:
    return Button(label, f"lobby:{match.id:x}:{match.revision}:{action}", style)


def _controls(match: Match) -> list[list[Button]]:
    seating = [
        _button(match, "Join", "join", Style.SUCCESS),
        _button(match, "Leave", "leave"),
        _button(match, "Start", "start", Style.PRIMARY),
    ]
    computers = [_button(match, "Add computer", "add"), _button(match, f"Level: {match.level}", "level")]
    if any(seat.level for seat in match.seats):
        computers.append(_button(match, "Remove computer", "remove"))
    switches = [_button(match, "Switch sides", "sides")] if match.mode == "teams" else []
    if GAMES[match.game].has_house:
        switches.append(_button(match, f"Switch to {'classic' if match.house else 'house'} rules", "rules"))
    return [row for row in (seating, computers, switches) if row]
