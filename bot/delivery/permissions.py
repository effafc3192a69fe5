"""What the bot and its players must be allowed, and the refusals that name what is missing."""

import discord

from bot.locales import Phrase, _
from bot.table.refusal import Refusal
from bot.ui import text

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
)
_NAMES = {
    "view_channel": Phrase("View Channel"),
    "send_messages": Phrase("Send Messages"),
    "send_messages_in_threads": Phrase("Send Messages in Threads"),
    "embed_links": Phrase("Embed Links"),
}


def invite_link(application_id: int | None) -> str:
    return discord.utils.oauth_url(application_id or 0, permissions=PERMISSIONS)


def missing_to_post(granted: discord.Permissions, in_thread: bool) -> list[str]:
    """List the permissions that the bot lacks for posting a board in a channel or thread."""
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", "embed_links")
    return [name for name in needed if not getattr(granted, name)]


def may_post(channel: discord.abc.GuildChannel) -> bool:
    return bool(channel.guild.me) and not missing_to_post(channel.permissions_for(channel.guild.me), in_thread=False)


def require_for_games(interaction: discord.Interaction) -> None:
    """Refuse unless the bot can post boards in this channel."""
    if _shut_out(interaction):
        raise Refusal(
            "This thread is private, and I'm not in it. Mention {bot} here to add me, and then try again.",
            bot=f"<@{interaction.client.user.id if interaction.client.user else 0}>",
        )
    if not (missing := missing_to_post(interaction.app_permissions, isinstance(interaction.channel, discord.Thread))):
        return
    if interaction.client.is_ready() and not interaction.client.get_guild(interaction.guild_id or 0):
        raise Refusal(
            "This server has my commands, but I'm not a member, so I can't run a game. A manager can add me: {link}",
            link=invite_link(interaction.application_id),
        )
    raise Refusal(
        "I can't run a game in this channel without these permissions: **{names}**. Ask a moderator.",
        names=text.series([_(_NAMES[name]) for name in missing]),
    )


def _shut_out(interaction: discord.Interaction) -> bool:
    """Return whether this is a private thread that the bot cannot enter. Discord lists only those that it can."""
    thread, guild = interaction.channel, interaction.client.get_guild(interaction.guild_id or 0)
    if not isinstance(thread, discord.Thread) or not thread.is_private() or guild is None or guild.unavailable:
        return False
    return guild.get_thread(thread.id) is None and not interaction.app_permissions.manage_threads


def require_server(interaction: discord.Interaction, scope: int | None) -> None:
    """Refuse outside a server that the bot is a member of. Standings and settings need one."""
    if scope is None:
        raise Refusal(
            "That works only in a server that I'm a member of. A server's manager can add me: {link}",
            link=invite_link(interaction.application_id),
        )


def require_for_settings(interaction: discord.Interaction) -> None:
    """Refuse the settings to anyone without Manage Server. A server can override the command's default permission."""
    if not interaction.permissions.manage_guild:
        raise Refusal("You need the **Manage Server** permission to use the settings.")


def require_able_to_play(opponent: discord.Member | discord.User, interaction: discord.Interaction) -> None:
    """Refuse a challenge to someone who could not press the board's buttons."""
    if opponent.bot:
        raise Refusal("Bots can't be challenged. To play against me, use `/play`.")
    if interaction.context.dm_channel:
        raise Refusal("Nobody else can see this DM. Challenge them somewhere that you both are.")
    channel = interaction.channel
    if not interaction.guild_id:  # Discord does not say for certain who is in a DM
        return
    if not isinstance(opponent, discord.Member):
        raise Refusal("That person isn't in this server.")
    if opponent.is_timed_out():
        raise Refusal("That person is timed out, and so can't press any button.")
    if opponent.pending:
        raise Refusal("That person has yet to accept this server's rules, and so can't press any button.")
    granted = opponent.resolved_permissions
    if granted is None and isinstance(channel, discord.abc.GuildChannel) and channel.guild.default_role:
        granted = channel.permissions_for(opponent)
    if granted is not None and not granted.view_channel:
        raise Refusal("That person can't see this channel. Challenge them in one that they can.")


def require_manager(interaction: discord.Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Refusal("Only someone with **Manage Server** can schedule a game night, or ping a role for one.")


def role_to_ping(interaction: discord.Interaction, role: discord.Role | None) -> int:
    """Return the id of the role that a command's option names, or 0 if none. Raise Refusal if it may not be pinged."""
    if role is None:
        return 0
    require_manager(interaction)
    if role.id == interaction.guild_id:
        raise Refusal("I don't ping everyone. Pick a role that people can choose to have.")
    if not role.mentionable and not interaction.app_permissions.mention_everyone:
        raise Refusal("I can't ping that role. Turn on **Allow anyone to @mention this role** in its settings.")
    return role.id
