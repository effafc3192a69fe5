"""The buttons on lobbies and live boards, for every game."""

from collections.abc import Callable

from bot.client import HEAVY, Dicehall
from bot.cog import Cog, Refusal, Reply, button
from bot.delivery.boards import link
from bot.locales import _
from bot.model.match import Match
from bot.model.view import view
from bot.table import lobby, turns
from bot.ui import ids
from bot.ui.details import details
from bot.ui.hint import hint
from data import matches

REPEATABLE = {
    "join": lobby.join,
    "leave": lobby.leave,
    "start": lobby.start,
    "accept": lobby.accept,
    "decline": lobby.decline,
}
"""Lobby actions that a second click cannot do twice, and so are good on any drawing of the lobby."""
ONCE = {
    "add": lobby.add_computer,
    "remove": lobby.remove_computer,
    "level": lobby.switch_level,
    "rules": lobby.switch_rules,
    "sides": lobby.switch_team,
    "series": lobby.switch_series,
    "doubling": lobby.switch_doubling,
}


class Play(Cog):
    @button(ids.Lobby)
    async def in_lobby(self, reply: Reply, clicked: ids.Lobby) -> None:
        def change(match: Match) -> Match:
            if match.phase != "lobby":
                raise Refusal("This match has already started.")
            if clicked.action in ONCE and clicked.revision != match.revision:
                raise Refusal("The lobby had just changed, so that click did nothing. Have another look.")
            return (REPEATABLE | ONCE)[clicked.action](match, reply.seat)

        await self._apply(reply, clicked.match_id, change)

    @button(ids.Move)
    async def move(self, reply: Reply, clicked: ids.Move) -> None:
        await self._apply(
            reply, clicked.match_id, lambda match: turns.move(match, reply.seat, clicked.steps, clicked.action)
        )

    @button(ids.NextGame)
    async def next_game(self, reply: Reply, clicked: ids.NextGame) -> None:
        await self._apply(reply, clicked.match_id, lambda match: turns.next_game(match, reply.seat, clicked.steps))

    @button(ids.AutoRoll)
    async def auto_roll(self, reply: Reply, clicked: ids.AutoRoll) -> None:
        await self._apply(
            reply, clicked.match_id, lambda match: turns.switch_auto_roll(match, reply.seat, clicked.seats)
        )

    @button(ids.Hint)
    async def hint(self, reply: Reply, clicked: ids.Hint) -> None:
        def check(match: Match) -> None:
            turns.acting_seat(match, reply.user_id, clicked.steps)

        match, _unchanged = await self._decide(reply, clicked.match_id, check)
        judge = self.hall.require_judge(match)
        await reply.private(
            await self.hall.consult(judge, lambda: hint(view(match), judge, self.hall.series_judge(match)))
        )

    @button(ids.Details)
    async def details(self, reply: Reply, clicked: ids.Details) -> None:
        match = await self._begun(reply, clicked.match_id)
        await reply.private(await self.bot.lanes.logs.run(details, view(match)))

    @button(ids.LogPage)
    async def turn_page(self, reply: Reply, clicked: ids.LogPage) -> None:
        match = await self._begun(reply, clicked.match_id)
        await reply.update(await self.bot.lanes.logs.run(details, view(match), clicked.page))

    @button(ids.Dismiss)
    async def dismiss(self, reply: Reply, clicked: ids.Dismiss) -> None:
        await reply.update(_("Nothing was changed."))

    async def _apply(self, reply: Reply, match_id: int, change: Callable[[Match], Match]) -> None:
        """The path of a click: decide and save under the lock, and then show."""
        before, match = await self._decide(reply, match_id, change)
        await self.boards.update(reply, match)
        await self.bot.calls.after_change(before, match, reply)

    async def _decide(
        self, reply: Reply, match_id: int, change: Callable[[Match], Match | None]
    ) -> tuple[Match, Match]:
        """The match before and after a click on its board. A refusal first brings that board up to date."""
        try:
            async with self.hall.hold(reply.channel_id) as table:
                match = table.match
                if match is None or match.id != match_id:
                    raise Refusal("That table has closed.")
                if reply.clicked.id < match.place.message_id:
                    raise Refusal("That's an old board. The match goes on here: {link}", link=link(match))
                if reply.clicked.id > match.place.message_id:  # it was posted, and we have not noted that yet
                    await self.hall.attach(table, match := match.posted_as(reply.clicked.id))
                changed = change(match)
                return match, await self.hall.commit(table, changed) if changed else match
        except Refusal:
            latest = self.hall.cached(reply.channel_id)
            if latest and latest.id == match_id:
                await self.boards.catch_up(reply, latest)
            elif ended := await self.db.read(matches.ended, reply.guild_id, match_id):
                await self.boards.catch_up(reply, ended.posted_as(max(ended.place.message_id, reply.clicked.id)))
                raise Refusal("That match is over, so nothing was played.") from None
            raise

    async def _begun(self, reply: Reply, match_id: int) -> Match:
        self.bot.charge(reply, HEAVY // 2)
        return await self.hall.begun(reply.place, match_id)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Play(bot))
