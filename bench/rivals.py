"""The bots that bench.speed compares Dicehall with: `floor` or `connect-four`. They start only through that."""

import logging
import os
import sys

import discord
from discord.ext import commands


def floor(bot):
    """Answers everything with the same board, of about the size of ours."""
    embed = discord.Embed(title="Wrestling", description="**Player** · win 50%\n`██████████` 20/20 · hit 50%\n" * 2)
    embed.add_field(name="Latest", value="Player rolls `31` (needs 50) and connects! A Body Slam: d12 → `7`.\n" * 3)
    view = discord.ui.View(timeout=None)
    for number in range(4):
        view.add_item(discord.ui.Button(label=f"Move {number}", custom_id=str(number)))
    view.stop()

    @bot.tree.command()
    async def play(interaction: discord.Interaction, opponent: discord.Member):
        await interaction.response.send_message(f"{opponent.mention}, your turn.", embed=embed, view=view)

    @bot.listen()
    async def on_interaction(interaction):
        if interaction.message:
            await interaction.response.edit_message(content=interaction.message.content, embed=embed, view=view)


def connect_four(bot):
    from discord_games.button_games import BetaConnectFour

    @bot.tree.command()
    async def play(interaction: discord.Interaction, opponent: discord.Member):
        await BetaConnectFour(red=interaction.user, blue=opponent).start(await bot.get_context(interaction))


class Rival(commands.Bot):
    async def setup_hook(self):
        {"floor": floor, "connect-four": connect_four}[sys.argv[1]](self)


if __name__ == "__main__":
    assert discord.http.Route.BASE.startswith("http://127.0.0.1:")
    Rival(commands.when_mentioned, intents=discord.Intents(guilds=True)).run(
        os.environ["DISCORD_TOKEN"], log_level=logging.ERROR
    )
