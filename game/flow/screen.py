"""A screen is a layout's tree of nodes, wired to what it does."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, TypeVar

from panda3d.core import TransparencyAttrib

from game.content.controls import Action
from game.content.layout_roles import roles_of
from game.flow.context import Context
from game.scene.building import build
from game.scene.easing import ease_out, mix, overshoot
from game.scene.input.focus import Focus
from game.scene.input.intents import Command, Intent
from game.scene.kit import Kit
from game.scene.lighting import Colour
from game.scene.node import Node
from game.scene.widgets.button import Button
from game.scene.widgets.label import Label

if TYPE_CHECKING:  # The first frame need not wait for it.
    from game.scene.samples import Wings

N = TypeVar("N", bound=Node)


class Screen(Node):
    """Keep state in `__init__` and nodes in `wire`, which runs again whenever a file is reloaded."""

    LAYOUT: ClassVar[str]
    MUSIC: ClassVar[str | None] = None

    def __init__(self, context: Context) -> None:
        super().__init__(context.kit)
        self.context = context
        self.router = context.router
        self.focus = Focus(self)
        self.nodes: dict[str, Node] = {}
        self.body: Node = self
        """Holds the layout's nodes."""

    @classmethod
    def warm_up(cls, wings: "Wings") -> Iterator[object]:
        """Steps for the menu to take, one a frame. What they add to `wings` is drawn, but not seen."""
        yield from ()

    def rebuild(self) -> None:
        layout = self.kit.layout(self.LAYOUT)
        self.clear()
        self.focus = Focus(self)
        self.body = self.add(Node(self.kit))
        self.nodes = build(self.body, layout.nodes)
        self.wire()
        self.arrange()
        self.focus.refresh()

    def wire(self) -> None:
        """Fills the layout's groups, and connects its buttons."""

    def enter(self) -> None:
        """It has just come on show."""

    def files_changed(self, paths: list[Path]) -> None:
        self.rebuild()

    def cover(self, covered: bool) -> None:
        """An overlay has opened over it, or closed."""
        if covered:
            self.focus.suspend()
        else:
            self.focus.refresh()

    def resume(self) -> None:
        """The last overlay over it has gone."""

    def window_focus_changed(self, has_focus: bool) -> None:
        if not has_focus:
            self.focus.suspend()

    def handle(self, intent: Intent) -> None:
        if not self.focus.handle(intent) and isinstance(intent, Command):
            self.command(intent.action)

    def command(self, action: Action) -> None:
        """An action that the control in focus had no use for."""
        if action is Action.BACK:
            self.back()

    def back(self) -> None:
        """Escape, or the gamepad's B."""

    def find(self, name: str, kind: type[N]) -> N:
        """Only what is listed among the layout's roles is sure to be there."""
        assert name in " ".join(roles_of(self.LAYOUT).values()).split(), f"{name} is no role of {self.LAYOUT}"
        node = self.nodes[name]
        assert isinstance(node, kind), name
        return node

    def label(self, name: str) -> Label:
        return self.find(name, Label)

    def button(self, name: str, action: Callable[[], object]) -> Button:
        button = self.find(name, Button)
        self.listen(button.activated, action)
        return button


class Overlay(Screen):
    """Opens over the screen, which it dims and stops."""

    def rebuild(self) -> None:
        super().rebuild()
        self._veil = self.add(Veil(self.kit, self.kit.theme.veil), layer=-1)
        self._veil.arrange()

    def enter(self) -> None:
        def show(progress: float) -> None:
            self.path.set_alpha_scale(ease_out(progress))
            self.body.path.set_scale(mix(0.82, 1, overshoot(progress)))

        self.tween("enter", self.kit.motion.overlay, show)

    def files_changed(self, paths: list[Path]) -> None:
        self.rebuild()
        self.path.set_alpha_scale(1)

    def back(self) -> None:
        self.router.close()


class Veil(Node):
    """Covers the whole window with a colour."""

    def __init__(self, kit: Kit, colour: Colour) -> None:
        super().__init__(kit)
        self._quad = kit.art.quad(self.path)
        self._quad.set_color(colour)
        self._quad.set_transparency(TransparencyAttrib.M_alpha)

    def fit(self) -> None:
        visible = self.kit.viewport.visible
        self._quad.set_scale(visible.width + 2, 1, visible.height + 2)
