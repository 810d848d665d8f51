"""A rounded rectangle: the surface of every panel, button and mark."""

import math

from panda3d.core import NodePath, Texture

from game.content.ui.theme import Surface
from game.scene.kit import Kit
from game.scene.node import Node

_SHADOW_REACH = 16
_WORTH_PAINTING = 96
_SCALE_STEPS = 12


class Plate(Node):
    """At low quality a large one is painted once, since its shader is costly without a GPU."""

    def __init__(self, kit: Kit, style: str | Surface) -> None:
        super().__init__(kit)
        self.style = style
        self.pixels_per_unit: float | None = None
        """For one that is drawn in another space than design units."""
        self.quad = kit.art.quad(self.path)
        self.quad.hide()
        self._drawn: object = None

    def fit(self) -> None:
        style = self.kit.theme.surfaces[self.style] if isinstance(self.style, str) else self.style
        width, height = max(self.box.width, 1), max(self.box.height, 1)
        paints = self.kit.low_quality and self.shown and min(width, height) >= _WORTH_PAINTING
        scale = math.ceil((self.pixels_per_unit or self.kit.viewport.scale) * _SCALE_STEPS) / _SCALE_STEPS
        if self._drawn == (key := (style, width, height, paints and scale)):
            return
        self._drawn = key
        margin = _SHADOW_REACH + abs(style.shadow_drop) if style.shadow[3] else 2
        outer = width + 2 * margin, height + 2 * margin

        def with_shader(quad: NodePath) -> NodePath:
            quad.set_shader(self.kit.art.shader("quad", "surface"))
            quad.set_shader_inputs(
                plate=(width / 2, height / 2, min(style.radius, width / 2, height / 2), margin),
                finish=(
                    style.rim_width,
                    style.shine,
                    style.pattern,
                    style.shadow_drop if style.shadow[3] else 0,
                ),
                top_colour=style.top,
                bottom_colour=style.bottom,
                rim_colour=style.rim,
                shadow_colour=style.shadow,
            )
            return quad

        def paint() -> Texture:
            canvas = with_shader(self.kit.art.quad(NodePath("canvas")))
            return self.kit.baker.paint(canvas, math.ceil(outer[0] * scale), math.ceil(outer[1] * scale))

        if paints:
            self.quad.set_shader(self.kit.art.shader("quad", "painted"))
            self.quad.set_shader_input("painting", self.kit.baker.cached_paint("surface", key, paint))
        else:
            with_shader(self.quad)
        self.quad.set_scale(outer[0], 1, outer[1])
        self.quad.show()
