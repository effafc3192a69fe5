"""The Tortoise and the Hare: a lane each, with the finish on the right."""

from bot.games.tortoise_and_hare import FINISH, HARE_DIE, TORTOISE_DIE, TortoiseAndHare, Track
from bot.ui.pictures import bars, digits, recent, scenery, symbols, tray
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.figures.racers import hare, tortoise
from bot.ui.pictures.moment import Moment
from bot.ui.pictures.palette import CREAM, INK, SAND, SEATS, WHITE
from bot.ui.pictures.pen import Pen
from bot.ui.pictures.scene import Fate, Scene
from bot.ui.pictures.shapes import box, path
from bot.ui.pictures.sprites import HEIGHT, Sprite, backdrop

START, LINE, PANEL = 170, 540, 584
TRAY = 654


def _across(score: int) -> float:
    return START + (LINE - 30 - START) * min(1, score / FINISH)


def _lanes(players: int) -> tuple[int, float]:
    """Where the first lane begins, and the height of each."""
    top = {2: 104, 3: 80, 4: 60, 5: 44, 6: 32}.get(players, 20)
    return top, (HEIGHT - (12 if players < 5 else 0) - top) / players


@backdrop
def _track(pen: Pen, players: int) -> None:
    top, lane = _lanes(players)
    scenery.daylight(pen, top - 14)
    if top > 70:
        for x, y, scale in ((60.0, 46.0, 0.6), (390, 50, 0.5), (660, 44, 0.7)):
            scenery.cloud(pen.at(x, y, scale))
    for x, scale in ((126, 0.9), (164, 0.7), (300, 1), (468, 0.8), (620, 1)):
        scenery.tree(pen.at(x, top - 8, scale * min(1, top / 70)))
    for at in range(players):
        scenery.wash(pen, SAND.dark if at % 2 else SAND.base, top + lane * at, top + lane * (at + 1))
        pen.line([(0, top + lane * at), (720, top + lane * at)], 3, CREAM)
    bottom = top + lane * players
    for mark in range(0, FINISH, 10):
        x = _across(mark) + 30
        pen.line([(x, top), (x, bottom)], 2 if mark else 5, CREAM)
    squares = round((bottom - top) / 14)
    for at in range(2 * squares):
        x, y = LINE + 14 * (at % 2), top + (bottom - top) * (at // 2) / squares
        pen.fill(box(x, y, x + 14, y + (bottom - top) / squares), INK if (at + at // 2) % 2 else WHITE)
    if top > 70:
        scenery.bunting(pen, 4, range(-40, 800, 160))
    if top > 50:
        flag = pen.at(LINE, top)
        flag.shape(box(0, -54, 40, -24), WHITE)
        for x, y in path("0,0 2,0 1,1 3,1 0,2 2,2"):
            flag.fill(box(10 * x, 10 * y - 54, 10 * x + 10, 10 * y - 44), INK)
        flag.line(path("0,0 0,-56"), 5)


class TortoiseAndHareScene(Scene):
    game = TortoiseAndHare
    dice = (TORTOISE_DIE, HARE_DIE)

    def backdrop(self, players: int) -> Sprite:
        return _track(players or 2)

    def figure(self, state: Track | None, seat: int, fate: Fate, size: int) -> Sprite:
        if seat in (state.hares if state else (1,)):
            return hare(seat, "asleep" if fate == "lost" and state and state.naps[seat] else fate, round(size * 0.86))
        alone = state is not None and len(state.scores) == 2
        return tortoise(seat, "overturned" if fate == "lost" and alone else fate, round(size * 0.84))

    def poster(self, canvas: Canvas) -> None:
        canvas.put(hare(1, "run", 150), 262, 190)
        canvas.put(tortoise(0, "run", 150), 424, 280)
        self.poster_dice(canvas)

    def draw(self, canvas: Canvas, moment: Moment) -> None:
        players = moment.rules.players
        top, lane = _lanes(players)
        for seat in range(players):
            self._lane(canvas, moment, seat, top + lane * (seat + 0.5), lane)
        tray.panel(canvas, PANEL)
        tray.roll_off(canvas, moment, TRAY)
        tray.featured(canvas, moment, TRAY)

    def _lane(self, canvas: Canvas, moment: Moment, seat: int, y: float, lane: float) -> None:
        track: Track = moment.state
        size, ground = round(min(108, 17 + lane * 1.04)), y + lane * 0.4
        before, now = (_across(score) - size * 0.1 for score in (recent.score_before(moment, seat), track.scores[seat]))
        canvas.fill(80, y + lane / 2 - 8, now, y + lane / 2 - 1, SEATS[seat].base)
        canvas.fill(before, y + lane / 2 - 8, now, y + lane / 2 - 1, WHITE)
        is_hare = seat in track.hares
        pose = "asleep" if track.naps[seat] else "run" if now > before else "crouch" if is_hare else "ready"
        if pose == "run":
            canvas.put(symbols.dust(size // 2), now - size * 0.72, ground - size * 0.16)
        canvas.put((hare if is_hare else tortoise)(seat, pose, size), now, ground)
        if track.naps[seat]:
            x = now + size * 0.72 + 16 if now < 400 else now - size * 0.6 - 50
            canvas.put(symbols.moon(28), x, y - lane / 8)
            digits.write(canvas, track.naps[seat], x + 25, y - lane / 8, 28, halo=True)
        bars.score(canvas, moment, seat, 44, y, 82, min(48, int(lane) + 1))
        if seat == moment.to_act:
            canvas.put(symbols.pointer(-90), 108, y)
