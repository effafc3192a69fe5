"""Posts offers, turns them into matches, announces them, and closes them.

One process serves a server, so memory is enough to keep two clicks off one offer. An offer counts as taken from the
moment that its match is stored, so a crash at any point leaves either the offer or the match.
"""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from bot.client import Dicehall, now
from bot.delivery.members import Members
from bot.delivery.reply import Reply
from bot.find import screens, wishes
from bot.locales import Phrase, speaking
from bot.model.match import Place
from bot.model.offer import OFFER_SECONDS, Offer, Wish
from bot.model.outbox import OutboxItem
from bot.table import gate
from bot.table.hall import too_many_matches
from bot.table.refusal import Refusal
from bot.ui.look import LOOKS
from bot.ui.screen import Screen
from data.matches import offer_subscribers, offers, open_matches

_STARTING = Phrase("A match of yours is starting just now.")


class OfferRunner:
    def __init__(self, bot: Dicehall) -> None:
        self._bot, self._db, self._members = bot, bot.db, Members(bot, bot.sender)
        self._seating: set[tuple[int, int]] = set()
        """The people whose match from an offer is being started, each as server and user."""
        self._searches: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """A lock for each server, so that two people who look at the same moment find each other."""
        bot.outbox.register(offers.CLOSED, self._show_closed)
        bot.outbox.register(offers.ANNOUNCED, self._announce)

    async def find(self, reply: Reply, wish: Wish) -> None:
        """Match someone with the oldest offer that fits their wish, or else post an offer of their own."""
        reply.require_bot_permissions()
        await gate.require_welcome(self._db, reply.guild_id, reply.user_id, (), now())
        if not await self._db.read(open_matches.has_room, reply.user_id):
            raise too_many_matches()
        while True:
            async with self._searches.setdefault(reply.guild_id, asyncio.Lock()):
                others = [
                    each for each in await self._db.read(offers.open_in, reply.guild_id, now()) if _playable(each)
                ]
                found = await self._first_fit(reply, wish, others)
                if self._is_busy(reply.guild_id, reply.user_id):
                    raise Refusal(_STARTING)
                if found is None:
                    offer, is_new = await self._own_offer(reply, wish, others)
                    break
            if await self._start(reply, *found):
                return
        offer = await (self._post if is_new else self._make_sure_of)(reply, offer)
        await reply.private(screens.meanwhile(offer))

    async def take(self, reply: Reply, offer_id: int) -> None:
        """Start the match of the offer whose Play was pressed, unless someone else was quicker."""
        offer = await self._load(reply, offer_id)
        if offer and offer.seat.user_id == reply.user_id:
            await reply.private(screens.meanwhile(offer))
        elif not (offer and await self._start(reply, offer, None)):
            await reply.private(screens.too_late())

    async def withdraw(self, reply: Reply, offer_id: int) -> Offer:
        """Close an offer for its owner or a moderator, and return it."""
        if (offer := await self._load(reply, offer_id)) is None or self._is_busy(reply.guild_id, offer.seat.user_id):
            raise Refusal("That offer is no longer open.")
        if offer.seat.user_id != reply.user_id and not reply.interaction.permissions.manage_messages:
            raise Refusal("Only whoever made this offer, or someone with **Manage Messages**, can withdraw it.")
        await self.close_those_of(reply.guild_id, offer.seat.user_id)
        return offer

    async def close_those_of(self, guild_id: int, *user_ids: int) -> None:
        self._send(await self._db.write(offers.close_those_of, guild_id, user_ids, now()))

    async def close_spent(self) -> bool:
        """Close this process's offers that have run out. Returns whether no offer is left to watch."""
        spent = [
            offer.id
            for offer in await self._db.read(offers.spent, now())
            if self._bot.settings.ours(offer.place.guild_id)
            if not self._is_busy(offer.place.guild_id, offer.seat.user_id)
        ]
        for item in await self._db.write(offers.close, spent, now()) if spent else ():
            self._bot.outbox.add(item)
        return not await self._db.read(offers.any_stored)

    async def _load(self, reply: Reply, offer_id: int) -> Offer | None:
        """Load the open offer that a button names. If a crash lost the id of its post, the click supplies that."""
        offer, on_post = (
            await self._db.read(offers.load, reply.guild_id, offer_id, now()),
            not reply.clicked.flags.ephemeral,
        )
        if offer and on_post and not offer.place.message_id:
            offer = await self._note_posted(offer, reply.clicked.id)
        return offer if offer and _playable(offer) else None

    async def _first_fit(self, reply: Reply, wish: Wish, others: list[Offer]) -> tuple[Offer, Place] | None:
        """Return the first offer that suits someone, with the game that both want and a channel that both can see."""
        for offer in others:
            owner, both = offer.seat.user_id, wishes.together(offer.wish, wish)
            if both is None or owner == reply.user_id or self._is_busy(reply.guild_id, owner):
                continue
            if await gate.may_meet(self._db, reply.guild_id, reply.user_id, owner, now()) and (
                place := await self._common_place(reply, offer)
            ):
                if both != offer.wish:
                    plays, house = wishes.settled(both, self._bot.hall.settings(reply.guild_id).rules)
                    offer = offer._replace(plays=plays, house=house)
                return offer, place
        return None

    async def _common_place(self, reply: Reply, offer: Offer) -> Place | None:
        """Return this channel if the offer's owner can play in it, or else the offer's channel if both can."""
        owner, theirs, can_play_in = offer.seat.user_id, offer.place, self._members.can_play_in
        if await can_play_in(reply.place, owner, theirs.channel_id):
            return reply.place
        if theirs.channel_id == reply.channel_id or not await can_play_in(theirs, reply.user_id, reply.channel_id):
            return None
        return theirs if await can_play_in(theirs, owner, theirs.channel_id) else None

    async def _start(self, reply: Reply, offer: Offer, place: Place | None) -> bool:
        """Start an offer's match in `place`, or else where it was posted. Returns False if the offer has gone."""
        guild_id, owner = reply.guild_id, offer.seat.user_id
        await self._bot.access.require_game(reply, offer.plays)
        await gate.require_welcome(self._db, guild_id, reply.user_id, [owner], now())
        if self._is_busy(guild_id, reply.user_id):
            raise Refusal(_STARTING)
        if self._is_busy(guild_id, owner):
            return False
        with self._reserved(guild_id, reply.user_id, owner):
            if not await self._db.read(offers.load, guild_id, offer.id, now()):
                return False
            if place is None and not await self._members.can_play_in(offer.place, owner, offer.place.channel_id):
                await self.close_those_of(guild_id, owner)
                return False
            try:
                await self._bot.seating.start(reply, wishes.match_of(offer, reply.seat, place or offer.place))
            finally:
                if await self._db.read(offers.board_of, guild_id, offer.id):
                    await self.close_those_of(guild_id, owner, reply.user_id)
        return True

    async def _own_offer(self, reply: Reply, wish: Wish, others: list[Offer]) -> tuple[Offer, bool]:
        """Store someone's offer in place of their last, unless that is the same. Says whether it is new."""
        for offer in others:
            same = (offer.seat.user_id, offer.wish, offer.place.channel_id) == (reply.user_id, wish, reply.channel_id)
            if same and offer.place.message_id:
                return offer, False
        plays, house = wishes.settled(wish, self._bot.hall.settings(reply.guild_id).rules)
        await self._bot.access.require_game(reply, plays)
        offer = Offer(secrets.randbits(62), reply.place, reply.seat, wish, plays, house, now() + OFFER_SECONDS)
        self._send(await self._db.write(offers.create, offer, now()))
        return offer, True

    async def _post(self, reply: Reply, offer: Offer) -> Offer:
        try:
            message_id = await reply.post(self._screen(reply, offer))
        except Exception:
            await self._db.write(offers.close, [offer.id], now())
            raise
        return await self._note_posted(offer, message_id)

    async def _make_sure_of(self, reply: Reply, offer: Offer) -> Offer:
        """Post an offer again if it has been deleted, so that a link to it leads somewhere."""
        message_id = await self._bot.sender.show(offer.place, self._screen(reply, offer))
        return offer if message_id in (0, offer.place.message_id) else await self._note_posted(offer, message_id)

    async def _note_posted(self, offer: Offer, message_id: int) -> Offer:
        offer = offer._replace(place=offer.place._replace(message_id=message_id))
        self._send([await self._db.write(offers.note_posted, offer, now())])
        return offer

    def _screen(self, reply: Reply, offer: Offer) -> Screen:
        with speaking(reply.server_language):
            return screens.post(offer, self._bot.hall.settings(reply.guild_id).turn_seconds)

    async def _announce(self, item: OutboxItem) -> bool:
        """Ping those who asked to hear of offers, and who can see this one."""
        if (offer := await self._db.read(offers.load, item.place.guild_id, item.subject, now())) is None:
            return True
        able = []
        for user_id, asked_in in (await self._db.read(offer_subscribers.due, offer, now())).items():
            here = asked_in == offer.place.channel_id
            if (sees := here or await self._members.can_play_in(offer.place, user_id, asked_in)) is None:
                await self._db.write(offer_subscribers.remove, offer.place.guild_id, user_id)
            elif sees:
                able.append(user_id)
        if not (able and (pinged := await self._db.write(offer_subscribers.note_pinged, offer, able, now()))):
            return True
        with speaking(self._bot.sender.language(item.place.guild_id)):
            screen = screens.announcement(offer, pinged)
        message_id = await self._bot.sender.show(offer.place._replace(message_id=0), screen, once=item.nonce)
        await self._bot.tidier.delete_later(offer.place._replace(message_id=message_id), wait=offer.closes_at - now())
        return bool(message_id)

    async def _show_closed(self, item: OutboxItem) -> bool:
        board = await self._db.read(offers.board_of, item.place.guild_id, item.subject)
        with speaking(self._bot.sender.language(item.place.guild_id)):
            note = screens.closed(board)
        if retired := await self._bot.sender.retire(item.place, note):
            await self._bot.tidier.delete_later(item.place)
        return retired

    def _send(self, items: list[OutboxItem]) -> None:
        for item in items:
            self._bot.outbox.send(item)

    def _is_busy(self, guild_id: int, user_id: int) -> bool:
        return (guild_id, user_id) in self._seating

    @contextmanager
    def _reserved(self, guild_id: int, *user_ids: int) -> Iterator[None]:
        people = {(guild_id, user_id) for user_id in user_ids}
        self._seating |= people
        try:
            yield
        finally:
            self._seating -= people


def _playable(offer: Offer) -> bool:
    """Return whether an offer's game is still installed."""
    return offer.plays in LOOKS
