"""What `check` says of a file that loads, but that a player would not see correctly."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from game.content.catalog.pack import PackFile, listed_files
from game.content.common.levels import NamedLevel
from game.content.faults import Fault, Flaw, Keys, listed, quoted
from game.content.paths import FONT, yaml_names
from game.content.reader.document import read
from game.content.reader.fields import Titles, by_language
from game.content.reader.library import Library
from game.content.reader.references import unknown_name
from game.content.replay import Replay
from game.content.stage import Stage
from game.content.ui import layout_model as elements
from game.content.ui.looks import Looks
from game.content.ui.strings import LANGUAGES, StringsFile
from game.scene.viewport import DESIGN_SIZES, Box, Viewport

_MOST_LETTERS = 8


def warnings_of(path: Path, content: object) -> list[Fault]:
    flaws = [flaw for keys, texts in _texts(content) for flaw in _missing_letters(keys, texts)]
    if isinstance(content, elements.Layout):
        for size in DESIGN_SIZES.values():
            flaws += _off_screen(content.nodes, ("nodes",), Viewport((int(size[0]), int(size[1]))), Box())
    if isinstance(content, PackFile):
        flaws += _missing_stages(content, path.parent)
        boards = Looks(Library()).theme.boards if content.places else {}
        for name, place in content.places.items():
            flaws += unknown_name(("places", name, "board"), "board", place.board, boards)
    if not flaws:
        return []
    document = read(path, replay=isinstance(content, Replay))
    return [document.fault(keys, f"warning: {cause}", suggestion) for keys, cause, suggestion in flaws]


def _texts(content: object) -> Iterator[tuple[Keys, Mapping[str, str]]]:
    """Each text that a player reads, by language."""
    match content:
        case Stage():
            yield ("name",), content.name
            yield from ((("lesson", n, "text"), step.text) for n, step in enumerate(content.lesson))
        case NamedLevel():
            yield ("name",), {language: content.name_in(language) for language in LANGUAGES}
        case PackFile():
            named: dict[Keys, Titles | str | None] = {("name",): content.name}
            named |= {("chapters", n, "name"): chapter.name for n, chapter in enumerate(content.chapters)}
            named |= {("places", key, "name"): place.name for key, place in content.places.items()}
            yield from ((keys, by_language(name)) for keys, name in named.items() if name)
        case Replay():
            yield ("title",), content.title
        case StringsFile():
            yield from ((("strings", name), dict(wording)) for name, wording in content.strings.items())


def _missing_stages(pack: PackFile, folder: Path) -> Iterator[Flaw]:
    files = listed_files(pack, yaml_names(folder))
    for index, chapter in enumerate(pack.chapters):
        for position, name in enumerate(chapter.stages):
            if name not in files:
                cause = f"there is no stage {quoted(name)} in this folder"
                yield Flaw(("chapters", index, "stages", position), cause, "Mend the name, or remove it.")


def _missing_letters(keys: Keys, texts: Mapping[str, str]) -> Iterator[Flaw]:
    for text, language in {text: language for language, text in texts.items()}.items():
        if not text.isascii() and (missing := _not_in_font(text)):
            names = listed(f"{quoted(letter)} (U+{ord(letter):04X})" for letter in missing[:_MOST_LETTERS])
            yield Flaw((*keys, language), f"the game's font has no {names}", "Use other letters.")


def _not_in_font(text: str) -> list[str]:
    from panda3d.core import DynamicTextFont, Filename  # Imported late, since it is slow to load.

    font = DynamicTextFont(Filename.from_os_specific(str(FONT)))
    missing = font.get_glyph(0x10FFFF)  # No font has it, and all missing letters share one glyph.
    letters = (letter for letter in dict.fromkeys(text) if not letter.isascii())
    return [letter for letter in letters if font.get_glyph(ord(letter)) == missing]


def _off_screen(
    nodes: Mapping[str, elements.AnyElement],
    keys: Keys,
    viewport: Viewport,
    parent: Box,
    stacked: bool = False,
) -> Iterator[Flaw]:
    for name, element in nodes.items():
        own = Box() if isinstance(element, elements.BackdropElement) else viewport.box_of(element)
        if own is None:
            continue
        # A stack sets its children's heights on the screen, by which of them the game shows.
        box = (own._replace(y=0) if stacked else own).moved(*parent.centre)
        beyond = max(
            abs(box.x) + (box.width - viewport.design[0]) / 2,
            abs(box.y) + (box.height - viewport.design[1]) / 2,
        )
        if beyond >= 1 and (element.type in ("button", "option") or name == "board"):
            cause = f"{quoted(name)} reaches {beyond:.0f} units off the screen in the {viewport.shape} design"
            yield Flaw((*keys, name, viewport.shape), cause, "Move it, or its parent.")
        is_stack = isinstance(element, elements.GroupElement) and element.stack is not None
        yield from _off_screen(element.children, (*keys, name, "children"), viewport, box, is_stack)
