"""The scene of a game that has none: its players on pillars as high as their scores, and the last dice."""

from bot.ui.pictures import bars, recent, scenery, symbols, tray
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.figures.mascot import mascot
from bot.ui.pictures.moment import Moment
from bot.ui.pictures.palette import INK, SEATS
from bot.ui.pictures.pen import Pen
from bot.ui.pictures.scene import SCENES, Scene
from bot.ui.pictures.sprites import HEIGHT, Sprite, backdrop

PANEL, FLOOR = 558, 236


@backdrop
def _hall(pen: Pen) -> None:
    scenery.stage(pen, FLOOR - 16)
    scenery.bunting(pen, 2, range(0, 745, 186))


class PlainScene(Scene):
    def backdrop(self, players: int) -> Sprite:
        return _hall()

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        players = moment.rules.players
        room = PANEL // players
        size, highest = min(116, room * 9 // 10), max(10, *moment.state.scores)
        for seat in range(players):
            x, acting = PANEL * (seat + 0.5) / players, seat == moment.to_act
            top = FLOOR - 8 - (FLOOR - size - 56) * max(0, moment.state.scores[seat]) / highest
            canvas.fill(x - size * 0.42, top, x + size * 0.42, FLOOR + 8, INK)
            canvas.fill(x - size * 0.42 + 3, top + 3, x + size * 0.42 - 3, FLOOR + 5, SEATS[seat].dark)
            canvas.fill(x - size * 0.42 + 3, top + 3, x + size * 0.42 - 3, top + 9, SEATS[seat].light)
            canvas.put(mascot(seat, "keen" if acting else "ready", size), x, top)
            bars.score(canvas, moment, seat, x, 270, min(130, room - 1))
            if acting:
                canvas.put(symbols.pointer(), x, top - size - 4)
        tray.panel(canvas, PANEL)
        tray.roll_off(canvas, moment, tray.RIGHT)
        rolls = [rolls for seat in recent.featured(moment) if (rolls := recent.rolls_of(moment, seat))]
        if len(rolls) == 1:
            tray.column(canvas, rolls[0], tray.RIGHT, 30, HEIGHT - 30)
            canvas.put(symbols.marker(rolls[0][0].seat, 26), tray.RIGHT - 56, 24)
        else:
            tray.featured(canvas, moment, tray.RIGHT)


def scene_for(game_key: str) -> Scene:
    return SCENES.get(game_key) or PlainScene()
