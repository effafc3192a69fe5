"""The answer to one interaction. If it is not ready in time, the interaction is acknowledged first."""

import asyncio
import logging

import discord

from bot.table.refusal import Refusal
from bot.ui import payload
from bot.ui.screen import Screen
from data.model import Seat

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""Half of Discord's three seconds, which leaves the rest for the network."""


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id or 0
        self.channel_id = interaction.channel_id or 0
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._acknowledge)
        self._acknowledging: asyncio.Task[None] | None = None

    @property
    def seat(self) -> Seat:
        return Seat(self.user_id, self.interaction.user.display_name)

    @property
    def clicked(self) -> discord.Message:
        assert self.interaction.message is not None
        return self.interaction.message

    def require_bot_permissions(self) -> None:
        """Refuse unless timers will be able to post and edit here."""
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        needed = [
            "view_channel",
            "send_messages_in_threads" if in_thread else "send_messages",
            "embed_links",
            "attach_files",
        ]
        granted = self.interaction.app_permissions
        if missing := [name for name in needed if not getattr(granted, name)]:
            names = ", ".join(name.replace("_", " ").title().replace(" In ", " in ") for name in missing)
            raise Refusal(
                f"I can't run a game in this channel without these permissions: **{names}**. Ask a moderator."
            )

    async def private(self, screen: Screen | str) -> None:
        arguments = payload.to_send(Screen(screen) if isinstance(screen, str) else screen)
        if await self._answered():
            await self.interaction.followup.send(**arguments, ephemeral=True)
        else:
            await self.interaction.response.send_message(**arguments, ephemeral=True)

    async def post(self, screen: Screen) -> int:
        """Answer with a new public message, and return its id."""
        if not await self._answered():
            return (await self.interaction.response.send_message(**payload.to_send(screen))).message_id or 0
        if self.interaction.response.type is discord.InteractionResponseType.deferred_channel_message:
            # A command is acknowledged in private, and its first message would inherit that.
            await self.interaction.edit_original_response(content="Here it is.")
        return (await self.interaction.followup.send(**payload.to_send(screen), wait=True)).id

    async def update(self, screen: Screen | str) -> None:
        """Answer by editing the message that was clicked."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        if await self._answered():
            await self.interaction.edit_original_response(**payload.to_edit(screen))
        else:
            await payload.edit_clicked(self.interaction, screen)

    def close(self) -> None:
        self._timer.cancel()

    async def _answered(self) -> bool:
        self.close()
        if self._acknowledging:
            await self._acknowledging
        return self.interaction.response.is_done()

    def _acknowledge(self) -> None:
        async def defer() -> None:
            try:
                await self.interaction.response.defer(ephemeral=True)
            except payload.UNDELIVERED as error:
                log.warning("Could not acknowledge an interaction (%s).", payload.describe(error))

        self._acknowledging = asyncio.create_task(defer())
