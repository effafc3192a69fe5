"""The palette and the canvas."""

from itertools import combinations

import numpy as np
import pytest

from bot.ui.pictures import palette, symbols
from bot.ui.pictures.canvas import Canvas
from bot.ui.pictures.pen import Pen
from bot.ui.pictures.sprites import whole
from bot.ui.seats import MARKERS
from tests.golden.pictures import opened

EYES = {  # each kind of colour blindness, as a matrix on linear RGB
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def test_every_named_colour_is_drawn_exactly():
    """Fails if a new colour is too near another, or if there are too many for the palette."""
    named = np.array(palette.NAMED, np.uint8)
    assert len(palette.colours()) <= 256
    assert (palette.colours()[palette.nearest(named)] == named).all()


@pytest.mark.parametrize("eye", EYES)
def test_seats_of_one_shape_differ_to_the_colour_blind(eye):
    linear = (np.array([tones.base for tones in palette.SEATS]) / 255) ** 2.2
    seen = 255 * np.clip(linear @ np.transpose(EYES[eye]), 0, 1) ** (1 / 2.2)
    for one, other in combinations(range(len(MARKERS)), 2):
        if MARKERS[one].shape == MARKERS[other].shape:
            assert np.linalg.norm(seen[one] - seen[other]) > 70, (one, other)


@pytest.mark.parametrize("facing", [1, -1])
@pytest.mark.parametrize(("x", "y"), [(0, 30), (720, 320), (10, 150), (-60, 90), (300, -30), (900, 500)])
def test_a_sprite_over_the_edge_is_cut_off_and_does_not_wrap(x, y, facing):
    def drawn(x, y):
        canvas = Canvas(whole(Pen()))
        canvas.put(symbols.white_flag(80), x, y, facing)
        return np.asarray(opened(canvas.png()))

    endless = np.pad(drawn(360, 150), ((400, 400), (600, 600), (0, 0)), "edge")
    assert (drawn(x, y) == endless[550 - y :, 960 - x :][:300, :720]).all()
