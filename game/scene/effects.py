"""Short-lived light. Each is shown by a progress from 0 to 1, and measured in cells."""

import math
import random

from game.scene.easing import ease_out
from game.scene.node import Node
from game.scene.render.art import unit_disc, unit_quad
from game.scene.render.lighting import Colour

Place = tuple[float, float]
"""A row and a column."""


class Effect(Node):
    def __init__(self, parent: Node, place: Place) -> None:
        super().__init__(parent.kit)
        parent.add(self)
        self.move_to(place)

    def move_to(self, place: Place) -> None:
        self.path.set_pos(place[1], 0, -place[0])

    def raise_to(self, order: int) -> None:
        """Its siblings are drawn by this number, which is 0 unless they are raised."""
        self.path.reparent_to(self.path.get_parent(), order)

    def arrange(self, box: object = None) -> None:
        """An effect is placed by its animation, and by nothing else."""

    def show(self, progress: float) -> None:
        raise NotImplementedError


class Shockwave(Effect):
    def __init__(self, parent: Node, place: Place, colour: Colour, radius: float, *, fire: float = 0) -> None:
        super().__init__(parent, place)
        self._fire = fire
        self._quad = unit_disc(self.path, "shockwave")
        self._quad.set_scale(2 * radius)
        self.shown = radius <= self.kit.quality.widest_glow
        self._quad.set_color_scale(colour)

    def show(self, progress: float) -> None:
        self._quad.set_shader_input("wave", (progress, self._fire))


class Starburst(Effect):
    """Rays that open, turn and fade."""

    def __init__(self, parent: Node, place: Place, colour: Colour, radius: float, rays: int = 10) -> None:
        super().__init__(parent, place)
        self._radius = min(radius, self.kit.quality.widest_glow)
        self._rays = rays
        self._quad = unit_disc(self.path, "glow")
        self._quad.set_color_scale(colour)

    def show(self, progress: float) -> None:
        self._quad.set_scale(2 * self._radius * (0.3 + 0.7 * ease_out(progress)))
        self._quad.set_shader_input("rays", (self._rays, progress * 5))
        self.path.set_alpha_scale(min(1, 6 * progress, 2.2 * (1 - progress)))


class Beam(Effect):
    """Light that runs from one place to another in the first `arrival` of its time, and then drains away."""

    def __init__(
        self,
        parent: Node,
        start: Place,
        end: Place,
        colour: Colour,
        width: float,
        arrival: float,
        waves: float = 0,
    ) -> None:
        super().__init__(parent, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self._arrival = arrival
        self._waves = waves
        self._phase = random.uniform(0, math.tau)
        self._quad = unit_quad(self.path, "beam")
        self._quad.set_scale(max(math.dist(start, end), 0.01), 1, width)
        self._quad.set_color_scale(colour)
        self.path.set_r(math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])))

    def show(self, progress: float) -> None:
        head = min(progress / self._arrival, 1) * 1.03
        draining = max(progress - self._arrival, 0) / (1 - self._arrival)
        self._quad.set_shader_input(
            "beam", (draining * 1.5 - 0.6, head, self._waves, self._phase - progress * 12)
        )
        self.path.set_alpha_scale(1 - draining * draining)
