"""A screen or an overlay that shows a long list as pages of cards."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from game.flow.screen import Screen
from game.scene.node import Node
from game.scene.widgets.button import Pressable
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label


def show_page_number(label: Label, page: int, count: int) -> None:
    label.set_text(label.kit.phrase("map.page", page=page + 1, pages=count))
    label.spoken = label.kit.phrase("speech.page", page=page + 1, pages=count)


class Paged(Screen):
    """Its layout has the group `cards`, the label `page` and the buttons `previous` and `next`."""

    CARD_SHAPE: ClassVar[float]
    """A card's width over its height."""
    LARGEST_CARD: ClassVar[float]

    page = 0
    cards: Sequence[Node] = ()

    @property
    def page_count(self) -> int:
        raise NotImplementedError

    def make_cards(self) -> Sequence[Node]:
        """Of the current page."""
        raise NotImplementedError

    def wire(self) -> None:
        for name, step in (("previous", -1), ("next", 1)):
            self.button(name, partial(self.turn_page, step))
        self._fill()

    def turn_page(self, step: int) -> None:
        if self.page_count > 1:
            self.show_page((self.page + step) % self.page_count)

    def show_page(self, page: int) -> None:
        """The focus keeps its place among the cards."""
        place = next((index for index, card in enumerate(self.cards) if card is self.focus.current), None)
        self.page = page
        self._fill()
        self.arrange()
        if place is not None and self.cards:
            self.focus_card(min(place, len(self.cards) - 1))
        self.focus.refresh()

    def focus_card(self, index: int) -> None:
        self.focus.give_to(next(node for node in self.cards[index].walk() if isinstance(node, Pressable)))

    def _fill(self) -> None:
        holder = self.find("cards", Node)
        holder.clear()
        grid = holder.add(Grid(self.kit, shape=self.CARD_SHAPE, gap=14, largest=self.LARGEST_CARD))
        self.cards = [grid.add(card) for card in self.make_cards()]
        show_page_number(self.label("page"), self.page, self.page_count)
        for name in ("previous", "page", "next"):
            self.find(name, Node).shown = self.page_count > 1
