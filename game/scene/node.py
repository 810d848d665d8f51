"""The tree that screens are made of."""

from collections.abc import Callable, Iterator
from typing import ParamSpec, TypeVar

from panda3d.core import NodePath

from game.content.ui.layout_model import Element
from game.scene.kit import Kit
from game.scene.signals import Signal
from game.scene.viewport import Box

N = TypeVar("N", bound="Node")
P = ParamSpec("P")


class Node:
    """Owns its children, tasks and listeners, and drops them all when it is removed.

    Its `box` is measured from its parent's centre. A layout's `element` or else the parent's `fit` sets it.
    """

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.path = NodePath(type(self).__name__)
        self.box = Box()
        self.element: Element | None = None
        self.parent: Node | None = None
        self.children: list[Node] = []
        self._wanted = True
        self._placed = True
        self._times_arranged = 0
        self._cleanups: dict[object, Callable[[], object]] = {}

    def add(self, child: N, *, layer: int = 0) -> N:
        """Children are drawn by layer, and then in the order that they were added."""
        child.parent = self
        child.path.reparent_to(self.path, layer)
        self.children.append(child)
        return child

    def remove(self) -> None:
        self.clear()
        self.path.detach_node()
        if self.parent:
            self.parent.children.remove(self)
            self.parent = None

    def clear(self) -> None:
        """Removes its children and runs its cleanups, but stays in the tree."""
        for child in self.children[::-1]:
            child.remove()
        for key in list(self._cleanups):
            self.clean_up(key)

    def walk(self) -> Iterator["Node"]:
        """This node and those below it, if they are shown."""
        if self.shown:
            yield self
            for child in self.children:
                yield from child.walk()

    def words(self) -> list[str]:
        """What it shows, for a player who cannot see it. A picture with a meaning overrides this."""
        return [word for child in self.children if child.shown for word in child.words()]

    @property
    def shown(self) -> bool:
        return self._wanted and self._placed

    @shown.setter
    def shown(self, shown: bool) -> None:
        self._wanted = shown
        if self.shown:
            self.path.show()
        else:
            self.path.hide()

    @property
    def bounds(self) -> Box:
        """Its box on the screen, whatever an animation is doing to it."""
        return self.box.moved(*self.parent.bounds.centre) if self.parent else self.box

    def arrange(self, box: Box | None = None) -> None:
        """Places and redraws this node and all below it, after a change of size, language or settings."""
        if self.element:
            box = self.kit.viewport.box_of(self.element)
            self._placed = box is not None
            self.shown = self._wanted
        self.box = box or self.box
        self._times_arranged += 1
        self.path.set_pos(self.box.x, 0, -self.box.y)
        if self._placed:
            self.fit()
            for child in self.children[:]:
                child.arrange()

    def fit(self) -> None:
        """Redraws this node for its box, and sets the boxes of the children that it made itself."""

    def fill_parent(self) -> None:
        if self.parent:
            self.box = Box(0, 0, self.parent.box.width, self.parent.box.height)

    def add_cleanup(self, key: object, cleanup: Callable[[], object]) -> None:
        """`cleanup` is called when the node is removed, or when `key` is cleaned up or used again."""
        self.clean_up(key)
        self._cleanups[key] = cleanup

    def clean_up(self, key: object) -> None:
        if cleanup := self._cleanups.pop(key, None):
            cleanup()

    def listen(self, signal: Signal[P], listener: Callable[P, object]) -> None:
        self.add_cleanup((signal, listener), signal.connect(listener))

    def every_frame(self, update: Callable[[float], object], key: object = None) -> None:
        """Calls `update` with the seconds since the last frame."""
        self.add_cleanup(key or update, self.kit.clock.every_frame(update))

    def idle(self, show: Callable[[float], object], key: object = None) -> None:
        """Calls `show` with the time of idle motion, when that moves on or this node is arranged."""
        shown_at: object = None

        def update(_: float) -> None:
            nonlocal shown_at
            if shown_at != (now := (self.kit.lighting.time, self._times_arranged)):
                shown_at = now
                show(now[0])

        self.every_frame(update, key)

    def tween(
        self,
        key: str,
        seconds: float,
        show: Callable[[float], object],
        then: Callable[[], object] | None = None,
    ) -> None:
        """A short UI animation, outside any beat. It replaces the last one under `key`."""
        elapsed = seconds if self.kit.reduced_motion else 0.0

        def update(passed: float) -> None:
            nonlocal elapsed
            elapsed += passed
            show(min(elapsed / seconds, 1))
            if elapsed >= seconds:
                self.clean_up(key)
                if then:
                    then()

        self.every_frame(update, key)
        update(0)

    def after(self, key: str, seconds: float, call: Callable[[], object]) -> None:
        def update(passed: float) -> None:
            nonlocal seconds
            seconds -= passed
            if seconds <= 0:
                self.clean_up(key)
                call()

        self.every_frame(update, key)
