"""A server's settings."""

from bot.locales import Phrase, _
from bot.model.guild import GuildSettings
from bot.table.clock import PING_FROM_SECONDS
from bot.ui import ids, text
from bot.ui.screen import Button, Screen, Style, card, embed, lines


def panel(settings: GuildSettings, saved: bool) -> Screen:
    turn = Phrase("Length of a `turn`: **{length}**")
    if settings.turn_seconds >= PING_FROM_SECONDS:
        turn = Phrase("Length of a `turn`: **{length}**, with a ping as it begins")
    told = lines(
        _("Default `rules`: **{rules}**", rules=_("house") if settings.house else _("classic")),
        _(turn, length=text.duration(settings.turn_seconds)),
        _("Boards show `odds`: **{answer}**", answer=_yes_or_no(settings.show_odds)),
        _("Boards have `pictures`: **{answer}**", answer=_yes_or_no(settings.pictures)),
    )
    body = embed(
        _("Settings saved") if saved else _("Settings"), told, footer=_("Change one with this command's options.")
    )
    return card(body, [[Button(_("Reset standings"), ids.Reset("ask"), Style.DANGER)]])


def _yes_or_no(on: bool) -> str:
    return _("yes") if on else _("no")
