"""A tile on a board, and its burst."""

import random

from panda3d.core import PTA_float

from game.content.ui.pieces import Look
from game.rules.grid import Cell, Tile
from game.scene.easing import overshoot
from game.scene.effects import Effect, Place
from game.scene.node import Node
from game.scene.render.baking import SPRITE_SPAN
from game.scene.scenery import Picture
from game.scene.sprite import NO_AURA, Sprite
from game.scene.viewport import Box

_BADGE = Box(0.3, 0.3, 0.38, 0.38)
_POP_ROOM = 1.7
_SHINE = 0.42


class TileView(Effect):
    """Lives in a board's own space, where a cell is a unit across."""

    PICTURE_SHARE = 1.0
    """Of the cell's width."""

    def __init__(self, parent: Node, tile: Tile, piece: str, pixels: float) -> None:
        super().__init__(parent, tile.cell)
        self.id = tile.id
        self.kind = tile.kind
        self.piece = piece
        self.body = self.add(Node(self.kit))
        """Squashes and turns, while the tile keeps its place."""
        self.sprite = self.body.add(Sprite(self.kit, piece, uses_scene_ambient=True))
        self._badge: Picture | None = None
        self._pose = (1.0, 0.0, 0.0, 0.0, 0.0)
        self.set_resolution(pixels)
        self.reset_look()

    @property
    def look(self) -> Look:
        return self.kit.pieces.pieces[self.piece]

    @property
    def place(self) -> Place:
        return -self.path.get_z(), self.path.get_x()

    @property
    def cell(self) -> Cell:
        return Cell(*map(round, self.place))

    def set_resolution(self, pixels: float) -> None:
        self.pixels = pixels
        self.sprite.set_size(1, pixels * self.PICTURE_SHARE)
        if self._badge:
            self._badge.remove()
            self._badge = None
        if self.kit.preferences.badges:
            self._badge = self.body.add(Picture(self.kit, f"badges/{self.look.badge}"))
            self._badge.arrange(_BADGE)

    def pose(
        self, scale: float = 1, *, squash: float = 0, turn: float = 0, lift: float = 0, shift: float = 0
    ) -> None:
        """Squashing keeps its foot where it is."""
        if self._pose == (pose := (scale, squash, turn, lift, shift)):
            return
        self._pose = pose
        wide, high = max(scale * (1 + squash), 0.001), max(scale * (1 - squash), 0.001)
        self.body.path.set_pos_hpr_scale((shift, 0, lift - 0.45 * squash), (0, 0, turn), (wide, 1, high))

    def hide_above(self, row: float | None) -> None:
        """A tile that is entering shows only what has passed the top of `row`."""
        self.sprite.hide_above(None if row is None else self.place[0] - row + 0.54)
        if self._badge:
            self._badge.shown = row is None or self.place[0] > row - 0.5

    def raise_above_others(self) -> None:
        self.path.reparent_to(self.path.get_parent())

    def reset_look(self) -> None:
        self.pose()
        self.sprite.set_heat(0)
        look = self.look
        self.sprite.set_aura((*look.colour[:3], _SHINE) if look.shines else NO_AURA, breathes=0.35)


class Pop(Effect):
    """A tile as it bursts. At low quality it shrinks, and under reduced motion it only fades."""

    def __init__(self, parent: Node, place: Place, piece: str, pixels: float) -> None:
        super().__init__(parent, place)
        self._bursts = not (self.kit.reduced_motion or self.kit.low_quality)
        self._progress = PTA_float([0.0])
        self._sprite = self.add(
            Sprite(self.kit, piece, shader="pop" if self._bursts else "sprite", uses_scene_ambient=True)
        )
        self._sprite.set_size(1, pixels)
        if self._bursts:
            self._sprite.quad.set_scale(SPRITE_SPAN * _POP_ROOM)
            self._sprite.quad.set_shader_inputs(progress=self._progress, seed=random.random())
            self._sprite.set_aura(self.kit.pieces.pieces[piece].colour)

    def show(self, progress: float) -> None:
        if self._bursts:
            self._progress[0] = progress
        elif progress >= 0.5:
            self.path.hide()
        elif self.kit.reduced_motion:
            self.path.set_alpha_scale(1 - 2 * progress)
        else:
            self.path.set_scale(1.15 * overshoot(1 - 2 * progress) + 0.001)
