"""Short-lived light and particles. Each is shown by a progress from 0 to 1, and measured in cells."""

import math
import random
from collections.abc import Sequence
from functools import cache

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    PTA_float,
)

from game.content.ui.pieces import Spray
from game.scene.easing import ease_out
from game.scene.node import Node
from game.scene.render.lighting import Colour
from game.scene.timeline import Timeline

Place = tuple[float, float]
"""A row and a column."""

_GOLDEN = 0.6180339887
_LOW_QUALITY_DENSITY = 0.5
_LOW_QUALITY_RADIUS = 2.6
"""At low quality, light that reaches further than this is left out."""


class Effect(Node):
    def __init__(self, parent: Node, place: Place) -> None:
        super().__init__(parent.kit)
        parent.add(self)
        self.move_to(place)

    def move_to(self, place: Place) -> None:
        self.path.set_pos(place[1], 0, -place[0])

    def arrange(self, box: object = None) -> None:
        """An effect is placed by its animation, and by nothing else."""

    def show(self, progress: float) -> None:
        raise NotImplementedError


class Particles(Effect):
    def __init__(
        self,
        parent: Node,
        place: Place,
        spray: Spray,
        count: int,
        heading: float = 0,
        spread: float = math.tau,
    ) -> None:
        super().__init__(parent, place)
        self.spray, self.count = spray, count
        self._age = PTA_float([0.0])  # Shared with the shader, so that ageing makes no new render state.
        _particle_quads(count).copy_to(self.path)
        self.path.set_shader(self.kit.art.shader("particles", "particles"))
        self.path.set_shader_inputs(
            picture=self.kit.art.picture(f"particles/{spray.picture}"),
            toss=(spray.speed, spray.weight, spray.size, random.random()),
            aim=(heading, spread, spray.festive, spray.glows),
            tint=spray.tint,
            age=self._age,
        )

    def show(self, progress: float) -> None:
        self._age[0] = progress


def emit_particles(
    timeline: Timeline,
    parent: Node,
    place: Place,
    sprays: Sequence[Spray],
    start: float = 0,
    *,
    density: float = 1,
    heading: float = 0,
    spread: float = math.tau,
) -> None:
    """Adds a burst to a timeline. `heading` is in radians, anticlockwise from the right."""
    density *= _LOW_QUALITY_DENSITY if parent.kit.low_quality else 1
    for spray in sprays:
        # Rounding by chance keeps a thinned burst from vanishing everywhere at once.
        if count := int(spray.count * density + random.random()):

            def make(spray: Spray = spray, count: int = count) -> Particles:
                return Particles(parent, place, spray, count, heading, spread)

            timeline.effect(make, start, spray.seconds)


class Shockwave(Effect):
    def __init__(self, parent: Node, place: Place, colour: Colour, radius: float, *, fire: float = 0) -> None:
        super().__init__(parent, place)
        self._fire = fire
        self._quad = self.kit.art.quad(self.path, "shockwave")
        self._quad.set_scale(2 * radius)
        self.shown = radius <= _LOW_QUALITY_RADIUS or not self.kit.low_quality
        self._quad.set_color_scale(colour)

    def show(self, progress: float) -> None:
        self._quad.set_shader_input("wave", (progress, self._fire))


class Starburst(Effect):
    """Rays that open, turn and fade."""

    def __init__(self, parent: Node, place: Place, colour: Colour, radius: float, rays: int = 10) -> None:
        super().__init__(parent, place)
        self._radius = min(radius, _LOW_QUALITY_RADIUS) if self.kit.low_quality else radius
        self._rays = rays
        self._quad = self.kit.art.quad(self.path, "glow")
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
        self._quad = self.kit.art.quad(self.path, "beam")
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


@cache
def _particle_quads(count: int) -> NodePath:
    """`count` unit quads, each with four numbers of its own. The first is spread evenly, for headings."""
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("seed", 4, Geom.NT_float32, Geom.C_other)
    data = GeomVertexData("particles", GeomVertexFormat.register_format(columns), Geom.UH_static)
    data.set_num_rows(4 * count)
    vertices, seeds = GeomVertexWriter(data, "vertex"), GeomVertexWriter(data, "seed")
    triangles = GeomTriangles(Geom.UH_static)
    rng = random.Random(count)
    for particle in range(count):
        seed = (particle * _GOLDEN % 1, rng.random(), rng.random(), rng.random())
        for x, z in ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)):
            vertices.set_data3(x, 0, z)
            seeds.set_data4(*seed)
        first = 4 * particle
        triangles.add_vertices(first, first + 1, first + 2)
        triangles.add_vertices(first, first + 2, first + 3)
    geom = Geom(data)
    geom.add_primitive(triangles)
    node = GeomNode("particles")
    node.add_geom(geom)
    return NodePath(node)
