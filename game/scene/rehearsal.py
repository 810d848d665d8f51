"""Draws each effect once, unseen, so that its first real use does not wait for a shader or a model."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from game.errors import UserError
from game.scene.board import BoardView, Layer, Marks
from game.scene.effects import Beam, Effect, Particles, Shockwave, Starburst
from game.scene.node import Node
from game.scene.tile import Pop

_UNSEEN = (0.0, 0.0, 0.0, 0.0)


class Backstage(Layer):
    """What it holds is drawn, but leaves no mark."""

    def __init__(self, parent: Node) -> None:
        super().__init__(parent)
        self.path.set_color_scale(_UNSEEN)
        self.path.set_scale(0.02)


class _Mesh(Effect):
    def __init__(self, model: str, parent: Node) -> None:
        super().__init__(parent, (0, 0))
        self.kit.art.model(model, self.path)

    def show(self, progress: float) -> None:
        """It only has to be drawn."""


class _Overlay(Effect):
    def __init__(self, fill: Callable[[Node], object], parent: Node) -> None:
        super().__init__(parent, (0, 0))
        self.path.set_scale(1 / self.kit.viewport.design[0])
        body = self.add(Node(self.kit))
        with suppress(UserError):  # It is told when the overlay really opens.
            fill(body)
            body.arrange()

    def show(self, progress: float) -> None:
        """It only has to be drawn."""


def rehearse(
    board: BoardView, live_models: Iterable[str], overlays: Iterable[Callable[[Node], object]]
) -> None:
    """It takes a frame for each, while the board is being dealt. Each of `overlays` fills a node."""
    kit, cell = board.kit, board.cursor
    stage = Backstage(board.shaken)
    sprays = [spray for piece in board.pieces.values() for spray in kit.pieces.pieces[piece].sprays]
    for spray in (*sprays, *(spray for burst in kit.pieces.sprays.values() for spray in burst)):
        kit.art.picture(f"particles/{spray.picture}")
    acts: list[Callable[[Node], Effect]] = [
        lambda parent: Marks(parent, [cell], "preview"),
        lambda parent: Particles(parent, cell, kit.pieces.sprays["sparkle"][0], 1),
        lambda parent: Shockwave(parent, cell, _UNSEEN, 1),
        lambda parent: Starburst(parent, cell, _UNSEEN, 1),
        lambda parent: Beam(parent, cell, cell, _UNSEEN, 1, 0.5),
        *(partial(_Mesh, model) for model in live_models),
        *(partial(_Overlay, fill) for fill in overlays),
    ]
    if piece := next(iter(board.pieces.values()), None):
        acts.append(lambda parent: Pop(parent, cell, piece, board.cell_pixels))

    def next_act(_: float) -> None:
        for actor in stage.children[:]:
            actor.remove()
        if acts:
            acts.pop(0)(stage).show(0.1)
        else:
            stage.remove()

    stage.every_frame(next_act)
