"""A picture being put together from sprites, and its PNG."""

import numpy as np

from bot.ui.pictures import palette, png
from bot.ui.pictures.palette import Colour
from bot.ui.pictures.sprites import WIDTH, Sprite


class Canvas:
    def __init__(self, ground: Sprite) -> None:
        self._pixels = ground.solid.copy()

    def put(self, sprite: Sprite, x: float, y: float, facing: int = 1) -> None:
        """Paste a sprite with its (0, 0) here. Facing -1 mirrors it. What falls outside is cut off."""
        solid, (ys, xs, blends) = sprite.solid, sprite.rim.astype(np.intp)
        height, width = solid.shape
        left, top = round(x) + sprite.left, round(y) + sprite.top
        if facing < 0:
            solid, xs, left = solid[:, ::-1].copy(), width - 1 - xs, round(x) - sprite.left - width
        if left < 0 or top < 0 or left + width > WIDTH or top + height > len(self._pixels):
            inside = (xs >= -left) & (xs < WIDTH - left) & (ys >= -top) & (ys < len(self._pixels) - top)
            ys, xs, blends = ys[inside], xs[inside], blends[inside]
            solid = solid[max(0, -top) : max(0, len(self._pixels) - top), max(0, -left) : max(0, WIDTH - left)]
        below = self._pixels[max(0, top) :, max(0, left) :][: solid.shape[0], : solid.shape[1]]
        np.copyto(below, solid, where=solid != 0)
        flat, at = self._pixels.ravel(), ys * WIDTH + xs + (top * WIDTH + left)
        flat.put(at, palette.blends().take(blends << 8 | flat.take(at)))

    def fill(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        """An upright rectangle needs no smoothing, and so no sprite."""
        left, right = sorted((max(0, round(left)), max(0, round(right))))
        self._pixels[max(0, round(top)) : max(0, round(bottom)), left:right] = palette.index(colour)

    def png(self) -> bytes:
        return png.encode(self._pixels, palette.colours().tobytes())
