"""Chooses any stage: an unsaved draft, one of the player's own, or one that ships."""

from functools import partial
from pathlib import Path
from typing import Protocol

from game.content.archive import zip_of
from game.content.campaign.workshop_tuning import BLANK_STAGE
from game.content.catalog.catalog import Catalog
from game.content.paths import yaml_names
from game.flow.context import Context
from game.flow.screen import Overlay
from game.profile.drafts import Drafts
from game.scene.kit import Phrase
from game.scene.widgets.button import Pressable
from game.scene.widgets.option import Choice, Option
from game.screens.campaign.places import pack_title
from game.screens.paged import Paged
from game.screens.workshop.stage_card import StageCard
from game.session.workshop.stage_document import own_folder

_PER_PAGE = 15


class Choose(Protocol):
    def __call__(self, path: Path, *, is_own: bool) -> object: ...


class StagePicker(Paged, Overlay):
    LAYOUT = "editor_stages"
    CARD_SHAPE = 1.2
    LARGEST_CARD = 260

    def __init__(self, context: Context, choose: Choose, *, with_drafts: bool) -> None:
        super().__init__(context)
        kit, self._choose, self._own = self.kit, choose, own_folder(context.store)
        self._drafts = Drafts(context.store).all() if with_drafts else {}
        packs = sorted(Catalog(self._own).packs, key=lambda pack: not pack.folder.is_relative_to(self._own))
        examples = [BLANK_STAGE.with_name(name) for name in yaml_names(BLANK_STAGE.parent)]
        sources: list[tuple[Phrase, list[Path]]] = [
            (kit.phrase("workshop.drafts"), list(self._drafts)),
            *((pack_title(kit, pack), [stage.path for stage in pack.stages]) for pack in packs),
            (kit.phrase("workshop.examples"), examples),
        ]
        self._sources = [source for source in sources if source[1]]
        self._source = 0

    @property
    def page_count(self) -> int:
        return -(-len(self._sources[self._source][1]) // _PER_PAGE)

    def wire(self) -> None:
        super().wire()
        names = {index: name for index, (name, _) in enumerate(self._sources)}
        self.find("source", Option).set_editor(
            Choice(self.kit, lambda: self._source, self._show_source, names)
        )
        self.button("close", self.back)
        self.focus_card(0)

    def make_cards(self) -> list[Pressable]:
        cards: list[Pressable] = []
        for path in self._sources[self._source][1][self.page * _PER_PAGE :][:_PER_PAGE]:
            is_own = path in self._drafts or (path.is_relative_to(self._own) and not zip_of(path))
            choose = partial(self.router.attempt, partial(self._choose, path, is_own=is_own))
            cards.append(card := StageCard(self.kit, path, self._drafts.get(path)))
            card.listen(card.activated, partial(self.router.close, choose))
        return cards

    def _show_source(self, index: int) -> None:
        self._source = index
        self.show_page(0)
