"""Details: all that a board leaves out. The whole log, how to play, the seal and, at the end, the seed."""

from functools import partial
from typing import Any

from bot.games.computers.scouting import exchanges_of
from bot.games.engine.play import Play
from bot.locales import _
from bot.model.ranking import paged
from bot.model.view import View
from bot.model.view import view as view_of
from bot.ui import ids
from bot.ui.look import Look
from bot.ui.match import commentary, reading, result, series
from bot.ui.match.board import look_of
from bot.ui.screen import Screen, embed, lines, page_number, pager

PAGE = 1500
"""The number of characters of log on one page."""
_FIELD = 1024
_BLANK = "\u200b"


def details(view: View, page: int | None = None) -> Screen:
    """Build one page of Details, by default the last. It replays the match, so run it off the event loop."""
    if view.match.resigned_between_games and (played := view.match.one_game(len(view.match.past_games) - 1)):
        view = view_of(played)
    match, look = view.match, look_of(view.match)
    pages = [""]
    play = Play.of(match.position.rules, match.played.steps, match.series)
    turns = {turn.number: commentary.sentences(look, turn) for turn in play.turns}
    for call in reversed(play.calls):
        turns[call.turn] = [series.told(call, look), *turns.get(call.turn, ())]
    rounds = len(play.reveals) - len(exchanges_of(play))  # a Rumble's final counts from 1 again, as on its board
    for turn_number, told in turns.items():
        number = turn_number - rounds if turn_number > rounds else turn_number
        whole = " ".join(told) if match.game_rules.for_crowds else commentary.shortened(told, PAGE)
        for line in f"**{number}.** {whole}\n".splitlines(keepends=True) if told else ():
            if pages[-1] and len(pages[-1]) + len(line) > PAGE:
                pages.append("")
            pages[-1] += line
    page, count = paged(len(pages) if page is None else page, len(pages), 1)
    fields = [
        reading.scouting(match),
        (_("Standings"), result.small_print(match)),
        *_rules(look, match.house),
        (
            _("Game {number} of the series", number=len(match.past_games) + 1),
            series.rules(match.series) if match.series else "",
        ),
        (_("Dice seal (SHA-256 of the seed)"), f"`{view.seal}`"),
        (_("Seed"), f"`{match.seed.hex()}`" if match.seed else _("It is secret until the game ends.")),
    ]
    title = _("Details · {game}", game=look.heading(match.house, match.mode))
    log = pages[page].rstrip() or _("Nothing has happened yet.")
    body = embed(title, log, fields, colour=look.colour, footer=page_number(page, count) if count > 1 else "")
    hint = "-# " + _("Nothing below? Turn on embeds in Discord's chat settings.")
    return Screen(hint, body, pager(partial(ids.LogPage, match.id), page, count))


def _rules(look: Look[Any, Any], house: bool) -> list[tuple[str, str]]:
    """Return the rules in force as embed fields, split over several where they are too long for one."""
    parts = [""]
    for line in _(look.how_to_play).splitlines():
        if parts[-1] and len(parts[-1]) + len(line) >= _FIELD:
            parts.append("")
        parts[-1] = lines(parts[-1], line[:_FIELD])
    heading = _("Otherwise, the classic rules apply") if house else _("How to play")
    fields = [(_BLANK if number else heading, part) for number, part in enumerate(parts)]
    return [(_("House rules"), _(look.house_rules) if house else ""), *fields]
