"""What follows a match: Rematch, Review, Share and Record, and working out its luck and accuracy."""

import json
from collections import deque

from bot.client import Dicehall
from bot.cog import Cog, button
from bot.delivery.flood import HEAVY
from bot.delivery.jobs import every
from bot.delivery.reply import Reply
from bot.games.engine.record import Record
from bot.locales import _, speaking
from bot.model.match import Match
from bot.model.view import view
from bot.table import lobby, turns
from bot.table.grader import grade_waiting
from bot.table.refusal import Refusal
from bot.ui import ids
from bot.ui.match.review import report
from bot.ui.screen import Attachment, Screen
from data.events import arenas, tournaments
from data.standings import names


class Postgame(Cog):
    anywhere = True

    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._shared: deque[int] = deque(maxlen=1000)
        """The message ids of the latest reviews that were shared, so that a double click on Share posts once."""

    @button(ids.Rematch)
    async def rematch(self, reply: Reply, clicked: ids.Rematch) -> None:
        old = await self.ended(reply, clicked.match_id)
        await self.bot.access.require_game(reply, old.game)
        if await self.db.read(arenas.is_pairing_players_of, old):
            raise Refusal("The arena picks the next match here. You can have a rematch once the arena is over.")
        if old.tournament and (bracket := await self.db.read(tournaments.load, old.tournament)) and not bracket.over:
            raise Refusal("The bracket picks the next match here. You can have a rematch once the tournament is over.")
        latest_names = await self.db.read(names.known, reply.guild_id, [seat.user_id for seat in old.seats])
        invitation = lobby.rematch(old, reply.place, reply.seat, latest_names)._replace(turn_seconds=old.turn_seconds)
        await self.start_match(reply, invitation, private=old.placing == "private")

    @button(ids.Review)
    async def review(self, reply: Reply, clicked: ids.Review) -> None:
        await reply.private(await self._report(reply, clicked.match_id, None, reply.user_id))

    @button(ids.GameReview)
    async def review_game(self, reply: Reply, clicked: ids.GameReview) -> None:
        await self._turn_to(reply, clicked.match_id, clicked.game)

    @button(ids.SeatReview)
    async def review_seat(self, reply: Reply, clicked: ids.SeatReview) -> None:
        await self._turn_to(reply, clicked.match_id, clicked.game, clicked.seat)

    async def _turn_to(self, reply: Reply, match_id: int, game: int, seat: int | None = None) -> None:
        """Show a review in place of the private one that was clicked, or else as a new private message."""
        screen = await self._report(reply, match_id, game, reply.user_id, seat)
        board = self.hall.cached(-match_id)  # a private board is ephemeral too, and must not be covered
        in_place = reply.clicked.flags.ephemeral and not (board and board.place.message_id == reply.clicked.id)
        await (reply.update if in_place else reply.private)(screen)

    @button(ids.ShareReview)
    async def share(self, reply: Reply, clicked: ids.ShareReview) -> None:
        await self.bot.access.require_game(reply, (await self.begun(reply, clicked.match_id)).game)
        with speaking(reply.server_language):
            screen = await self._report(reply, clicked.match_id, clicked.game, None)
            credit = _("{player} shared this review.", player=f"<@{reply.user_id}>")
        if reply.clicked.id in self._shared:
            raise Refusal("You've shared that already.")
        self._shared.append(reply.clicked.id)
        try:
            await reply.update(_("Shared with the channel."))
            await reply.post(screen._replace(content=credit))
        except BaseException:
            self._shared.remove(reply.clicked.id)
            raise

    @button(ids.Record)
    async def record(self, reply: Reply, clicked: ids.Record) -> None:
        match = view(await self.ended(reply, clicked.match_id)).match
        await _send_records(reply, f"{match.game}-{match.id:x}", match.records_of(match.played.steps))

    @button(ids.GameRecord)
    async def record_game(self, reply: Reply, clicked: ids.GameRecord) -> None:
        match = await self.begun(reply, clicked.match_id)
        game = view(turns.ended_game(match, clicked.game)).match
        await _send_records(reply, f"{match.game}-{match.id:x}-{clicked.game + 1}", [game.record])

    @Cog.listener()
    async def on_match_end(self, match: Match) -> None:
        if match.phase == "finished" and match.scope is not None:
            await self.on_match_requeued()

    @Cog.listener()
    async def on_match_requeued(self) -> None:
        self.bot.jobs.wake(self.grade)

    @every(seconds=10)
    async def grade(self) -> bool:
        """Work out the luck and accuracy of finished matches. Some may have to wait until their game is solved."""
        emptied = await grade_waiting(self.db, self.hall.library, self.bot.lanes.grades)
        self.bot.dispatch("graded")
        return emptied

    async def _report(
        self, reply: Reply, match_id: int, index: int | None, reader_id: int | None, seat: int | None = None
    ) -> Screen:
        """Build the review of one game of a match, or of its last game if `index` is None."""
        self.bot.charge(reply, HEAVY)
        match = await self.begun(reply, match_id)
        judge, last = self.hall.require_judge(match), len(match.past_games) - match.resigned_between_games
        game = view(turns.ended_game(match, last if index is None else index))
        games = last + (match.one_game(last) is not None)
        seat = match.seat_of(reply.user_id) if seat is None else seat
        series_judge = self.hall.series_judge(match)
        return await self.bot.lanes.reviews.run(report, game, judge, reader_id, series_judge, games, seat)


async def _send_records(reply: Reply, name: str, records: list[Record]) -> None:
    content = "".join(f"{json.dumps(record.to_json())}\n" for record in records).encode()
    file = Attachment(f"{name}.json{'l' * (len(records) > 1)}", content)
    await reply.private(Screen(_("`dicehall replay` retells this record and checks its dice."), attachment=file))


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Postgame(bot))
