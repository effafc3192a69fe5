"""The screens that a newcomer sees first: the welcome, the menu of games, and each game's page in it."""

import random
from functools import cache, partial
from typing import Any

from bot.games.core import MAX_PLAYERS, Die, Rules, Setup, rules_for
from bot.games.engine.position import Position
from bot.games.engine.series import OFF, OPEN, TARGETS, Series
from bot.locales import _
from bot.model.pace import PACES
from bot.ui import ids
from bot.ui.look import LOOKS, Look
from bot.ui.looks.pro_wrestling import ProLook
from bot.ui.looks.rumble import RumbleLook
from bot.ui.match import pace, series
from bot.ui.pictures import menu as pictures
from bot.ui.screen import Button, Picture, Screen, Style, embed, lines, rows_of

HOUSE, CLASSIC = "house", "classic"
_SAMPLE_STEPS = 300
_BUTTONS = 19


def play_button() -> Button:
    return Button(_("Play"), ids.Menu("", HOUSE, 0), Style.SUCCESS)


def daily_button() -> Button:
    return Button("📅 " + _("Daily"), ids.Daily(), Style.SUCCESS)


def puzzle_button() -> Button:
    return Button("🧩 " + _("Puzzle"), ids.Puzzle("", 0))


def career_button() -> Button:
    return Button("🥇 " + _("Career"), ids.Career(), Style.SUCCESS)


def welcome() -> Screen:
    about = _("Seven quick dice games, with exact odds and dice that anyone can check. Play the computer or a friend.")
    pro = Button(ProLook.heading(), ids.Menu(ProLook.game.key, HOUSE, 0), Style.DANGER)
    body = embed(
        "🎲 Dicehall", lines(_lead(), about, _("The daily is five positions to solve, the same for everyone."))
    )
    content = _("Hello! Press **Play** to pick a game, or type `/play` in any channel.")
    rows = [[pro, play_button()], [career_button(), daily_button(), puzzle_button()]]
    return Screen(content, body, rows, picture=_banner())


def games(rules: str = HOUSE, opponent: int = 0, turn_seconds: int = 0) -> Screen:
    """Build the menu of games. With an `opponent`, a game's button challenges them at once."""
    looks = in_menu_order()[:_BUTTONS]
    buttons = [
        Button(
            f"{look.emoji} {_(look.game.title)}",
            ids.Start(look.game.key, rules, str(opponent), _target(look.game), turn_seconds)
            if opponent
            else ids.Menu(look.game.key, rules, 0),
            Style.DANGER if look is ProLook else Style.PRIMARY if _choices(look.game) else Style.SECONDARY,
        )
        for look in looks
    ]
    width = 2 if len(buttons) <= 8 else 3 if len(buttons) <= 12 else 5
    about = _("The blue games have real choices. The grey ones are luck, so they come as a series with doubling.")
    content = _("Pick a game to challenge {player} to.", player=f"<@{opponent}>") if opponent else _("Pick a game.")
    alone = [] if opponent else [career_button(), daily_button(), puzzle_button()]
    rumble = [] if opponent else [Button(RumbleLook.heading(), ids.RumbleRules(), Style.DANGER)]
    rows = [*rows_of(buttons, width), [*rumble, *alone, _rules_switch("", rules, opponent, turn_seconds=turn_seconds)]]
    if opponent:
        rows[-1] = [*rows[-1], _pace_switch(rules, opponent, turn_seconds)]
    title = "🎲 Dicehall · " + (_("house rules") if rules == HOUSE else _("classic rules"))
    return Screen(content, embed(title, lines(_lead(), about)), rows, picture=_banner())


