"""The market that stars light up on the menu, and the plate that names what comes next."""

import math
from collections.abc import Iterator
from contextlib import closing

from panda3d.core import NodePath, Texture, TransparencyAttrib

from game.content.ui.market import FOLDER, MarketPiece, MarketTuning
from game.flow.context import Context
from game.flow.director import Director, Policy
from game.profile.market import market_stars, set_stars_seen, stars_seen
from game.scene.board import Layer
from game.scene.easing import arch, clamp, mix, overshoot
from game.scene.kit import Kit
from game.scene.layout_builder import build
from game.scene.node import Node
from game.scene.particles import emit_particles
from game.scene.render.art import clamped, unit_quad
from game.scene.render.canvas import Canvas
from game.scene.scenery import Backdrop, Glow
from game.scene.timeline import Timeline
from game.scene.viewport import Box
from game.scene.widgets.gauges import bump
from game.scene.widgets.plate import Plate

_FADE_SECONDS = 0.35
_LIGHTING_SECONDS = 0.9
_NAMED_SECONDS = 1.6
"""How long the plate names a piece that has just lit up."""
_FLASH = (1.0, 0.8, 0.4, 1.0)
_SPARK_REACH = 100


class Market(Node):
    """A child of the backdrop, in whose pixels the pieces are placed. `body` gets the plate."""

    def __init__(self, context: Context, backdrop: Backdrop, body: Node) -> None:
        super().__init__(context.kit)
        self._store = context.store
        self._backdrop = backdrop
        self._pieces = self.kit.library.tuning(MarketTuning).pieces
        self._lit = self.add(Node(self.kit))
        self._flattened: tuple[str, Texture] | None = None
        """A shape of window, and its backdrop with the lit pieces in it."""
        self._nodes = build(body, "menu_market")
        self._plate = self._nodes.find("next_piece", Plate)
        self._plate.shown = False
        self._director = self.add(Director(self.kit, Policy.OVERLAP))
        self._steps = self._opening(market_stars(context.store))
        self.after("step", 0, self._step)

    def fit(self) -> None:
        viewport = self.kit.viewport
        self.path.set_scale(self._backdrop.quad.get_sx() / viewport.design[0])
        if self._flattened:
            if self._flattened[0] != viewport.shape:
                self._flatten()
            plain, texture = self._backdrop.quad.get_texture(), self._flattened[1]
            texture.set_default_sampler(plain.get_default_sampler())
            self._backdrop.quad.set_texture(texture, 1)

    def _step(self) -> None:
        if (seconds := next(self._steps, None)) is not None:
            self.after("step", seconds, self._step)

    def _opening(self, stars: int) -> Iterator[float]:
        """Yields the seconds to wait. It reads one picture a frame, so that the menu keeps answering."""
        seen = stars_seen(self._store)
        for name, piece in self._pieces.items():
            if piece.stars > stars:
                _fade_in(self._show(self, f"{name}_outline", piece).pulse())
                self._name("market.next", name, f"{stars}/{piece.stars}")
                break
            if piece.stars <= seen:
                _fade_in(self._show(self._lit, name, piece))
                yield 0
                continue
            outline = self._show(self, f"{name}_outline", piece)
            yield _FADE_SECONDS
            outline.remove()
            self._light_up(self._show(self._lit, name, piece))
            self._name("market.lit", name, str(piece.stars))
            set_stars_seen(self._store, piece.stars)
            yield _NAMED_SECONDS
        else:
            self._plate.shown = False
        yield _FADE_SECONDS
        if self._lit.children:
            self._flatten()
            self._backdrop.arrange()

    def _show(self, parent: Node, picture: str, piece: MarketPiece) -> "_Cutout":
        cutout = parent.add(_Cutout(self.kit, picture, piece))
        cutout.arrange()
        return cutout

    def _name(self, heading: str, name: str, stars: str) -> None:
        self._nodes.label("piece_heading").set_text(self.kit.phrase(heading))
        self._nodes.label("piece_name").set_text(self.kit.phrase(f"market.{name}"))
        self._nodes.label("piece_stars").set_text(stars)
        if self._plate.shown:
            bump(self._plate, 0.06)
        else:
            self._plate.shown = True
            self._plate.arrange()
            _fade_in(self._plate)

    def _light_up(self, cutout: "_Cutout") -> None:
        self.kit.audio.play("lamp_lit")
        side = 1.5 * cutout.box.width
        flash = self.add(Glow(self.kit, _FLASH))
        flash.arrange(Box(*cutout.box.centre, side, side))

        def show(progress: float) -> None:
            cutout.path.set_alpha_scale(clamp(4 * progress))
            cutout.path.set_scale(mix(0.7, 1, overshoot(progress)))
            flash.path.set_alpha_scale(0.8 * arch(math.sqrt(progress)))

        cutout.tween("light", _LIGHTING_SECONDS, show, flash.remove)
        sparks, timeline = Layer(self), Timeline()
        sparks.move_to(cutout.box.centre[::-1])
        sparks.path.set_scale(_SPARK_REACH)
        sprays = [spray.model_copy(update={"tint": _FLASH}) for spray in self.kit.pieces.sprays["firework"]]
        emit_particles(timeline, sparks, (0, 0), sprays, density=0.5)
        timeline.at(_NAMED_SECONDS, sparks.remove)
        self._director.play_background(timeline)

    def _flatten(self) -> None:
        """Paints the lit pieces into a copy of the backdrop, after which they cost nothing to draw."""
        viewport, scene = self.kit.viewport, NodePath("market")
        width, height = viewport.design
        ground = unit_quad(scene, "opaque")
        ground.set_texture(self.kit.art.backdrop(f"{self._backdrop.picture}_{viewport.shape}"))
        ground.set_scale(width, 1, height)
        self._lit.arrange()
        self._lit.shown = True
        self._lit.path.copy_to(scene)
        self._lit.shown = False
        with closing(Canvas(self.kit.window)) as canvas:
            canvas.draw(scene, (round(width), round(height)), viewport.design)
        self._flattened = viewport.shape, clamped(canvas.texture)


class _Cutout(Node):
    """A piece's picture. It stays out of the atlas, which twenty of them would fill."""

    def __init__(self, kit: Kit, picture: str, piece: MarketPiece) -> None:
        super().__init__(kit)
        self._piece = piece
        texture = kit.art.picture(f"{FOLDER}/{picture}")
        self._aspect = texture.y_size / texture.x_size
        self._quad = unit_quad(self.path)
        self._quad.set_texture(texture)
        self._quad.set_transparency(TransparencyAttrib.M_alpha)

    def arrange(self, box: Box | None = None) -> None:
        x, y, width = getattr(self._piece, self.kit.viewport.shape)
        super().arrange(Box(x, y, width, self._aspect * width))
        self._quad.set_scale(width, 1, self.box.height)
        # What reaches lower is nearer, and is drawn later.
        self.path.reparent_to(self.path.get_parent(), round(y + self.box.height / 2))

    def pulse(self) -> "_Cutout":
        self.idle(lambda time: self._quad.set_alpha_scale(0.86 + 0.14 * math.sin(2 * time)))
        return self


def _fade_in(node: Node) -> None:
    node.tween("fade", _FADE_SECONDS, node.path.set_alpha_scale)
