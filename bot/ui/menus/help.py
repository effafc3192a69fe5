"""/help: a first page with three things to do, and a page for each topic."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from bot.locales import Phrase, _, cited
from bot.ui import ids
from bot.ui.look import Look
from bot.ui.menus import menu
from bot.ui.menus.guide import CREDIT
from bot.ui.screen import Button, Screen, lines, rows_of


class Command(NamedTuple):
    id: int
    """Discord's id, or 0 until the commands are registered."""
    description: str


Commands = Mapping[str, Command]
"""The commands that work where the reader is, by their full names."""


class Topic(NamedTuple):
    """A page that lists commands with their descriptions. It is offered wherever one of them works."""

    emoji: str
    title: Phrase
    commands: tuple[str, ...]
    about: str = ""
    """A Phrase that follows the commands."""
    way_in: Callable[[], Button] | None = None


GAMES = "games"
TOPICS = {
    "match": Topic("♟️", Phrase("In a match"), ("match show", "match list", "match resign", "match cancel")),
    "career": Topic(
        "🥇",
        Phrase("Career"),
        ("career",),
        Phrase(
            "A loss costs nothing, and brings a sharper hint. Wins earn stars, and things to wear in every Wrestling "
            "match. After the ladder, a new challenger comes each week."
        ),
        menu.career_button,
    ),
    "opponents": Topic("🤝", Phrase("Opponents"), ("find", "block", "unblock")),
    "practice": Topic("💡", Phrase("Practice"), ("daily", "puzzle"), way_in=menu.puzzle_button),
    "events": Topic("🏟️", Phrase("Game night"), ("rumble start", "arena start", "arena schedule", "tournament start")),
    "standings": Topic("🏆", Phrase("Standings"), ("leaderboard", "profile", "history")),
    "server": Topic("⚙️", Phrase("Server"), ("settings", "moderate")),
    "privacy": Topic("🔒", Phrase("Your data"), ("privacy policy", "privacy export", "privacy forget")),
}


def page(key: str, commands: Commands, links: str = "") -> Screen:
    """Build a topic's page or, for any other key, the first page, which ends with the operator's `links`."""
    if key == GAMES:
        return _games(commands)
    return _topic(TOPICS[key], commands) if key in TOPICS else _first(commands, links)


def _first(commands: Commands, links: str) -> Screen:
    content = lines(
        "## 🎲 Dicehall",
        "🎲 " + _("{play} starts a game, against the computer or friends.", play=_mention("play", commands)),
        "⚔️ " + _("To challenge someone, open their profile and pick Apps."),
        "📅 " + _("{daily} has five new positions to solve each day.", daily=_mention("daily", commands)),
        links and f"-# {links}",
    )
    topics = [
        Button(f"{topic.emoji} {_(topic.title)}", ids.HelpTopic(key))
        for key, topic in TOPICS.items()
        if any(name in commands for name in topic.commands)
    ]
    first = [menu.play_button(), menu.daily_button(), Button("🎲 " + _("Games"), ids.HelpTopic(GAMES))]
    return Screen(content, rows=[first, *rows_of(topics, max(2, -(-len(topics) // 4)))])


def _topic(topic: Topic, commands: Commands) -> Screen:
    listed = [
        f"{_mention(name, commands)} {_(commands[name].description)}" for name in topic.commands if name in commands
    ]
    buttons = [topic.way_in(), _back()] if topic.way_in else [_back()]
    return Screen(lines(f"### {topic.emoji} {_(topic.title)}", *listed, _(topic.about)), rows=[buttons])


def _games(commands: Commands) -> Screen:
    looks = menu.in_menu_order()
    content = lines(
        "### 🎲 " + _("Games"),
        *(f"{look.emoji} {_start(look, commands)} {_(look.blurb)}" for look in looks),
        "-# " + _("{credit}. A game's button below has its rules.", credit=CREDIT),
    )
    buttons = [*(Button(look.emoji, ids.HowToPlay(look.game.key)) for look in looks[:24]), _back()]
    return Screen(content, rows=rows_of(buttons, 4 if len(buttons) <= 20 else 5))


def _start(look: type[Look[Any, Any]], commands: Commands) -> str:
    mention, variant = _mention(f"{look.command} start", commands), look.game.variant_of
    return cited(f"{mention} `rules:{variant[1]}`") if variant else mention


def _back() -> Button:
    return Button(_("Back"), ids.HelpTopic(""))


def _mention(name: str, commands: Commands) -> str:
    known = commands.get(name)
    return f"</{name}:{known.id}>" if known and known.id else f"`/{name}`"
