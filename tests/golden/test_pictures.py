import numpy as np

from tests.golden import pictures

STRAY_PIXELS, FAINT = 8, 80
"""Another Pillow may smooth an edge a little differently. The smallest wrong digit changes dozens of pixels."""


def differs(png, golden):
    ours, theirs = (np.asarray(pictures.opened(each), np.int16) for each in (png, golden))
    return ours.shape != theirs.shape or (np.abs(ours - theirs).max(axis=2) > FAINT).sum() > STRAY_PIXELS


def test_every_picture_looks_like_its_golden_file():
    """After a change of drawing, run `make golden` and look at what changed."""
    drawn = pictures.files()
    assert sorted(drawn) == sorted(f"images/{path.name}" for path in (pictures.HERE / "images").iterdir())
    assert [name for name, png in drawn.items() if differs(png, (pictures.HERE / name).read_bytes())] == []


def test_one_small_wrong_digit_is_beyond_the_tolerance():
    moment = pictures.special_moments()["wrestling-tag"]
    eight, nine = (moment._replace(state=moment.state._replace(scores=(20, 20, 20, last))) for last in (18, 19))
    assert differs(pictures.board.draw(eight), pictures.board.draw(nine))
