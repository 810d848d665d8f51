"""The few characters that are painted on models, as strokes in a square from -1 to 1."""

import numpy as np

from .kit.figures import stroke
from .kit.shapes import Shape, union
from .kit.space import Array, Vector, curve


def _loop(height: float, x: float, y: float) -> Array:
    angles = np.linspace(0, 2 * np.pi, 21)
    return np.stack([x * np.sin(angles), height + y * np.cos(angles)], axis=1)


_STROKES: dict[str, list[list[Vector] | Array]] = {
    "T": [[(-1, 1), (1, 1)], [(0, 1), (0, -1)]],
    "N": [[(-0.9, -1), (-0.9, 1), (0.9, -1), (0.9, 1)]],
    "0": [_loop(0, 1, 1)],
    "2": [
        curve((-0.9, 0.58), (0, 1), (0.9, 0.5), (0.1, -0.3), (-0.95, -1), steps=14),
        [(-0.95, -1), (1, -1)],
    ],
    "4": [[(0.55, -1), (0.55, 1), (-1.1, -0.42), (1.1, -0.42)]],
    "8": [_loop(0.55, 0.85, 0.45), _loop(-0.45, 1, 0.55)],
}


def word(text: str, size: tuple[float, float], pitch: float, weight: float) -> Shape:
    """Centred on the origin. `size` is half a character's width and height; `weight` half a stroke's."""
    return union(
        stroke(np.asarray(path) * size, weight).at((index - (len(text) - 1) / 2) * pitch, 0, 0)
        for index, character in enumerate(text)
        for path in _STROKES[character]
    )
