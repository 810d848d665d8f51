"""A layer for things that come by the hundred and move on every frame: tiles, pops and particles.

Nodes of the scene graph would cost too much, so each item packs its own record for the layer's batch.
"""

from operator import itemgetter

from game.scene.effects import Effect
from game.scene.node import Node
from game.scene.render.batch import Batch, Draw, Shape

DEBRIS_ORDER = 1
"""Among a node's children: over the glows, which would wash pops and particles out."""

Part = tuple[int, Draw]
"""Parts are drawn by this number, and then in the order of their items."""


def part_of(order: int, shape: Shape, record: bytes) -> Part:
    return order, (shape.pipeline, shape.vertices, record * shape.count)


class BatchLayer(Effect):
    def __init__(self, parent: Node) -> None:
        super().__init__(parent, (0, 0))
        self.items: dict[BatchItem, list[Part] | None] = {}
        """In drawing order, each with its parts, or None if it has changed."""
        self._batch = Batch(self.path)
        self._has_changed = False
        self.listen(self.kit.renderer.about_to_batch, self._update)
        self.listen(self.kit.renderer.shapes_expired, self._reshape)

    def invalidate(self) -> None:
        if not self._has_changed:
            self._has_changed = True
            self.kit.window.invalidate()

    def _reshape(self) -> None:
        for item in self.items:
            item.reshape()

    def _update(self) -> None:
        if not self._has_changed:
            return
        self._has_changed = False
        items, parts = self.items, []
        for item, own in items.items():
            if own is None:
                own = items[item] = item.parts()
            parts += own
        parts.sort(key=itemgetter(0))
        self._batch.draw(map(itemgetter(1), parts))


class _DebrisLayer(BatchLayer):
    def __init__(self, parent: Node) -> None:
        super().__init__(parent)
        self.raise_to(DEBRIS_ORDER)


def debris_layer(parent: Node) -> BatchLayer:
    """The one that the pops and particles of `parent` share."""
    layers = (child for child in parent.children if isinstance(child, _DebrisLayer))
    return next(layers, None) or _DebrisLayer(parent)


class BatchItem:
    def __init__(self, layer: BatchLayer) -> None:
        self.kit = layer.kit
        self.layer = layer
        self._shapes: list[tuple[int, Shape]] | None = None
        layer.items[self] = None
        layer.invalidate()

    def make_shapes(self) -> list[tuple[int, Shape]]:
        """Each with its place in the drawing order."""
        raise NotImplementedError

    def record(self) -> bytes | None:
        """None while it cannot be seen."""
        raise NotImplementedError

    def parts(self) -> list[Part]:
        if (record := self.record()) is None:
            return []
        return [part_of(order, shape, record) for order, shape in self.shapes]

    @property
    def shapes(self) -> list[tuple[int, Shape]]:
        if self._shapes is None:
            self._shapes = self.make_shapes()
        return self._shapes

    def invalidate(self) -> None:
        """Its record has changed."""
        if self.layer.items.get(self) is not None:
            self.layer.items[self] = None
            self.layer.invalidate()

    def reshape(self) -> None:
        self._shapes = None
        self.invalidate()

    def remove(self) -> None:
        self.layer.items.pop(self, None)
        self.layer.invalidate()
