"""The chart of win chances. It has its own background, so that it reads the same in light and dark themes.

Names stay in the embed, because Pillow's built-in font lacks most scripts. A line is matched to its name by a
coloured square and, for those who cannot tell the colours apart, by a number.
"""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

KEYS = ("🟥", "🟦", "🟩", "🟨", "🟪", "🟧", "⬜", "🟫")
COLOURS = ("#ff6b6b", "#55acee", "#78d159", "#fdd858", "#c39bf0", "#ff9f2e", "#f2f3f5", "#c98b68")
BACKGROUND, GRID, INK = "#1e1f22", "#4a4d54", "#dbdee1"
WIDTH, HEIGHT, SMOOTHING = 720, 400, 2
LEFT, TOP, RIGHT, BOTTOM = 80, 26, 660, 340


def chart(lines: Sequence[Sequence[float]], marked_turn: int) -> bytes:
    """A PNG with one line a side. Each has a value for every turn, from turn 0."""
    image = Image.new("RGB", (WIDTH * SMOOTHING, HEIGHT * SMOOTHING), BACKGROUND)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(22 * SMOOTHING)
    turns = max(1, len(lines[0]) - 1)

    def point(turn: float, chance: float, right: float = 0, down: float = 0) -> tuple[float, float]:
        x, y = LEFT + (RIGHT - LEFT) * turn / turns, BOTTOM - (BOTTOM - TOP) * chance
        return (x + right) * SMOOTHING, (y + down) * SMOOTHING

    draw.rectangle([point(marked_turn - 1, 1), point(marked_turn, 0)], "#3a3c43")
    for share in (0, 0.25, 0.5, 0.75, 1):
        draw.line([point(0, share), point(turns, share)], GRID, SMOOTHING * (2 if share == 0.5 else 1))
        draw.text(point(0, share, right=-10), f"{share:.0%}", INK, font, anchor="rm")
    for turn in range(0, turns + 1, -(-turns // 7)):
        draw.text(point(turn, 0, down=10), str(turn), INK, font, anchor="mt")
    draw.text(point(turns / 2, 0, down=36), "turn", INK, font, anchor="mt")
    for index, line in enumerate(lines):
        draw.line([point(*each) for each in enumerate(line)], COLOURS[index], 4 * SMOOTHING, joint="curve")
    for index, line in enumerate(lines):
        turn = max(range(len(line)), key=line.__getitem__)
        draw.circle(point(turn, line[turn]), 14 * SMOOTHING, COLOURS[index])
        draw.text(point(turn, line[turn]), str(index + 1), BACKGROUND, font, anchor="mm")
    output = io.BytesIO()
    image.reduce(SMOOTHING).save(output, "PNG")
    return output.getvalue()
