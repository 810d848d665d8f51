"""Arranges a pack: its name, its chapters with their places, and the order of its stages."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.content.campaign.tuning import CampaignTuning
from game.content.catalog.catalog import JOURNEY
from game.content.catalog.pack import PackStage, Place, load_pack
from game.content.faults import printable
from game.content.paths import STAGES
from game.content.reader.fields import MAX_NAME, by_language
from game.flow.context import Context
from game.profile.drafts import Drafts
from game.scene.kit import Phrase
from game.scene.scenery import Backdrop
from game.scene.widgets.button import Button, Pressable
from game.scene.widgets.option import Choice, Option
from game.screens.campaign.places import chapter_place
from game.screens.paged import Paged
from game.screens.sharing import open_folder
from game.screens.workshop.stage_card import StageCard
from game.screens.workshop.stage_picker import StagePicker
from game.screens.workshop.text_entry import add_translations
from game.session.launch import Destination
from game.session.workshop.pack_document import PackDocument

_PER_PAGE = 10
_TYPING_SECONDS = 0.6


class PackEditorScreen(Paged):
    """A page is a chapter, or ten stages of a long one."""

    LAYOUT = "pack_editor"
    MUSIC = "menu"
    CARD_SHAPE = 1.2
    LARGEST_CARD = 250

    def __init__(
        self, context: Context, folder: Path, picked: Path | None = None, *, is_new: bool = False
    ) -> None:
        super().__init__(context)
        self.document = PackDocument(context.store, folder)
        self._as_created = self.document.pack if is_new else None
        self._picked = picked
        self._renames: dict[str, Callable[[], object]] = {}
        self._journey_places = load_pack(STAGES / JOURNEY, JOURNEY).places
        self._lay_out_pages(0)

    @property
    def page_count(self) -> int:
        return len(self._pages)

    @property
    def chapter(self) -> int:
        return self._pages[self.page][0]

    @property
    def picked(self) -> PackStage | None:
        return next((stage for stage in self._pages[self.page][1] if stage.path == self._picked), None)

    def wire(self) -> None:
        document, kit = self.document, self.kit
        add_translations(self, "name", "workshop.pack_name", document.pack.name, MAX_NAME, self._rename)
        place = Choice(
            kit,
            lambda: document.pack.chapters[self.chapter].place or "",
            self._set_place,
            self._place_names(),
        )
        self.find("place", Option).set_editor(place)
        changes: dict[str, Callable[[], object]] = {
            "add_chapter": self._add_chapter,
            "remove_chapter": lambda: document.remove_chapter(self.chapter),
            "earlier": partial(self._with_picked, lambda stage: document.move_stage(stage, -1)),
            "later": partial(self._with_picked, lambda stage: document.move_stage(stage, 1)),
            "remove": partial(self._with_picked, self._remove),
            "edit": partial(self._with_picked, lambda stage: self._edit(stage.path)),
            "new_stage": lambda: self._edit(document.new_stage(self.chapter)),
            "export": partial(self._if_saved, self._export),
            "play": partial(self._if_saved, partial(self.router.go, "map", pack=document.pack.id)),
        }
        for name, change in changes.items():
            self.button(name, partial(self._change, change)).label.style = "option"
        self.button(
            "add_stage", lambda: self.router.push(StagePicker(self.context, self._add, with_drafts=False))
        ).label.style = "option"
        self.button("home", self.back)
        self.add_cleanup("renames", self._write_renames)
        super().wire()
        self.focus.give_to(self.find("new_stage", Button))

    def make_cards(self) -> list[Pressable]:
        pack, chapter, drafts = self.document.pack, self.chapter, Drafts(self.context.store).all()
        self.find("backdrop", Backdrop).picture = chapter_place(self.kit, pack, chapter).backdrop
        self.label("chapter").set_text(self.kit.phrase("workshop.chapter", number=chapter + 1))
        rename = partial(self._rename_chapter, chapter)
        add_translations(
            self, "chapter_name", "workshop.chapter_name", pack.chapters[chapter].name, MAX_NAME, rename
        )
        self._cards = [
            StageCard(self.kit, stage.path, drafts.get(stage.path), stage.number)
            for stage in self._pages[self.page][1]
        ]
        for card in self._cards:
            card.listen(card.activated, partial(self._pick, card.file))
        self.label("empty").shown = not self._cards
        self.find("remove_chapter", Button).enabled = len(pack.chapters) > 1
        for name in ("export", "play"):
            self.find(name, Button).enabled = bool(pack.stages)
        self._pick(self._picked if self.picked or not self._cards else self._cards[0].file)
        return [*self._cards]

    def show_page(self, page: int) -> None:
        self._write_renames()
        super().show_page(page)

    def back(self) -> None:
        self._write_renames()
        if self.document.pack == self._as_created:
            self.document.remove_if_empty()
        self.router.go("packs", near=self.document.pack.id)

    def _pick(self, path: Path | None) -> None:
        self._picked = path
        for card in self._cards:
            card.show_picked(card.file == path)
        for name in ("earlier", "later", "edit", "remove"):
            self.find(name, Button).enabled = self.picked is not None

    def _with_picked(self, change: Callable[[PackStage], object]) -> None:
        if stage := self.picked:
            change(stage)

    def _change(self, change: Callable[[], object]) -> None:
        self._write_renames()
        self._wanted_chapter = self.chapter
        self.router.attempt(change)
        self._lay_out_pages(self._wanted_chapter)
        self.show_page(self.page)

    def _lay_out_pages(self, chapter: int) -> None:
        """It goes to the picked stage, or else to that chapter."""
        chapters = [self.document.stages_in(index) for index in range(len(self.document.pack.chapters))]
        self._pages = [
            (index, stages[start : start + _PER_PAGE])
            for index, stages in enumerate(chapters)
            for start in range(0, len(stages) or 1, _PER_PAGE)
        ]
        with_picked = (
            page
            for page, (_, stages) in enumerate(self._pages)
            if self._picked in [each.path for each in stages]
        )
        in_chapter = (page for page, (index, _) in enumerate(self._pages) if index == chapter)
        self.page = next(with_picked, next(in_chapter, len(self._pages) - 1))

    def _add_chapter(self) -> None:
        self._wanted_chapter, self._picked = self.chapter + 1, None
        self.document.add_chapter(self._wanted_chapter)

    def _add(self, path: Path, *, is_own: bool) -> None:
        def add() -> None:
            self._picked = self.document.add_stage(self.chapter, path)

        self._change(add)

    def _remove(self, stage: PackStage) -> None:
        self.document.remove_stage(stage)
        self.router.notices.post(self.kit.phrase("workshop.removed"))

    def _edit(self, path: Path) -> None:
        self.router.go(
            "editor",
            path=path,
            back=Destination(self.LAYOUT, {"folder": self.document.folder, "picked": path}),
        )

    def _if_saved(self, action: Callable[[], object]) -> None:
        """Its files are what is played and exported, and not their drafts."""
        drafts = Drafts(self.context.store).all()
        if unsaved := next((stage.path for stage in self.document.pack.stages if stage.path in drafts), None):
            self._picked = unsaved
            self.router.notices.post(self.kit.phrase("workshop.save_first"))
        else:
            action()

    def _export(self) -> None:
        path = self.document.export()
        self.router.notices.post(self.kit.phrase("workshop.wrote", path=printable(str(path))))
        open_folder(self.context, path.parent)

    def _place_names(self) -> dict[str, Phrase]:
        kit = self.kit
        named: Mapping[str, Place] = {**self._journey_places, **self.document.pack.places}
        return {
            "": kit.phrase("workshop.night_market"),
            **{
                place.name: kit.phrase(f"map.{place.name}")
                for place in kit.library.tuning(CampaignTuning).places
            },
            **{
                key: partial(lambda place: by_language(place.name)[kit.preferences.language], place)
                for key, place in named.items()
            },
        }

    def _set_place(self, name: str) -> None:
        self._change(partial(self.document.set_place, self.chapter, name, self._journey_places.get(name)))

    def _rename(self, name: dict[str, str] | None) -> None:
        if name:
            self._after_typing("name", partial(self.document.rename, name))

    def _rename_chapter(self, chapter: int, name: dict[str, str] | None) -> None:
        self._after_typing("chapter", partial(self.document.rename_chapter, chapter, name))

    def _after_typing(self, key: str, rename: Callable[[], object]) -> None:
        self._renames[key] = rename
        self.after("typing", _TYPING_SECONDS, self._write_renames)

    def _write_renames(self) -> None:
        while self._renames:
            self.router.attempt(self._renames.popitem()[1])
