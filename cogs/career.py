"""/career, with its bouts and its locker room."""

from collections.abc import Iterable

from discord import app_commands

from bot.career import items, locker_screens, screens
from bot.career.runner import BoutRunner
from bot.career.service import CareerService
from bot.client import Dicehall, now
from bot.cog import Cog, answered, button
from bot.delivery.reply import Reply
from bot.locales import Phrase, speaking
from bot.model.match import Match
from bot.model.wrestler import Item
from bot.table import gate
from bot.table.refusal import Refusal
from bot.ui import ids
from bot.ui.screen import Screen
from data.wrestlers import careers, lockers


class Career(Cog):
    anywhere = True

    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._service = CareerService(bot.hall)
        self._runner = BoutRunner(bot, self._service)

    @app_commands.command(description=Phrase("Your own wrestler, and a ladder of opponents whose habits you work out"))
    @answered
    async def career(self, reply: Reply) -> None:
        if bout := await self._service.live_bout(reply.user_id):
            await self._runner.bring_back(reply, bout)
        else:
            await reply.private(await self._card(reply, ""))

    @button(ids.Career)
    async def show_opponent(self, reply: Reply, clicked: ids.Career) -> None:
        await _show(reply, await self._card(reply, clicked.opponent), in_place=bool(clicked.in_place))

    @button(ids.Ladder)
    async def show_ladder(self, reply: Reply, clicked: ids.Ladder) -> None:
        await _show(reply, screens.opponents(await self.db.read(careers.results, reply.user_id)))

    @button(ids.Fight)
    async def fight(self, reply: Reply, clicked: ids.Fight) -> None:
        results = await self.db.read(careers.results, reply.user_id)
        await self._runner.fight(reply, await self._service.open_opponent(results, clicked.opponent))

    @button(ids.Locker)
    async def open_locker(self, reply: Reply, clicked: ids.Locker) -> None:
        locker = await self._service.locker(reply.user_id)
        if clicked.category in items.CATEGORIES:
            await _show(reply, locker_screens.choices(reply.seat.name, locker, clicked.category))
        else:
            await _show(reply, locker_screens.overview(reply.seat.name, locker))
            if locker.new:
                await self.db.write(lockers.note_seen, reply.user_id, locker.new)

    @button(ids.Wear)
    async def wear(self, reply: Reply, clicked: ids.Wear) -> None:
        locker = await self._service.wear(reply.user_id, Item(clicked.category, clicked.item))
        await _show(reply, locker_screens.choices(reply.seat.name, locker, clicked.category))

    @button(ids.ShareWin)
    async def share(self, reply: Reply, clicked: ids.ShareWin) -> None:
        await gate.require_welcome(self.db, reply.guild_id, reply.user_id, (), now())
        result = (await self.db.read(careers.results, reply.user_id)).get(clicked.opponent)
        if not (result and screens.may_share(opponent := await self._service.opponent(clicked.opponent), result)):
            raise Refusal("You can share a title or a weekly win once you have it. `/career` shows who is next.")
        wrestler = await self._service.wrestler(reply.user_id)
        if not await self.db.write(careers.note_shared, reply.user_id, opponent.key, reply.channel_id):
            raise Refusal("You've shared that already.")
        try:
            with speaking(reply.server_language):
                await reply.post(screens.shared(reply.seat.name, wrestler, opponent, result))
        except Exception:
            await self.db.write(careers.note_shared, reply.user_id, opponent.key, 0)
            raise

    @Cog.listener()
    async def on_match_end(self, match: Match) -> None:
        achieved = match.changes and match.changes.achievements
        if achieved or match.title or match.tournament or match.occasion or match.game_rules.for_crowds:
            await self.on_honours_earned([match.seats[at].user_id for at in match.winners])

    @Cog.listener()
    async def on_honours_earned(self, user_ids: Iterable[int]) -> None:
        """Store these players' items at once, since a server can later lose or void what earned them."""
        for user_id in user_ids:
            if user_id > 0:
                self.bot.spawn(self._service.award(user_id))

    async def _card(self, reply: Reply, key: str) -> Screen:
        """Build the card of the opponent with this key or, with none, of the player's next."""
        service, results = self._service, await self.db.read(careers.results, reply.user_id)
        opponent = await (service.open_opponent(results, key) if key else service.next_opponent(results))
        return screens.opponent_card(reply.seat.name, await service.locker(reply.user_id), results, opponent)


async def _show(reply: Reply, screen: Screen, *, in_place: bool = True) -> None:
    """Show a screen in private. It never takes the place of a public message."""
    await (reply.update if in_place and reply.clicked.flags.ephemeral else reply.private)(screen)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Career(bot))