def game_page(look: type[Look[Any, Any]], rules: str, chosen: int = -1, *, alone: bool = False) -> Screen:
    """Build a game's page in the menu.

    `chosen` is the target of a series, 0 for one game, or -1 for the game's default. `alone` is true in the bot's DM.
    """
    target, lengths = _target(look.game) if chosen < 0 else chosen, (*TARGETS, 0)
    key, house = look.game.key, rules == HOUSE and look.game.has_house
    starts = [
        Button(_("Play the computer"), ids.Start(key, rules, "normal", target), Style.SUCCESS),
        Button(_("Open a table"), ids.Start(key, rules, "", target), Style.PRIMARY),
    ]
    said = _("Play the computer now, or open a table for friends to join.")
    private = [Button(_("Play in private"), ids.Private(key, rules, "", target))]
    if alone:
        solo = not target and not look.game.objection(1, next(iter(look.game.modes), ""))
        starts[1:] = [starts[1]._replace(label=_("Play solo"))] if solo else []
        said, private = _("Nobody else can join in this DM, but the computer is always ready."), []
    levels = [
        Button(_("Easy computer"), ids.Start(key, rules, "easy", target)),
        Button(_("Perfect computer"), ids.Start(key, rules, "perfect", target)),
    ]
    more = [
        Button(_("How to play"), ids.HowToPlay(key)),
        *([_rules_switch(key, rules, 0, chosen)] if look.game.has_house else []),
    ]
    last = [Button(_("Back"), ids.Menu("", rules, 0))]
    if is_duel(look.game):
        following = lengths[(lengths.index(target) + 1) % len(lengths)]
        last.insert(0, Button(series.length(target), ids.Menu(key, rules, 0, following)))
    terms = Series(target, doubling=OPEN if look.game.can_double else OFF)
    about = lines(_(look.blurb), house_note(look) if house else "", series.terms(terms) if target else "")
    body = embed(look.heading(house), about, colour=look.colour)
    rows = [starts, *([levels] if _choices(look.game) or target else []), private, more, last]
    return Screen(said, body, [row for row in rows if row], picture=poster(look))


def house_note(look: type[Look[Any, Any]]) -> str:
    return _("**House rules:** {rules}", rules=_(look.house_rules))


def poster(look: type[Look[Any, Any]]) -> Picture:
    return Picture(partial(pictures.poster, look.game.key), _("A poster of {game}.", game=_(look.game.title)))


def in_menu_order() -> list[type[Look[Any, Any]]]:
    """Return the games' looks in the menu's order: Pro Wrestling first, and then those with the most choices."""
    return sorted(LOOKS.values(), key=lambda look: (look is not ProLook, -_choices(look.game), -look.game.max_players))


def has_choices(game: type[Rules[Any]]) -> bool:
    return bool(_choices(game))


def _lead() -> str:
    return f"**{ProLook.heading()}** · {_(ProLook.blurb)}"


def _banner() -> Picture:
    return Picture(pictures.draw, _("The figures and dice of Dicehall's games."))


def is_duel(game: type[Rules[Any]]) -> bool:
    return not game.objection(2, next(iter(game.modes), ""))


def _target(game: type[Rules[Any]]) -> int:
    """Return a game's default series target: 0, unless it has no choices and so needs doubling to take any skill."""
    return TARGETS[0] if is_duel(game) and not _choices(game) else 0


def _pace_switch(rules: str, opponent: int, turn_seconds: int) -> Button:
    following = next((each for each in sorted(PACES.values()) if each > turn_seconds), 0)
    return Button(pace.label(turn_seconds), ids.Menu("", rules, opponent, turn_seconds=following))


def _rules_switch(game: str, rules: str, opponent: int, target: int = -1, turn_seconds: int = 0) -> Button:
    if rules == HOUSE:
        return Button(_("Classic rules"), ids.Menu(game, CLASSIC, opponent, target, turn_seconds))
    return Button(_("House rules"), ids.Menu(game, HOUSE, opponent, target, turn_seconds))


@cache
def _choices(game: type[Rules[Any]]) -> int:
    """How many different choices come up in the first steps of a sample match under house rules."""
    mode = next(iter(game.modes), "")
    players = next(count for count in (*range(2, MAX_PLAYERS + 1), 1) if not game.objection(count, mode))
    teams = ((0,), tuple(range(1, players))) if mode == "teams" else ()
    position = Position.first(rules_for(Setup(game.key, players, game.has_house, mode, teams)))
    rng, seen = random.Random(0), set[str]()
    for _step in range(_SAMPLE_STEPS):
        if isinstance(need := position.need, Die):
            position = position.roll(rng.randint(1, need.sides))[0]
        elif need:
            seen.update(need.choices)
            position = position.choose(rng.choice(need.choices))[0]
    return len(seen)
