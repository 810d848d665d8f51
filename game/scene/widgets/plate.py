"""A lacquered plate: the surface of every panel, button and mark."""

from game.content.theme import Surface
from game.scene.kit import Kit
from game.scene.node import Node

_SHADOW_REACH = 16


class Plate(Node):
    def __init__(self, kit: Kit, style: str | Surface) -> None:
        super().__init__(kit)
        self.style = style
        self.quad = kit.art.quad(self.path, "surface")
        self.fit()

    def fit(self) -> None:
        style = self.kit.theme.surfaces[self.style] if isinstance(self.style, str) else self.style
        half_width, half_height = max(self.box.width, 1) / 2, max(self.box.height, 1) / 2
        margin = _SHADOW_REACH + abs(style.shadow_drop)
        self.quad.set_scale(2 * (half_width + margin), 1, 2 * (half_height + margin))
        self.quad.set_shader_inputs(
            plate=(half_width, half_height, min(style.radius, half_width, half_height), margin),
            finish=(style.rim_width, style.shine, style.pattern, style.shadow_drop),
            top_colour=style.top,
            bottom_colour=style.bottom,
            rim_colour=style.rim,
            shadow_colour=style.shadow,
        )
