"""Loads a screen's layout, and checks all that it names."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.content.faults import Flaw, Keys, closest
from game.content.paths import ASSETS, MODELS, PICTURES
from game.content.reader.document import load
from game.content.reader.library import Library
from game.content.reader.references import missing_backdrop, missing_file, unknown_name
from game.content.ui import layout_model as elements
from game.content.ui.layout_model import AnyElement, Layout
from game.content.ui.looks import Looks
from game.content.ui.strings import Strings
from game.content.ui.theme import Theme

LAYOUTS = ASSETS / "layouts"
MAX_POOLS = 4


def load_layout(
    path: Path, roles: Mapping[str, str], theme: Theme | None = None, strings: Strings | None = None
) -> Layout:
    """The theme and strings that ship are read, unless the caller passes them in."""
    theme, strings = theme or Looks(Library()).theme, strings or Strings(Library())
    return load(path, Layout, lambda layout: _flaws(layout, roles, theme, strings))


def _flaws(layout: Layout, roles: Mapping[str, str], theme: Theme, strings: Strings) -> Iterator[Flaw]:
    types: dict[object, str] = {}
    pools = 0
    for keys, element in _walk(layout.nodes, ("nodes",)):
        if keys[-1] in types:
            yield Flaw(keys, f"two nodes are named '{keys[-1]}'", "Rename one.")
        types[keys[-1]] = element.type
        yield from _dangling_names(keys, element, theme, strings)
        if isinstance(element, elements.LanternElement) and element.pool:
            pools += 1
            if pools > MAX_POOLS:
                yield Flaw(keys, f"only {MAX_POOLS} lanterns can have a pool", "Remove one.")
    for wanted, names in roles.items():
        for name in names.split():
            if types.get(name) != wanted:
                cause = f"the screen needs a node named '{name}', of type {wanted}"
                yield Flaw(("nodes", name), cause, "Put it back.")


def _walk(nodes: Mapping[str, AnyElement], keys: Keys) -> Iterator[tuple[Keys, AnyElement]]:
    for name, element in nodes.items():
        yield (*keys, name), element
        yield from _walk(element.children, (*keys, name, "children"))


def _dangling_names(keys: Keys, element: AnyElement, theme: Theme, strings: Strings) -> Iterator[Flaw]:
    if text := getattr(element, "text", None):
        topic = text.partition(".")[0]
        known = strings.keys(topic) or strings.keys(closest(topic, strings.topics) or "common")
        yield from unknown_name((*keys, "text"), "string", text, known)
    if icon := getattr(element, "icon", None):
        yield from missing_file((*keys, "icon"), PICTURES / "icons" / f"{icon}.png")
    if model := getattr(element, "model", None):
        yield from missing_file((*keys, "model"), MODELS / f"{model}.glb")
    match element:
        case elements.BackdropElement():
            yield from missing_backdrop((*keys, "picture"), element.picture)
        case elements.PictureElement():
            yield from missing_file((*keys, "picture"), PICTURES / f"{element.picture}.png")
        case elements.PanelElement() | elements.ButtonElement():
            yield from unknown_name((*keys, "style"), "surface", element.style, theme.surfaces)
        case elements.LabelElement():
            yield from unknown_name((*keys, "style"), "text style", element.style, theme.texts)
