"""/privacy policy, export and forget."""

import asyncio
import gzip
import io

from discord import app_commands
from discord.ext import commands

from bot.client import Dicehall, now
from bot.cog import Cog, answered, button
from bot.delivery.flood import HEAVY
from bot.delivery.jobs import every
from bot.delivery.reply import Reply
from bot.locales import Phrase, _
from bot.table.refusal import Refusal
from bot.ui import ids, names
from bot.ui.menus import operator
from bot.ui.screen import Attachment, Screen, confirmation, lines
from data.connection import Database
from data.errors import StorageError
from data.privacy import erasures, export, receipt_file, receipts


def packed_export(db: Database, user_id: int, limit: int) -> Attachment:
    """Build a player's export, compressed if it would not fit otherwise. Memory use stops growing at the limit."""
    plain, packed = io.BytesIO(), io.BytesIO()
    with db.snapshot() as snapshot, gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=5) as packer:
        for piece in export.pieces(snapshot, user_id):
            db.give_way()
            packer.write(piece)
            if plain.tell() <= limit:
                plain.write(piece)
            elif packed.tell() > limit:
                break
    if plain.tell() <= limit:
        return Attachment("dicehall-export.json", plain.getvalue())
    if packed.tell() <= limit:
        return Attachment("dicehall-export.json.gz", packed.getvalue())
    raise Refusal("Your data is too large for Discord to send here. Try a server with a higher upload limit.")


class Privacy(Cog, commands.GroupCog, group_name="privacy", group_description=Phrase("What Dicehall stores about you")):
    anywhere = True

    def __init__(self, bot: Dicehall) -> None:
        super().__init__(bot)
        self._file = receipt_file.beside(bot.settings.database_path)

    async def cog_load(self) -> None:
        await self._begin_lost_erasures()

    @app_commands.command(description=Phrase("Read the privacy policy, or report a problem"))
    @answered
    async def policy(self, reply: Reply) -> None:
        await reply.private(operator.policy(self.bot.settings.privacy_url, self.bot.settings.support_url))

    @app_commands.command(description=Phrase("Get a private copy of all that is stored about you"))
    @answered
    async def export(self, reply: Reply) -> None:
        self.bot.charge(reply, 3 * HEAVY)
        file = await self.bot.lanes.exports.run(packed_export, self.db, reply.user_id, reply.interaction.filesize_limit)
        await reply.private(Screen(_("This is all that I store about you, in every server and DM."), attachment=file))

    @app_commands.command(description=Phrase("Erase your id and name from everything, in every server and DM"))
    @answered
    async def forget(self, reply: Reply) -> None:
        question = _(
            "Erase your id and name from all my records, in every server and DM? You lose your results, ratings and "
            "belts, and resign any match that you are in. Your opponents keep their results. This can't be undone."
        )
        await reply.private(confirmation(question, (_("Forget me"), ids.Forget())))

    @button(ids.Forget)
    async def confirm_forget(self, reply: Reply, clicked: ids.Forget) -> None:
        receipt = await self.db.write(receipts.begin_erasure, reply.user_id, now())
        await asyncio.to_thread(receipt_file.add, self._file, [receipt], now())
        if await self._erase():
            outcome = _("Done: I no longer store your id or your name.")
        else:
            self.bot.jobs.wake(self.finish_erasing)
            outcome = _("I have begun, but my database is busy. I will keep at it until your id and name are gone.")
        await reply.update(lines(outcome, _("Messages already in Discord stay as they are.")))

    @every(seconds=5)
    async def finish_erasing(self) -> bool:
        """Finish the erasures that a restart, a backup or a full disk interrupted."""
        return await self._erase()

    @every(seconds=3600)
    async def keep_receipts(self) -> None:
        """Bring the file and the database into step, as after a failover or an erasure on another host."""
        if await self._begin_lost_erasures():
            self.bot.jobs.wake(self.finish_erasing)
        await asyncio.to_thread(receipt_file.add, self._file, await self.db.slow_read(receipts.stored), now())
        if await self.db.slow_read(receipts.expired, now()):
            await self.db.write(receipts.delete_expired, now())

    async def _begin_lost_erasures(self) -> bool:
        """Begin again the erasures that restoring a backup has undone. Returns whether there were any."""
        copies = await asyncio.to_thread(receipt_file.read, self._file, now())
        if lost := copies and await self.db.slow_read(receipts.missing, copies):
            await self.db.write(receipts.erase_again, lost, await asyncio.to_thread(self._owners, lost))
        return bool(lost)

    def _owners(self, lost: list[receipts.Receipt]) -> dict[str, int]:
        with self.db.snapshot() as snapshot:
            return receipts.owners(snapshot, lost)

    async def _erase(self) -> bool:
        """Carry on with every erasure that has begun. Returns whether no trace of any is left."""
        try:
            aliases = list(await self.db.read(erasures.unfinished))
            for alias in aliases:
                while (tables := await self.db.write(erasures.erase_some, alias)) is None:
                    if not await self.db.catch_up():
                        raise StorageError("A backup is in the way")
                names.forget()
                await self._withdraw(tables)
            if not aliases or await self.db.scrub():
                await self.db.write(erasures.finish, aliases)
                return True
        except StorageError:
            pass
        return False

    async def _withdraw(self, tables: list[int]) -> None:
        """Reload and redraw this process's matches that had an erased player. Other processes do their own."""
        for key in filter(self.hall.clocks.__contains__, tables):
            async with self.hall.hold(key, reload=True) as table:
                if table.match:
                    self.bot.spawn(self.boards.refresh(table.match))
            self.bot.outbox.hurry(key)
        self.bot.dispatch("player_forgotten")


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Privacy(bot))
