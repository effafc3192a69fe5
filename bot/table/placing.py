"""Where a new match goes, whose standings it counts for, and how long its players are given."""

from bot.games.core import GAMES
from bot.model.match import DAY_SECONDS, Match, Place, Seat
from bot.table import lobby
from bot.table.clock import LOBBY_SECONDS
from bot.table.refusal import Refusal

TURN_LENGTHS = (120, 600, 3600, DAY_SECONDS)
"""What the host can choose from, where no server sets it."""


def in_server(match: Match, turn_seconds: int) -> Match:
    """Where a turn is longer than a lobby would wait, an invitation waits that long, and so leaves the channel free."""
    slow = match.phase == "lobby" and match.by_invitation and turn_seconds > LOBBY_SECONDS
    return match._replace(placing="waiting") if slow else match


def outside(match: Match) -> Match:
    """In a DM, or in a server that the bot is not in."""
    return match._replace(scope=None, placing="token")


def private(match: Match) -> Match:
    return match._replace(scope=None, placing="private")


def alone(match: Match, level: str | None) -> Match:
    """Begin at once with no other person: against the computer or, where the game allows it and none is named, solo."""
    if level is None and not match.series and not GAMES[match.game].objection(1, match.mode):
        return lobby.begin(match)
    return lobby.against_computer(match, level or "normal")


def in_channel(match: Match, channel_id: int) -> Match:
    """Holding a channel of its server. Its board stays good only if that is the channel which it is in."""
    place = match.place if channel_id == match.place.channel_id else Place(match.place.guild_id, channel_id)
    return match._replace(placing="channel", place=place)


def called_back(match: Match, place: Place, language: str) -> Match:
    """A private match follows its player. It keeps its message's id, so that only a later one can be its board."""
    return match._replace(place=place._replace(message_id=match.place.message_id), language=language)


def made_private(match: Match) -> Match:
    """Discord has shown its first board only to its host, so nobody else can accept or join."""
    return private(match.after("cancel") if match.phase == "lobby" and match.by_invitation else match)


def switch_turn_length(match: Match, player: Seat, seconds: int) -> Match:
    """On from the present length, `seconds`."""
    lobby.require_host(match, player)
    if match.placing != "token":
        raise Refusal("In a server, `/settings` sets the length of a turn.")
    return match._replace(turn_seconds=next((each for each in TURN_LENGTHS if each > seconds), TURN_LENGTHS[0]))
