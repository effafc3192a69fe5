"""/match show, resign and cancel."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from bot.client import HEAVY, Dicehall
from bot.cog import Cog, Refusal, Reply, answered, button
from bot.delivery.boards import link
from bot.locales import Phrase, _, speaking
from bot.model.match import Match
from bot.table import turns
from bot.ui import ids
from bot.ui.board import look_of
from bot.ui.screen import Screen, confirmation


class MatchCommands(Cog, commands.GroupCog, group_name="match", group_description=Phrase("The match in this channel")):
    @app_commands.command(description=Phrase("Post the board again, at the bottom of the channel"))
    @answered
    async def show(self, reply: Reply) -> None:
        self.bot.charge(reply, HEAVY)
        old = await self._current(reply)
        new = await self.boards.post(reply, old)
        if old.place.message_id not in (0, new.place.message_id):
            with speaking(reply.server_language):
                await self.bot.courier.retire(old.place, _("This board has moved: {link}", link=link(new)))
        await self.boards.refresh(new)  # only an edit can allow its mention without notifying anyone

    @app_commands.command(description=Phrase("Give up this match, which counts as a loss"))
    @answered
    async def resign(self, reply: Reply) -> None:
        match = await self._current(reply)
        turns.player_seat(match, reply.user_id)
        question = _("Resign this match? It counts as a loss.")
        question = _("Give up the whole series? It counts as a loss.") if match.series else question
        await reply.private(confirmation(question, (_("Resign"), ids.Resign(match.id))))

    @button(ids.Resign)
    async def confirm_resign(self, reply: Reply, clicked: ids.Resign) -> None:
        await self._change(reply, clicked.match_id, lambda match: turns.resign(match, reply.user_id))
        await reply.update(_("You have resigned."))

    @app_commands.command(description=Phrase("Call off the match, counting nothing"))
    @answered
    async def cancel(self, reply: Reply) -> None:
        def cancel(match: Match) -> Match:
            _require_power_to_cancel(reply, match)
            return turns.cancel(match)

        match = await self._current(reply)
        if match.tournament:
            _require_power_to_cancel(reply, match)
            await reply.private(_what_follows(match))
            return
        await self._change(reply, match.id, cancel)
        with speaking(reply.server_language):
            await reply.post(
                Screen(_("{player} cancelled the match. It counts for nothing.", player=f"<@{reply.user_id}>"))
            )

    @button(ids.CancelFixture)
    async def cancel_fixture(self, reply: Reply, clicked: ids.CancelFixture) -> None:
        def cancel(match: Match) -> Match:
            _require_power_to_cancel(reply, match)
            return turns.cancel(match, None if clicked.through < 0 else clicked.through)

        await self._change(reply, clicked.match_id, cancel)
        await reply.update(_("The match is cancelled, and the bracket will show what follows."))

    async def _current(self, reply: Reply) -> Match:
        async with self.hall.hold(reply.channel_id) as table:
            return table.require()

    async def _change(self, reply: Reply, match_id: int, change: Callable[[Match], Match]) -> None:
        async with self.hall.hold(reply.channel_id) as table:
            before = table.match
            if before is None or before.id != match_id:
                raise Refusal("That match is already over.")
            match = await self.hall.commit(table, change(before))
        self.show_change(before, match, reply)


def _require_power_to_cancel(reply: Reply, match: Match) -> None:
    hosting = match.phase == "lobby" and match.host.user_id == reply.user_id
    if not hosting and not reply.interaction.permissions.manage_messages:
        raise Refusal(
            "Only the host of a lobby, or someone with **Manage Messages**, can cancel. "
            "A player can use `/match resign`."
        )


def _what_follows(match: Match) -> Screen:
    look = look_of(match)
    through = [
        (_("{player} goes through", player=look.label_name(at)), ids.CancelFixture(match.id, at)) for at in (0, 1)
    ]
    question = _("This is a tournament match. Cancelling it counts for no standings. What should follow?")
    return confirmation(question, (_("Play it again"), ids.CancelFixture(match.id, -1)), *through)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(MatchCommands(bot))
