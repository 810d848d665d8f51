"""A rounded rectangle: the surface of every panel, button and mark.

Its shader is costly, so a narrow one is painted into the atlas, and its middle is stretched or repeated.
"""

import math
from collections.abc import Sequence
from functools import partial
from itertools import product

from panda3d.core import NodePath

from game.content.ui.theme import Surface
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.render.art import unit_quad
from game.scene.render.atlas import Atlas, Image
from game.scene.render.batch import FLAT, Shape, quad
from game.scene.render.renderer import Mesh, set_mesh
from game.scene.viewport import Point

_SHADOW_REACH = 16
_SHADING_REACH = 14
"""How far inside its rim a plate's edge still shows."""
_PATTERN_REPEAT = 56
"""As in the shader."""
_WIDEST_BAR, _TALLEST = 80, 3
"""An upright bar may grow on every frame, so it is painted in a few heights and stretched upwards too."""
_SHARPNESS = 1.4

_Slice = tuple[float, float, float, float]
"""Along one axis: where it starts and ends on the plate, and then on the painting."""


class Plate(Node):
    def __init__(self, kit: Kit, style: str | Surface) -> None:
        super().__init__(kit)
        self.style = style
        self.quad = self.path.attach_new_node("quad")
        self._drawn: object = None

    def fit(self) -> None:
        style = self.kit.theme.surfaces[self.style] if isinstance(self.style, str) else self.style
        if self._drawn != (wanted := (style, max(self.box.width, 1), max(self.box.height, 1))):
            self._drawn = wanted
            set_mesh(self.quad, Mesh(partial(plate_shape, *wanted)))


def plate_shape(
    style: Surface,
    width: float,
    height: float,
    atlas: Atlas,
    pixels: float,
    centres: Sequence[Point] = ((0, 0),),
) -> Shape:
    """A plate at each of `centres`, whose y runs up."""
    margin = _SHADOW_REACH + abs(style.shadow_drop) if style.shadow[3] else 2
    ends = 2 * (max(style.radius, style.rim_width) + _SHADING_REACH)
    if style.pattern:
        pairs = max((width - ends - _PATTERN_REPEAT) // (2 * _PATTERN_REPEAT), 0)
        painted = width - 2 * pairs * _PATTERN_REPEAT, height
        columns = _slices(width, painted[0], margin, _PATTERN_REPEAT, round(2 * pairs + 1))
    else:
        is_bar = width < min(height, _WIDEST_BAR)
        painted = min(width, height, ends), width * min(height // width, _TALLEST) if is_bar else height
        columns = _slices(width, painted[0], margin, 0)
    rows = _slices(height, painted[1], margin, painted[1] - width)

    across, up = (side + 2 * margin for side in painted)
    texels = math.ceil(across * pixels * _SHARPNESS), math.ceil(up * pixels * _SHARPNESS)
    image = Image((style, painted, texels), *texels, partial(_paint, style, *painted, margin))
    left, bottom, right, top = atlas.region(image)
    u, v = (left + right) / 2, (bottom + top) / 2
    u_step, v_step = (right - left) / across, (top - bottom) / up
    quads = (
        quad(
            (x + x0, y + y0, x + x1, y + y1),
            (u + u0 * u_step, v + v0 * v_step, u + u1 * u_step, v + v1 * v_step),
        )
        for (x, y), (x0, x1, u0, u1), (y0, y1, v0, v1) in product(centres, columns, rows)
    )
    return Shape(FLAT, b"".join(quads))


def _slices(length: float, painted: float, margin: float, middle: float, repeats: int = 1) -> list[_Slice]:
    """Both ends as they were painted, and the `middle` of the painting `repeats` times between them."""
    outer, painted_outer = length / 2 + margin, painted / 2 + margin
    if length == painted:
        return [(-outer, outer, -outer, outer)]
    inner = (length - painted + middle) / 2
    edges = [-inner + 2 * inner * index / repeats for index in range(repeats + 1)]
    return [
        (-outer, -inner, -painted_outer, -middle / 2),
        *((edges[index], edges[index + 1], -middle / 2, middle / 2) for index in range(repeats)),
        (edges[-1], outer, middle / 2, painted_outer),
    ]


def _paint(style: Surface, width: float, height: float, margin: float, cell: NodePath) -> None:
    drawing = unit_quad(cell, "surface")
    drawing.set_shader_inputs(
        plate=(width / 2, height / 2, min(style.radius, width / 2, height / 2), margin),
        finish=(style.rim_width, style.shine, style.pattern, style.shadow_drop if style.shadow[3] else 0),
        top_colour=style.top,
        bottom_colour=style.bottom,
        rim_colour=style.rim,
        shadow_colour=style.shadow,
    )
