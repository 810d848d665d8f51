"""A stall's levels as pages of cards, book by book."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Protocol

from game.content.common.levels import LOOSE, OWN, book_of
from game.content.common.medals import Medal
from game.flow.screen import Overlay
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.medals import MedalPicture, medal_name
from game.screens.paged import Paged
from game.screens.pause import Host
from game.session.launch import Launch
from game.session.stall import AnyStallSession

PER_PAGE = 15


class _Stall(Host[Any], Protocol):
    def thumbnail(self, level: str) -> Node: ...
    def start_over(self, launch: Launch) -> None: ...


def book_title(kit: Kit, game: str, book: str) -> Phrase:
    """The string GAME.book_FOLDER, or else the names of its folders."""
    if kit.strings.has(key := f"{game}.book_{book}"):
        return kit.phrase(key)
    first, *rest = book.split("/")
    folders = [name for name in rest if name != game] if first == OWN else [book]
    if not book:
        return kit.phrase("stalls.levels")
    if first == LOOSE or not folders:
        return kit.phrase("stalls.loose_level" if first == LOOSE else "stalls.own_levels")
    return lambda: " / ".join(folders).replace("_", " ").title()


def suggested_level(session: AnyStallSession, level: str) -> str:
    """The level itself if it is in a book and has no medal, and otherwise a book's first that has none."""
    medals, books = session.profile.medals(), session.levels.books()
    if book_of(level) in books and book_of(level) and level not in medals:
        return level
    book = books.get(book_of(level) or next(filter(None, books), ""), books[""])
    waiting = (name for name in book if name not in medals and name in session.levels)
    return next(waiting, level if level in book else book[0])


class LevelsOverlay(Paged, Overlay):
    LAYOUT = "stall_levels"
    CARD_SHAPE = 1.2
    LARGEST_CARD = 290

    def __init__(self, stall: _Stall, choices: Mapping[str, str]) -> None:
        """A level starts with the other `choices`."""
        super().__init__(stall.context)
        self._stall = stall
        self._session: AnyStallSession = stall.session
        self._choices = choices
        self._medals = self._session.profile.medals()
        self._books = self._session.levels.books()
        self._pages: list[list[str]] = [
            names[start : start + PER_PAGE]
            for names in self._books.values()
            for start in range(0, len(names), PER_PAGE)
        ]
        self._suggested = suggested_level(self._session, choices["level"])
        self.page = next(index for index, names in enumerate(self._pages) if self._suggested in names)

    @property
    def page_count(self) -> int:
        return len(self._pages)

    @property
    def levels(self) -> list[str]:
        """On this page."""
        return self._pages[self.page]

    def wire(self) -> None:
        super().wire()
        self.button("close", self.back)
        self.focus_card(self.levels.index(self._suggested) if self._suggested in self.levels else 0)

    def make_cards(self) -> list[Pressable]:
        kit, book = self.kit, book_of(self.levels[0])
        names = self._books[book]
        medals = [self._medals[name] for name in names if name in self._medals]
        self.label("title").set_text(book_title(kit, self._session.spec.name, book))
        counts = {"won": len(medals), "count": len(names), "gold": medals.count(Medal.GOLD)}
        self.label("totals").set_text(kit.phrase("stalls.totals", **counts))
        return [self._card(name, names.index(name) + 1 if book else None) for name in self.levels]

    def _card(self, level: str, number: int | None) -> Pressable:
        kit, levels = self.kit, self._session.levels
        if level in levels:
            picture, name = (
                self._stall.thumbnail(level),
                lambda: levels.name_in(level, kit.preferences.language),
            )
            act: Callable[[], object] = partial(self._start, level)
        else:
            picture, name = Picture(kit, "icons/warning"), kit.phrase("map.broken")
            act = partial(self.router.notices.post, str(levels.faults[level]), style="fault")
        is_waiting = self._session.in_progress and level == self._session.level
        card = _LevelCard(picture, name, number, self._medals.get(level), is_next=level == self._suggested)
        card.note = kit.phrase("common.in_progress") if is_waiting else card.note
        card.listen(card.activated, act)
        return card

    def _start(self, level: str) -> None:
        self._stall.start_over(Launch(fresh=True, choices={**self._choices, "level": level}, remembers=True))


class _LevelCard(Pressable):
    def __init__(
        self, picture: Node, name: Phrase, number: int | None, medal: Medal | None, *, is_next: bool
    ) -> None:
        super().__init__(kit := picture.kit)
        self.note = medal_name(kit, medal) if medal else None
        self._plate = self.face.add(Plate(kit, "next_level" if is_next else "slot"))
        self._picture = self.face.add(picture)
        self._number = self.face.add(Label(kit, str(number or ""), "subheading"))
        self._name = self.face.add(Label(kit, name, "small", wrap=True))
        self._medal = self.face.add(MedalPicture(kit, medal) if medal else Node(kit))

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        corner = width / 2 - 0.14 * height
        self._plate.box = Box(0, 0, width, height)
        self._picture.box = Box(0, -0.12 * height, width - 0.52 * height, 0.62 * height)
        self._number.box = Box(-corner, -0.35 * height, 0.21 * height, 0.2 * height)
        self._medal.box = Box(corner, -0.33 * height, 0.3 * height, 0.3 * height)
        self._name.box = Box(0, 0.34 * height, 0.92 * width, 0.26 * height)

    def tip_text(self) -> str:
        return self.note() if self.note else ""
