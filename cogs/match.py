"""/match show, list, resign and cancel."""

import contextlib
from collections.abc import Awaitable, Callable

from discord import app_commands
from discord.ext import commands

from bot.client import Dicehall, now
from bot.cog import Cog, answered, button
from bot.delivery import payload
from bot.delivery.boards import link, moved_note
from bot.delivery.flood import HEAVY
from bot.delivery.reply import Reply
from bot.locales import Phrase, _, speaking
from bot.model.match import Match
from bot.model.moderation import LogEntry
from bot.model.view import view
from bot.table import placing, turns
from bot.table.refusal import Refusal
from bot.ui import ids
from bot.ui.match import match_list
from bot.ui.match.board import look_of
from bot.ui.screen import Screen, confirmation, lines
from data.matches import open_matches
from data.servers import moderation_log


class MatchCommands(Cog, commands.GroupCog, group_name="match", group_description=Phrase("Your matches")):
    anywhere = True

    @app_commands.command(description=Phrase("Post the board again at the bottom, or call back your private match"))
    @answered
    async def show(self, reply: Reply) -> None:
        self.bot.charge(reply, HEAVY)
        await self._show_again(reply, await self._meant(reply))

    @button(ids.CallBack)
    async def call_back(self, reply: Reply, clicked: ids.CallBack) -> None:
        self.bot.charge(reply, HEAVY)
        match = await self._live(-clicked.match_id)
        if match.placing != "private" or match.seat_of(reply.user_id) is None:
            raise Refusal("That match is already over.")
        await self._show_again(reply, match)

    @app_commands.command(name="list", description=Phrase("All your matches, with those that wait for you first"))
    @answered
    async def list_matches(self, reply: Reply) -> None:
        await reply.private(await self._list(reply, 0))

    @button(ids.MatchList)
    async def turn_page(self, reply: Reply, clicked: ids.MatchList) -> None:
        await reply.update(await self._list(reply, clicked.page))

    @app_commands.command(description=Phrase("Give up this match, which counts as a loss"))
    @answered
    async def resign(self, reply: Reply) -> None:
        match = await self._meant(reply)
        seat = turns.player_seat(match, reply.user_id)
        question = _("Resign this match? It counts as a loss.")
        question = _("Give up the whole series? It counts as a loss.") if match.series else question
        out = (*match.resigned, *match.position.rules.knocked_out(match.position.state))
        playing_on = {team for at, team in enumerate(match.position.team_of) if at not in out}
        if match.game_rules.for_crowds:
            question = _("Leave this Rumble? Your wrestler rests until they are out, and can't win.")
        elif len(playing_on) > 2 and seat not in out:
            question += " " + _("Your seat plays on by itself, and if it finishes first, nobody wins.")
        which = match_list.title(match, reply.user_id) if match.by_token else ""
        await reply.private(confirmation(lines(which, question), (_("Resign"), ids.Resign(match.id))))

    @button(ids.Resign)
    async def confirm_resign(self, reply: Reply, clicked: ids.Resign) -> None:
        await self._change(
            reply,
            clicked.match_id,
            lambda match: turns.resign(match, reply.user_id),
            lambda: reply.update(_("You have resigned.")),
        )

    @app_commands.command(description=Phrase("Call off the match, counting nothing"))
    @answered
    async def cancel(self, reply: Reply) -> None:
        match = await self._meant(reply, lambda match: _may_cancel(reply, match))
        _require_power_to_cancel(reply, match)
        own = [each for each in await self._holding_no_channel(reply) if _may_cancel(reply, each)]
        if own and match.placing == "channel":
            await reply.private(_which_to_cancel(own[0], match, reply.user_id))
        elif match.seat_of(reply.user_id) is None and (elsewhere := await self._in_this_server(reply)):
            await reply.private(_not_your_own(elsewhere[0], match))
        else:
            await self._cancel(reply, match)

    @button(ids.CallOff)
    async def call_off(self, reply: Reply, clicked: ids.CallOff) -> None:
        match = await self._live(self.hall.table_of(reply.channel_id, clicked.match_id))
        if match.id != clicked.match_id or (match.table < 0 and match.seat_of(reply.user_id) is None):
            raise Refusal("That match is already over.")
        _require_power_to_cancel(reply, match)
        await self._cancel(reply, match)

    @button(ids.CancelFixture)
    async def cancel_fixture(self, reply: Reply, clicked: ids.CancelFixture) -> None:
        def cancel(match: Match) -> Match:
            _require_power_to_cancel(reply, match)
            return turns.cancel(match, None if clicked.through < 0 else clicked.through)

        said = _("The match is cancelled, and the bracket will show what follows.")
        await self._change(reply, clicked.match_id, cancel, lambda: reply.update(said))

    async def _cancel(self, reply: Reply, match: Match) -> None:
        """Cancel a match and say so or, if it is a tournament's, first ask what should follow."""

        def cancel(latest: Match) -> Match:
            _require_power_to_cancel(reply, latest)
            return turns.cancel(latest)

        async def announce() -> None:
            said = Phrase("{player} cancelled the match. It counts for nothing.", player=f"<@{reply.user_id}>")
            if reply.click:
                await reply.update(_(said))
            elif match.placing == "private":
                await reply.private(lines(match_list.title(match, reply.user_id), _(said)))
            if match.placing != "private":
                with speaking(match.language or reply.server_language):
                    await reply.post(Screen(_(said)))

        if match.tournament:
            await reply.private(_what_follows(match))
        else:
            await self._change(reply, match.id, cancel, announce)

    async def _holding_no_channel(self, reply: Reply) -> list[Match]:
        """List this person's matches that hold no channel: those shown here, then private ones from elsewhere."""
        theirs = await self.db.read(open_matches.matches_of, reply.user_id, replay=False)
        here = [each for each in theirs if each.table < 0 and each.place.channel_id == reply.channel_id]
        return here + [each for each in theirs if each.placing == "private" and each not in here]

    async def _in_this_server(self, reply: Reply) -> list[Match]:
        """List this person's matches in this server's channels and threads."""
        theirs = await self.db.read(open_matches.matches_of, reply.user_id, replay=False)
        return [each for each in theirs if each.scope == reply.guild_id]

    async def _meant(self, reply: Reply, suits: Callable[[Match], bool] | None = None) -> Match:
        """Find the match that a `/match` command is about, or raise Refusal if there is none.

        The order of preference is: the channel's match, if this person plays in it or `suits` accepts it; their own
        latest board in this channel; the channel's match anyway; and their latest private match from anywhere.
        """
        async with self.hall.hold(reply.channel_id) as table:
            held = table.match
        if held and (held.seat_of(reply.user_id) is not None or (suits and suits(held))):
            return held
        theirs = await self._holding_no_channel(reply)
        here = [each for each in theirs if each.place.channel_id == reply.channel_id]
        private = [] if held or suits else [each for each in theirs if each.placing == "private"]
        if found := [*filter(suits, here), *here, *private]:
            return await self._live(found[0].table)
        if held is None:
            raise Refusal("There's no match in this channel. `/play` starts one, and `/match list` shows all of yours.")
        return held

    async def _live(self, key: int) -> Match:
        """Load a live match from the database, since another process may have played the last move of a private one."""
        async with self.hall.hold(key, reload=True) as table:
            if table.match is None:
                raise Refusal("That match is already over.")
            return table.match

    async def _list(self, reply: Reply, page: int) -> Screen:
        self.bot.charge(reply, HEAVY // 2)
        theirs = await self.db.slow_read(open_matches.matches_of, reply.user_id)
        return match_list.match_list([*map(view, theirs)], reply.user_id, page)

    async def _show_again(self, reply: Reply, old: Match) -> None:
        last = self.bot.tokens.reply(old.id)
        match = await self._bring_here(reply, old) if old.by_token else old
        new = await self.boards.post(reply, match)
        if reply.made_private:
            said = _(
                "Discord showed that board only to you, so play on the one that all can see: {link}", link=link(new)
            )
            await self.boards.refresh(new)
            await reply.private(said)
            return
        if old.place.message_id not in (0, new.place.message_id):
            await self._retire(reply, old, new, last)
        if not new.by_token:
            await self.boards.refresh(new)  # only an edit can allow its mention without notifying anyone
        elif new.timed_out is not None and new.revision > old.revision:
            await self.bot.notifier.after_change(old, new, reply)

    async def _bring_here(self, reply: Reply, match: Match) -> Match:
        """Play any turn whose time has run out and, if the match is private, move it to this channel."""
        async with self.hall.hold(match.table) as table:
            match = await self.hall.play_overdue_turn(table) or table.require()
            if match.placing == "private" and not match.over:
                match = await self.hall.call_back(table, placing.called_back(match, reply.place, reply.language))
            return match

    async def _retire(self, reply: Reply, old: Match, new: Match, last: Reply | None) -> None:
        """Replace a match's old board with a link to its new one. One that cannot be edited gives it when clicked."""
        note = moved_note(reply, new)
        if not old.by_token:
            await self.bot.sender.retire(old.place, note)
            await self.bot.tidier.delete_later(old.place)
        elif last:
            with contextlib.suppress(*payload.UNDELIVERED):
                await last.redraw(old.place.message_id, note)

    async def _change(
        self, reply: Reply, match_id: int, change: Callable[[Match], Match], answer: Callable[[], Awaitable[None]]
    ) -> None:
        """Save a change that was not made on the match's board, `answer` the person, and redraw the board."""
        async with self.hall.hold(self.hall.table_of(reply.channel_id, match_id)) as table:
            before = table.match
            if before is None or before.id != match_id:
                raise Refusal("That match is already over.")
            match = await self.hall.commit(table, change(before))
        if match.phase == "cancelled" and match.scope and not _is_own_to_cancel(reply, before):
            entry = LogEntry(now(), reply.user_id, "cancel", match_id=match.id)
            self.bot.spawn(self.db.write(moderation_log.note, match.scope, entry))
        if match.placing == "token" and match.play and self.boards.needs_a_click(match):
            await answer()  # and this is the only way left for the others to see the change
            await self.bot.notifier.after_change(before, await self.boards.post(reply, match), reply)
        else:
            self.show_change(before, match, reply)
            await answer()


def _is_own_to_cancel(reply: Reply, match: Match) -> bool:
    hosting = match.hosted and match.host.user_id == reply.user_id
    return hosting and (match.phase == "lobby" or (match.by_token and match.alone))


def _may_cancel(reply: Reply, match: Match) -> bool:
    return _is_own_to_cancel(reply, match) or reply.interaction.permissions.manage_messages


def _require_power_to_cancel(reply: Reply, match: Match) -> None:
    if not _may_cancel(reply, match):
        raise Refusal(
            "Only the host of a lobby, or someone with **Manage Messages**, can cancel. "
            "A player can use `/match resign`."
        )


def _which_to_cancel(own: Match, held: Match, user_id: int) -> Screen:
    """Ask whether to cancel a person's own match or the channel's."""
    question = lines(
        _("Which match should I cancel? It will count for nothing."),
        _("Yours: {match}", match=match_list.title(own, user_id)),
        _("The channel's: {link}", link=link(held)),
    )
    return confirmation(
        question, (_("Cancel mine"), ids.CallOff(own.id)), (_("Cancel the channel's"), ids.CallOff(held.id))
    )


def _not_your_own(own: Match, held: Match) -> Screen:
    """Ask before cancelling the channel's match, since a person may have meant their own, which is elsewhere."""
    question = _(
        "Cancel this channel's match? It will count for nothing. To cancel your own, use the command there: {link}",
        link=link(own),
    )
    return confirmation(question, (_("Cancel the channel's"), ids.CallOff(held.id)))


def _what_follows(match: Match) -> Screen:
    """Ask who goes through after a tournament's match is cancelled, or whether it is played again."""
    look = look_of(match)
    through = [
        (_("{player} goes through", player=look.label_name(at)), ids.CancelFixture(match.id, at)) for at in (0, 1)
    ]
    question = _("This is a tournament match. Cancelling it counts for no standings. What should follow?")
    return confirmation(question, (_("Play it again"), ids.CancelFixture(match.id, -1)), *through)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(MatchCommands(bot))
