"""The tortoise and the hare."""

from bot.ui.pictures import symbols
from bot.ui.pictures.figures.face import Mood, eyes, face, mouth
from bot.ui.pictures.palette import CREAM, GRASS, HAZE, PINK, SEATS, SILVER, WHITE, Tones
from bot.ui.pictures.pen import Pen
from bot.ui.pictures.shapes import arc, blob, box, curve, path
from bot.ui.pictures.sprites import sprite

FUR = Tones(WHITE, WHITE, SILVER.base)
SCALES = Tones(CREAM, GRASS.light, GRASS.base)
_MOODS: dict[str, Mood] = {
    "ready": "calm",
    "crouch": "calm",
    "run": "keen",
    "won": "happy",
    "lost": "sad",
    "asleep": "asleep",
}


@sprite
def tortoise(pen: Pen, seat: int, pose: str, size: int) -> None:
    pen, tones = pen.at(-4 * size / 100, 0, size / 100), SEATS[seat]
    if pose == "overturned":
        _overturned(pen, seat)
        return
    if pose == "won":
        pen = pen.at(0, -14, turn=-24)
    stride = 12 if pose in ("run", "won") else 0
    pen.limb(path("-44,-22 -57,-26"), 6, SCALES.base)
    for x, reach in ((-16, stride), (14, -stride)):
        pen.limb([(x, -20), (x + reach / 2, -8)], 14, SCALES.dark)
    for x, reach in ((-30, -stride), (24, stride)):
        pen.limb([(x, -20), (x + reach, -8)], 16, SCALES.base)
    head_y = {"run": -46, "lost": -34}.get(pose, -56)
    pen.limb([(28, -26), (44, -32), (50, head_y)], 17, SCALES.base)
    _shell(pen, seat)
    pen.shape(arc(53, head_y, 24, 21), SCALES)
    pen.line(arc(53, head_y + 2, 25, 19, 222, 318), 6, tones.base)
    face(pen.at(56, head_y - 1, 0.62), _MOODS[pose])


def _shell(pen: Pen, seat: int) -> None:
    tones = SEATS[seat]
    pen.shape(arc(-6, -24, 41, 48, 180, 360), tones)
    for seam in ("-20,-68 -26,-48 -43,-42", "8,-68 14,-48 31,-42", "-26,-48 -20,-26", "14,-48 8,-26"):
        pen.line(path(seam), 3, tones.dark)
    pen.shape(box(-50, -27, 38, -18, 4.5), tones.light)
    symbols.emblem(pen.at(-6, -48, 0.25), seat)


def _overturned(pen: Pen, seat: int) -> None:
    for leg in ("-26,-50 -36,-70", "-10,-50 -12,-72", "18,-50 16,-72", "32,-50 40,-68"):
        pen.limb(path(leg), 14, SCALES.base)
    _shell(pen.at(0, -74, turn=180), seat)
    pen.shape(arc(58, -28, 24, 21), SCALES)
    face(pen.at(59, -30, 0.62, turn=12), "dizzy")


def _hare_head(pen: Pen, mood: Mood, ears: tuple[int, int]) -> None:
    for x, turn in zip((6, -9), ears, strict=True):
        ear = pen.at(x, -14, turn=turn)
        ear.shape(blob("0,2 8,-16 7,-34 0,-44 -7,-34 -8,-16"), WHITE)
        ear.fill(blob("0,-6 3.5,-18 3,-30 0,-36 -3,-30 -3.5,-18"), PINK)
    pen.shape(blob("0,-21 18,-15 27,3 20,17 0,21 -19,14 -22,-6"), FUR)
    eyes(pen.at(4, -4, 0.6), mood)
    pen.fill(arc(7, 5, 4, 3), PINK)
    mouth(pen.at(6, 12, 0.5), mood)


@sprite
def hare(pen: Pen, seat: int, pose: str, size: int) -> None:
    pen, tones, mood = pen.at(scale=size / 100), SEATS[seat], _MOODS[pose]
    if pose == "asleep":
        pen.ball(-48, -18, 9, WHITE)
        pen.shape(blob("-44,-4 -42,-28 -14,-42 18,-32 28,-4 -8,-2"), tones)
        symbols.emblem(pen.at(-18, -20, 0.22), seat)
        _hare_head(pen.at(32, -22, turn=10), mood, (-62, -88))
        pen.at(62, -26, 0.5).ball(0, 0, 18, HAZE)
    elif pose == "crouch":
        pen.ball(-42, -28, 9, WHITE)
        pen.limb(path("14,-24 22,-6 30,-6"), 10, WHITE)
        pen.shape(arc(-8, -28, 32, 23), tones)
        pen.limb(path("-28,-6 -8,-6"), 11, WHITE)
        symbols.emblem(pen.at(-12, -29, 0.22), seat)
        _hare_head(pen.at(30, -46), mood, (-22, -48))
    elif pose == "run":
        pen.ball(-42, -46, 9, WHITE)
        for leg in ("-24,-30 -40,-18 -58,-18", "14,-32 34,-20 48,-24", "-16,-26 -28,-10 -46,-7"):
            pen.limb(curve(leg), 11, WHITE)
        pen.at(-6, -38, turn=-12).shape(arc(0, 0, 33, 20), tones)
        symbols.emblem(pen.at(-10, -38, 0.22), seat)
        _hare_head(pen.at(32, -58), mood, (-42, -68))
    else:
        pen.ball(-26, -18, 9, WHITE)
        for arm in ("-14,-38 -36,-56", "14,-38 40,-54") if pose == "won" else ("14,-36 29,-26", "-14,-36 -25,-30"):
            pen.limb(path(arm), 9, WHITE)
        pen.shape(arc(0, -26, 21, 23), tones)
        for foot in ("-20,-6 -6,-6", "10,-6 26,-6"):
            pen.limb(path(foot), 10, WHITE)
        symbols.emblem(pen.at(1, -26, 0.19), seat)
        _hare_head(pen.at(3, -60), mood, (105, -110) if pose == "lost" else (16, -14))
