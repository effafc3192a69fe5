"""Visits as much of the bot as it can find by itself: every command, and every kind of button that turns up."""

import re

from bot.ui.look import LOOKS
from tests.support.server import buttons

LEAVE_FOR_LAST = ("forget", "reset:confirmed")


def kind_of(button):
    """Its id without the numbers that make it one match's or one position's."""
    return re.sub(r":(-?[0-9a-f]{6,}|-?\d+)(?=:|$)", "", button.custom_id)


class Tour:
    def __init__(self, server):
        self.server, self.pressed = server, set()

    async def click(self, player, message, button):
        result = await player.click(message, custom_id=button.custom_id)
        assert result.acknowledged
        return [each.message for each in [result.response, *result.followups] if each]

    async def explore(self, player, message, depth=8):
        """Press each kind of button on a message that has not been pressed yet, and follow where it leads."""
        for button in buttons(message) if depth else ():
            message = self._current(player, message)
            if message is None or button.custom_id not in [each.custom_id for each in buttons(message)]:
                continue
            if (kind := kind_of(button)) not in self.pressed and kind not in LEAVE_FOR_LAST and not button.disabled:
                self.pressed.add(kind)
                for answer in await self.click(player, message, button):
                    await self.explore(player, answer, depth - 1)

    async def play(self, player, clicks=400):
        server = self.server
        for _ in range(clicks):
            if not (actor := server.to_act()):
                return
            if any(kind_of(each) == "hint" for each in buttons(server.board())) and "hint" not in self.pressed:
                await self.explore(actor, server.board(), depth=1)
                continue
            await self.click(actor, server.board(), server.rng.choice(server.board().components[0].children))

    async def run(self):
        server = self.server
        boss, guest = server.moderator, server.players[0]
        for look in LOOKS.values():
            await server.slash(
                boss, f"{look.command} start", opponent=guest, **{"rules": "house"} if look.game.has_house else {}
            )
            await server.slash(boss, f"{look.command} start")
            await self.click(guest, server.board(), buttons(server.board())[0])
            await server.env.advance_time(122)
            await self.play(boss)
            for button in buttons(server.board())[1:]:
                await self.click(boss, server.board(), button)
        await self.explore(boss, server.board())
        await self._clear()
        for mode in ("teams", "cutthroat"):
            await server.slash(boss, "wrestle start", mode=mode, computer="easy")
            await self.play(boss, clicks=6)
            await self._clear()
        await self._tournament()
        for command in server.bot.tree.walk_commands():
            if not hasattr(command, "commands") and not any(each.required for each in command.parameters):
                await self._clear()
                result = await server.slash(boss, command.qualified_name)
                for answer in filter(None, [result.response, *result.followups]):
                    await self.explore(boss, answer.message)
        for by in server.bot.tree.get_command("leaderboard").get_parameter("by").choices:
            await server.slash(guest, "leaderboard", by=by.value)
        await server.slash(boss, "profile", player=guest)
        await self.explore(
            boss, (await boss.context_menu(server.channel, "Challenge to a game", guest)).response.message
        )
        question = (await server.slash(guest, "privacy forget")).response.message
        await self.click(guest, question, buttons(question)[0])
        await server.slash(boss, "history")

    async def _tournament(self):
        server = self.server
        await server.slash(server.moderator, "tournament start", game="kite")
        sheet = server.board()
        for player, index in [(server.players[0], 0), (server.players[1], 0), (server.moderator, 2)]:
            await self.click(player, sheet, buttons(sheet)[index])
        await server.env.advance_time(6 * 122)

    async def _clear(self):
        await self.server.slash(self.server.moderator, "match cancel")

    def _current(self, player, message):
        return next((each for each in self.server.channel.history(viewer=player) if each.id == message.id), None)
