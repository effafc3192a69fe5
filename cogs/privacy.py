"""/privacy export and forget."""

import asyncio
import gzip
import json
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.client import HEAVY, Dicehall
from bot.cog import Cog, answered, button
from bot.table.refusal import Refusal
from bot.ui import text
from bot.ui.reply import Reply
from bot.ui.screen import Attachment, Screen, confirmation
from data import privacy


def _packed(stored: dict[str, Any], limit: int) -> Attachment:
    content = json.dumps(stored, indent=1).encode()
    if len(content) <= limit:
        return Attachment("dicehall-export.json", content)
    if len(content := gzip.compress(content)) <= limit:
        return Attachment("dicehall-export.json.gz", content)
    raise Refusal("Your data is too large for Discord to send here. Try a server with a higher upload limit.")


class Privacy(Cog, commands.GroupCog, group_name="privacy", group_description="What Dicehall stores about you"):
    @app_commands.command(description="Get a private copy of all that is stored about you")
    @answered
    async def export(self, reply: Reply) -> None:
        self.bot.charge(reply, 3 * HEAVY)
        stored = await self.db.read(privacy.export, reply.user_id)
        file = await asyncio.to_thread(_packed, stored, reply.interaction.filesize_limit)
        await reply.private(Screen("This is all that I store about you, in every server.", attachment=file))

    @app_commands.command(description="Erase your id and name from everything, in every server")
    @answered
    async def forget(self, reply: Reply) -> None:
        question = (
            "Erase your id and name from all my records, in every server? You lose your results, ratings and belts, "
            "and resign any match that you are in. Your opponents keep their results. This can't be undone."
        )
        await reply.private(confirmation(question, "Forget me", "forget"))

    @button("forget")
    async def confirm_forget(self, reply: Reply, arguments: str) -> None:
        channels = await self.db.write(privacy.forget, reply.user_id)
        text.escaped.cache_clear()
        for channel_id in channels:
            if channel_id in self.hall.clocks:  # another process's match is put right when that process next saves
                self.bot.spawn(self._withdraw(channel_id))
        await self.db.scrub()
        await reply.update(
            "Done: I no longer store your id or your name. Messages already in Discord stay as they are."
        )

    async def _withdraw(self, channel_id: int) -> None:
        async with self.hall.hold(channel_id, reload=True) as table:
            if table.match:
                await self.boards.refresh(table)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(Privacy(bot))
