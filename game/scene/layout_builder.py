"""Builds the tree of nodes that a layout describes."""

from collections.abc import Callable, Mapping
from typing import assert_never

from game.content.games import roles_of
from game.content.ui import layout_model as elements
from game.content.ui.layout_model import AnyElement
from game.scene.kit import Kit
from game.scene.lantern import Lantern
from game.scene.node import N, Node
from game.scene.scenery import Backdrop, Figure, Picture, add_idle_motion
from game.scene.widgets.button import Button, Card
from game.scene.widgets.label import Label
from game.scene.widgets.option import Option
from game.scene.widgets.plate import Plate
from game.scene.widgets.stack import Stack


class NamedNodes(dict[str, Node]):
    """A layout's nodes. Only those among its `roles` are sure to be there, so only they may be looked for."""

    def __init__(self, nodes: Mapping[str, Node], roles: Mapping[str, str]) -> None:
        super().__init__(nodes)
        self._roles = " ".join(roles.values()).split()

    def find(self, name: str, kind: type[N]) -> N:
        assert name in self._roles, f"{name} is not among the layout's roles"
        node = self[name]
        assert isinstance(node, kind), name
        return node

    def label(self, name: str) -> Label:
        return self.find(name, Label)

    def button(self, name: str, action: Callable[[], object]) -> Button:
        button = self.find(name, Button)
        button.listen(button.activated, action)
        return button


def build(parent: Node, layout: str) -> NamedNodes:
    return NamedNodes(_build(parent, parent.kit.layout(layout).nodes), roles_of(layout))


def _build(parent: Node, nodes: Mapping[str, AnyElement]) -> dict[str, Node]:
    made = {}
    for name, element in nodes.items():
        node = made[name] = parent.add(_make(parent.kit, element))
        node.element = None if isinstance(node, Backdrop) else element
        made |= _build(node, element.children)
    return made


def _make(kit: Kit, element: AnyElement) -> Node:
    match element:
        case elements.GroupElement():
            return Node(kit) if element.stack is None else Stack(kit, element.stack)
        case elements.BackdropElement():
            backdrop = Backdrop(kit, element.picture)
            backdrop.path.set_color_scale(element.tint)
            return backdrop
        case elements.PictureElement():
            picture = Picture(kit, element.picture, element.tint, mirror=element.mirror)
            add_idle_motion(picture, picture.quad, element.motion)
            return picture
        case elements.ModelElement():
            figure = Figure(kit, element.model)
            add_idle_motion(figure, figure.quad, element.motion)
            return figure
        case elements.LanternElement():
            return Lantern(kit, element.colour, element.pool)
        case elements.PanelElement():
            return Plate(kit, element.style)
        case elements.LabelElement():
            phrase = kit.phrase(element.text) if element.text else ""
            return Label(kit, phrase, element.style, align=element.align, wrap=element.wrap)
        case elements.ButtonElement():
            phrase = kit.phrase(element.text)
            return (Card if element.card else Button)(
                kit, phrase, icon=element.icon, model=element.model, style=element.style
            )
        case elements.OptionElement():
            return Option(kit, kit.phrase(element.text), element.icon)
        case _:
            assert_never(element)
