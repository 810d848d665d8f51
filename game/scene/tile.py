"""A tile on a board."""

import math
from enum import IntEnum

from game.content.ui.pieces import Look
from game.rules.grid import Cell, Tile
from game.scene.batch_layer import BatchItem, BatchLayer
from game.scene.effects import Place
from game.scene.render.batch import FLAT, RECORD, UNCLIPPED, WHITE, Light, Shape, quad
from game.scene.render.lighting import Colour
from game.scene.scenery import picture_image
from game.scene.sprite import NO_AURA, sprite_shape

NIGHT_LIGHT = Light(0, ambient=1, lanterns=0.85)

_BADGE = (0.11, -0.49, 0.49, -0.11)
_SHINE = 0.42
_SHINE_PULSE = 0.35
_CLIP_OFFSET = 0.54
_TALLEST = 0.8
"""No tile reaches further than this below its centre."""


class Depth(IntEnum):
    """A board draws each of these for all of its tiles, before the next."""

    UNDER = 0
    BODY = 1
    GLOWING = 2
    """Apart from the other bodies, since an aura may need another shader."""
    OVER = 3
    RAISED = 4
    """Added to the others, for a tile that is picked up."""


class TileView(BatchItem):
    """Lives in a board's own space, where a cell is a unit across. `make_shapes` gives it its layers."""

    def __init__(self, layer: BatchLayer, tile: Tile, piece: str, pixels: float) -> None:
        super().__init__(layer)
        self.id = tile.id
        self.kind = tile.kind
        self.piece = piece
        self.pixels = pixels
        self.place: Place = tile.cell
        self.size = 1.0
        """Multiplies the scale of its `pose`, so that neither undoes the other."""
        self.scale, self.squash, self.turn, self.lift, self.shift = 1.0, 0.0, 0.0, 0.0, 0.0
        self.tint: Colour = WHITE
        self.opacity = 1.0
        self.heat = 0.0
        self.aura: Colour = NO_AURA
        self.is_raised = False
        self._pulse = 0.0
        self._top_row: float | None = None
        self.reset_look()

    @property
    def look(self) -> Look:
        return self.kit.pieces.pieces[self.piece]

    @property
    def cell(self) -> Cell:
        return Cell(*map(round, self.place))

    def set_resolution(self, pixels: float) -> None:
        self.pixels = pixels
        self.reshape()

    def move_to(self, place: Place) -> None:
        if place != self.place:
            self.place = place
            self.invalidate()

    def pose(
        self, scale: float = 1, *, squash: float = 0, turn: float = 0, lift: float = 0, shift: float = 0
    ) -> None:
        """Squashing keeps its foot where it is. `turn` is in degrees, clockwise."""
        if (pose := (scale, squash, turn, lift, shift)) != (
            *(self.scale, self.squash, self.turn, self.lift, self.shift),
        ):
            self.scale, self.squash, self.turn, self.lift, self.shift = pose
            self.invalidate()

    def set_tint(self, tint: Colour) -> None:
        self.tint = tint
        self.invalidate()

    def set_opacity(self, opacity: float) -> None:
        self.opacity = opacity
        self.invalidate()

    def set_heat(self, heat: float) -> None:
        """Makes it white-hot."""
        self.heat = heat
        self.invalidate()

    def set_aura(self, colour: Colour, *, pulse: float = 0) -> None:
        if colour != self.aura:
            self.aura, self._pulse = colour, pulse
            self.reshape()

    def hide_above(self, row: float | None) -> None:
        """A tile that is entering shows only what has passed the top of `row`."""
        if row != self._top_row:
            self._top_row = row
            self.invalidate()

    def set_raised(self, is_raised: bool) -> None:
        """A raised tile is drawn over the others, and over those that were raised before it."""
        if is_raised and self in self.layer.items:
            self.layer.items[self] = self.layer.items.pop(self)
        if is_raised or self.is_raised:
            self.is_raised = is_raised
            self.reshape()

    def reset_look(self) -> None:
        self.pose()
        self.set_heat(0)
        self.set_raised(False)
        look = self.look
        self.set_aura((*look.colour[:3], _SHINE) if look.shines else NO_AURA, pulse=_SHINE_PULSE)

    def make_shapes(self) -> list[tuple[int, Shape]]:
        kit, has_aura = self.kit, self.aura[3] > 0
        images, light = (
            kit.sprites.of(self.piece, self.pixels),
            NIGHT_LIGHT._replace(pulse=self._pulse * has_aura),
        )
        body = sprite_shape(
            kit.renderer.atlas, images, light, has_normals=kit.quality.normal_maps, has_aura=has_aura
        )
        raised = Depth.RAISED * self.is_raised
        shapes = [((Depth.GLOWING if has_aura else Depth.BODY) + raised, body)]
        if badge := self.badge_quad():
            shapes.append((Depth.OVER + raised, Shape(FLAT, badge)))
        return shapes

    def badge_quad(self, badge: str | None = None) -> bytes:
        """The shape that tells it apart without colour, if the player wants one. By default its piece's."""
        if not (self.kit.preferences.badges and (badge := badge or self.look.badge)):
            return b""
        image = picture_image(self.kit.art, f"badges/{badge}", (_BADGE[2] - _BADGE[0]) * self.pixels)
        return quad(_BADGE, self.kit.renderer.atlas.region(image))

    def record(self) -> bytes | None:
        (row, column), size, (red, green, blue, alpha) = self.place, self.size, self.tint
        top = UNCLIPPED if self._top_row is None else row - self._top_row + _CLIP_OFFSET
        if top < -_TALLEST or self.opacity <= 0 or self.scale <= 0:
            return None
        wide, high = size * self.scale * (1 + self.squash), size * self.scale * (1 - self.squash)
        cos, sin = (math.cos(turn := math.radians(self.turn)), math.sin(turn)) if self.turn else (1, 0)
        return RECORD.pack(
            *(wide * cos, -wide * sin, high * sin, high * cos),
            *(column + size * self.shift, size * (self.lift - 0.45 * self.squash) - row, self.heat, top),
            *(red, green, blue, alpha * self.opacity),
            *self.aura,
        )
