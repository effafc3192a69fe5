"""A picture being put together from sprites, and its PNG."""

import numpy as np

from bot.ui.pictures import palette, png
from bot.ui.pictures.palette import Colour
from bot.ui.pictures.sprites import WIDTH, Sprite


class Canvas:
    def __init__(self, ground: Sprite) -> None:
        self._pixels = ground.solid.copy()
        self._flat, self._blends = self._pixels.ravel(), palette.blends()

    def put(self, sprite: Sprite, x: float, y: float, facing: int = 1) -> None:
        """Paste a sprite with its (0, 0) here. Facing -1 mirrors it. What falls outside is cut off."""
        solid, offsets, blends = sprite.solid, sprite.rim, sprite.blends
        height, width = solid.shape
        left, top = round(x) + sprite.left, round(y) + sprite.top
        if facing < 0:
            solid, left = solid[:, ::-1].copy(), round(x) - sprite.left - width
            offsets = offsets + (width - 1) - 2 * (offsets % WIDTH)
        if left < 0 or top < 0 or left + width > WIDTH or top + height > len(self._pixels):
            ys, xs = np.divmod(offsets, WIDTH)
            inside = (xs >= -left) & (xs < WIDTH - left) & (ys >= -top) & (ys < len(self._pixels) - top)
            offsets, blends = offsets[inside], blends[inside]
            solid = solid[max(0, -top) : max(0, len(self._pixels) - top), max(0, -left) : max(0, WIDTH - left)]
            below = self._pixels[max(0, top) :, max(0, left) :][: solid.shape[0], : solid.shape[1]]
        else:
            below = self._pixels[top : top + height, left : left + width]
        below *= (solid == 0).view(np.uint8)  # these two are much quicker than a masked copy
        below += solid
        at = np.add(offsets, top * WIDTH + left, dtype=np.intp)
        self._flat[at] = self._blends.take(blends | self._flat.take(at))

    def fill(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        """An upright rectangle needs no smoothing, and so no sprite."""
        left, right = sorted((max(0, round(left)), max(0, round(right))))
        self._pixels[max(0, round(top)) : max(0, round(bottom)), left:right] = palette.index(colour)

    def png(self) -> bytes:
        return png.encode(self._pixels, palette.colours().tobytes())
