"""Paints a motif in the light of the menu's backdrop, with its glow and reflection, on a clear ground."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..kit import Pixels, blur, ease, mix
from ..layer import Pen
from ..scene import Scene

_SEED = 11
_EDGE_PIXELS = 22
_GROUND = 0.5


@dataclass(frozen=True)
class Piece:
    draw: Callable[[Pen], None]
    """The picture takes this function's name."""
    width: float
    above: float
    below: float
    """These three frame the motif's origin, in its own units."""
    scale: float
    floats: bool = True
    """Its origin is on the waterline."""

    def lit(self) -> Pixels:
        scene, _ = self._painted(0)
        # What a lighter ground does not show through is covered.
        cover = 1 - (self._painted(_GROUND)[0].pixels - scene.pixels).mean(2) / _GROUND
        colour = np.clip(scene.finish(bloom=0.45, vignette=0), 0, 1)
        # A PNG cannot add light, so a glow covers as much as it is bright.
        alpha = np.clip(np.maximum(cover, colour.max(2)), 1e-4, 1)
        inset = np.minimum(scene.x, scene.width - scene.x), np.minimum(scene.y, scene.height - scene.y)
        fade = ease(inset[0], 0, _EDGE_PIXELS) * ease(inset[1], 0, _EDGE_PIXELS)
        if self.floats:
            fade *= ease(scene.y, scene.height, (self.above + 0.2 * self.below) * self.scale)
        return _coarse(colour / alpha[..., None], alpha * fade)

    def outline(self) -> Pixels:
        mask = self._painted(0)[1]
        line = ease(blur(mask, 1.5), 0.06, 0.3) * ease(blur(mask, 1), 0.95, 0.6)
        # Cords and poles are fainter, so that the body reads first.
        bulk = blur(mask, 5)
        line = np.round(3 * line * (0.3 + 0.7 * ease(bulk / bulk.max(), 0.15, 0.35))) / 3
        return np.dstack([mix("#1c1240", "#f4e4ff", line), np.maximum(0.62 * (mask > 0.5), 0.9 * line)])

    def _painted(self, ground: float) -> tuple[Scene, Pixels]:
        """The scene, and what the motif itself covers."""
        origin = round(self.above * self.scale)
        scene = Scene((round(self.width * self.scale), origin + round(self.below * self.scale)), _SEED)
        scene.flood(origin, "#000000", "#000000", swell=0.55)
        scene.pixels[:] = ground
        with scene.layer(waterline=origin if self.floats else None, rim=0.3) as pen:
            self.draw(pen.at(scene.width / 2, origin, self.scale))
        return scene, pen.layer.alpha


def _coarse(colour: Pixels, alpha: Pixels) -> Pixels:
    """Fewer shades, and fewest where little of them shows, make a file a third of the size."""
    shades = np.select([alpha > 0.6, alpha > 0.25, alpha > 0.08], [40, 20, 10], 5)[..., None]
    return np.dstack([np.round(colour * shades) / shades, np.round(alpha * 64) / 64])


def pictures(*pieces: Piece) -> dict[str, Callable[[], Pixels]]:
    return {
        f"market_pieces/{piece.draw.__name__}{ending}.png": paint
        for piece in pieces
        for ending, paint in (("", piece.lit), ("_outline", piece.outline))
    }
