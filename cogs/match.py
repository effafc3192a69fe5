"""/match show, resign and cancel."""

from discord import app_commands
from discord.ext import commands

from bot.client import HEAVY, Dicehall
from bot.cog import Cog, answered, button
from bot.table import lobby, turns
from bot.table.refusal import Refusal
from bot.ui.boards import link
from bot.ui.reply import Reply
from bot.ui.screen import Screen, confirmation


class MatchCommands(Cog, commands.GroupCog, group_name="match", group_description="The match in this channel"):
    @app_commands.command(description="Post the board again, at the bottom of the channel")
    @answered
    async def show(self, reply: Reply) -> None:
        self.bot.charge(reply, HEAVY)
        async with self.hall.hold(reply.channel_id) as table:
            old = table.require()
            await self.boards.post(reply, table)
            new = table.require()
        if old.message_id not in (0, new.message_id):
            await self.bot.courier.retire(old.channel_id, old.message_id, f"This board has moved: {link(new)}")

    @app_commands.command(description="Give up this match, which counts as a loss")
    @answered
    async def resign(self, reply: Reply) -> None:
        async with self.hall.hold(reply.channel_id) as table:
            match = table.require()
        turns.player_seat(match, reply.user_id)
        await reply.private(confirmation("Resign this match? It counts as a loss.", "Resign", f"resign:{match.id:x}"))

    @button("resign")
    async def confirm_resign(self, reply: Reply, match_id: str) -> None:
        async with self.hall.hold(reply.channel_id) as table:
            before = table.match
            if before is None or before.id != int(match_id, 16):
                raise Refusal("That match is already over.")
            await self.hall.commit(table, turns.resign(before, reply.user_id))
            await self.boards.refresh_after(reply.update("You have resigned."), table, before)

    @app_commands.command(description="Call off the match, counting nothing")
    @answered
    async def cancel(self, reply: Reply) -> None:
        async with self.hall.hold(reply.channel_id) as table:
            match = table.require()
            hosting = match.phase == "lobby" and lobby.host(match).user_id == reply.user_id
            if not hosting and not reply.interaction.permissions.manage_messages:
                raise Refusal(
                    "Only the host of a lobby, or someone with **Manage Messages**, can cancel. "
                    "A player can use `/match resign`."
                )
            await self.hall.commit(table, turns.cancel(match))
            notice = Screen(f"<@{reply.user_id}> cancelled the match. It counts for nothing.")
            await self.boards.refresh_after(reply.post(notice), table, match)


async def setup(bot: Dicehall) -> None:
    await bot.add_cog(MatchCommands(bot))
