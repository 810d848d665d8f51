"""The light that every lit shader reads: the lanterns' pools, and the flare of a blast."""

import math
from dataclasses import dataclass

from panda3d.core import LVecBase4f, NodePath, PTA_float, PTA_LVecBase3f, PTA_LVecBase4f

from game.content.ui.layout import MAX_POOLS
from game.content.ui.theme import Light
from game.scene.viewport import Point

Colour = tuple[float, float, float, float]
_FLARE_FADE = 5.0
_EXCITEMENT_FADE = 1.8


@dataclass(eq=False)
class Lamp:
    place: Point = (0, 0)
    radius: float = 1
    colour: Colour = (0, 0, 0, 0)
    strength: float = 0


class Lighting:
    def __init__(self, root: NodePath) -> None:
        self.pools: list[Lamp] = []
        self.time = 0.0
        """Drives all idle motion. It stands still under reduced motion."""
        self.excitement = 0.0
        """From 0 to 1: how much the last blast is making the lanterns swing and flare."""
        self._flare = Lamp()
        self._since_flare = math.inf
        # Arrays are shared with the shaders, so writing to them changes no render state.
        self._places = PTA_LVecBase4f.empty_array(MAX_POOLS + 1)
        self._colours = PTA_LVecBase4f.empty_array(MAX_POOLS + 1)
        self._ambient = PTA_LVecBase3f.empty_array(1)
        self._time = PTA_float.empty_array(1)
        root.set_shader_inputs(
            lamp_places=self._places,
            lamp_colours=self._colours,
            ambient=self._ambient,
            ambient_time=self._time,
        )

    def flare(self, lamp: Lamp, *, gap: float) -> None:
        """A flash of light, unless there was one less than `gap` seconds ago."""
        if self._since_flare >= gap:
            self._flare, self._since_flare = lamp, 0
            self.excitement = min(1, max(self.excitement, lamp.strength))

    def steady_colours(self) -> PTA_LVecBase4f:
        """The lamps' colours without the flare, for what is painted once and kept."""
        colours = PTA_LVecBase4f.empty_array(MAX_POOLS + 1)
        colours.set_data(self._colours.get_data())
        colours[0] = LVecBase4f(0)
        return colours

    def update(self, seconds: float, light: Light, *, reduced_motion: bool) -> None:
        self._since_flare += seconds
        self._flare.strength *= 0 if reduced_motion else math.exp(-_FLARE_FADE * seconds)
        self.excitement *= 0 if reduced_motion else math.exp(-_EXCITEMENT_FADE * seconds)
        self.time += 0 if reduced_motion else seconds
        self._time[0] = self.time
        self._ambient[0] = light.ambient[:3]
        lamps = [self._flare, *self.pools, *[Lamp()] * MAX_POOLS]
        for index, lamp in enumerate(lamps[: MAX_POOLS + 1]):
            self._places[index] = LVecBase4f(lamp.place[0], -lamp.place[1], lamp.radius, 0)
            self._colours[index] = LVecBase4f(*lamp.colour) * lamp.strength
