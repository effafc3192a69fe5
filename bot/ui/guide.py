"""/help and each game's `rules`."""

from collections.abc import Mapping
from typing import Any

from bot.ui.look import LOOKS, Look
from bot.ui.screen import Screen, embed

CREDIT = "From Grim Trojan's™ Games for Polyhedral Dice"


def rules(look: type[Look[Any, Any]]) -> Screen:
    fields = [
        ("Our rulings, where the author leaves it open", look.rulings),
        ("House rules (rules:house)", look.house_rules),
    ]
    return Screen("", embed(look.heading(), look.how_to_play, fields, colour=look.colour, footer=CREDIT))


def overview(command_ids: Mapping[str, int]) -> Screen:
    def command(name: str) -> str:
        known = command_ids.get(name.split()[0])
        return f"</{name}:{known}>" if known else f"`/{name}`"

    lines = ["## 🎲 Dicehall"]
    for look in LOOKS.values():
        fewest, most = look.game.min_players, look.game.max_players
        players = fewest if fewest == most else f"{fewest}–{most}"
        lines.append(f"{look.emoji} {command(f'{look.command} start')} ({players}) {look.blurb}")
    lines += [
        "\nAdd `opponent:` to challenge a friend, or `computer:` to play at once. Each game also has `rules`.\n",
        " ".join(map(command, ["match show", "match resign", "leaderboard", "profile", "history", "tournament start"])),
        f"-# {CREDIT}. Numbers of players are in brackets.",
    ]
    return Screen("\n".join(lines))
