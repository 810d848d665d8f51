"""The player's packs, and the files in their folder that cannot be used."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.archive import zip_of
from game.content.catalog import share_code
from game.content.catalog.catalog import Catalog
from game.content.catalog.pack import Pack
from game.content.catalog.unusable import unusable_files
from game.content.faults import Fault, printable
from game.content.ui.controls import Action
from game.content.ui.strings import LANGUAGES
from game.flow.context import Context
from game.profile.stages import StageProfile
from game.scene.clipboard import pasted_text
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.viewport import Box
from game.scene.widgets.button import Button, Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.scene.widgets.scroller import Row, Scroller
from game.screens.campaign.places import pack_title
from game.screens.paged import Paged
from game.screens.sharing import open_folder
from game.screens.workshop.stage_card import draft_at, thumbnail
from game.session.launch import Launch
from game.session.workshop.pack_document import PackDocument
from game.session.workshop.stage_document import add_own_stage, own_folder

_PER_PAGE = 5
_PADDING = 16


class PacksScreen(Paged):
    LAYOUT = "packs"
    MUSIC = "menu"
    CARD_SHAPE = 7
    LARGEST_CARD = 136

    def __init__(self, context: Context, near: str | None = None) -> None:
        """It opens at the pack whose id is `near`."""
        super().__init__(context)
        self._folder = own_folder(context.store)
        self._scan()
        self.page = next((index for index, pack in enumerate(self.packs) if pack.id == near), 0) // _PER_PAGE

    @property
    def page_count(self) -> int:
        return max(-(-len(self.packs) // _PER_PAGE), 1)

    def wire(self) -> None:
        super().wire()
        self.button("home", self.back)
        actions: dict[str, Callable[[], object]] = {
            "new": self._new_pack,
            "paste": self._paste,
            "folder": self._open_folder,
            "workshop": partial(self.router.go, "editor"),
        }
        for name, action in actions.items():
            self.button(name, partial(self.router.attempt, action)).label.style = "option"
        self.label("empty").shown = not self.packs
        self._show_faults(self.faults)
        # Reading every stage of a large pack takes seconds.
        work = partial(unusable_files, self._folder)
        if self.kit.window.on_screen:
            self.add_cleanup("faults", self.context.jobs.submit(work, self._show_faults).cancel)
        else:
            self._show_faults(work())
        self.focus.give_to(self.rows[0].play if self.rows else self.find("new", Button))

    def make_cards(self) -> Sequence[Node]:
        results, self.rows = StageProfile(self.context.store).results(), []
        for pack in self.packs[self.page * _PER_PAGE :][:_PER_PAGE]:
            won = sum(stage.id in results and results[stage.id].won for stage in pack.stages)
            row = _PackRow(
                self.kit, pack, self.kit.phrase("workshop.pack_progress", won=won, count=len(pack.stages))
            )
            arrange = partial(self.router.go, "pack_editor", folder=pack.folder)
            row.listen(
                row.play.activated, partial(self.router.go, "map", pack=pack.id) if pack.stages else arrange
            )
            row.listen(row.edit.activated, arrange)
            row.edit.shown = pack.folder != self._folder and not zip_of(pack.folder)
            self.rows.append(row)
        return self.rows

    def command(self, action: Action) -> None:
        if action is Action.PASTE:
            self.router.attempt(self._paste)
        else:
            super().command(action)

    def back(self) -> None:
        self.router.go("menu")

    def window_focus_changed(self, has_focus: bool) -> None:
        """The player may be back from the file manager."""
        super().window_focus_changed(has_focus)
        before = self.packs, self.faults
        if has_focus and self.router.top is self:
            self._scan()
            self.page = min(self.page, self.page_count - 1)
            # Only then, or the click that brought the focus would be lost.
            if (self.packs, self.faults) != before:
                self.rebuild()

    def _scan(self) -> None:
        catalog = Catalog(self._folder)
        self.packs, self.faults = catalog.own_packs, catalog.faults

    def _show_faults(self, faults: Sequence[Fault]) -> None:
        holder = self.find("faults", Node)
        holder.clear()
        self.label("no_faults").shown = not faults
        if faults:
            scroller = holder.add(Scroller(self.kit))
            for fault in faults:
                scroller.append(_FaultRow(self.kit, str(fault).replace(str(self._folder / "_")[:-1], "")))
            holder.arrange()

    def _open_folder(self) -> None:
        open_folder(self.context, self._folder)
        self.router.notices.post(printable(str(self._folder)))

    def _new_pack(self) -> None:
        document = PackDocument.create(
            self.context.store, dict.fromkeys(LANGUAGES, self.kit.phrase("workshop.my_pack")())
        )
        self.router.go("pack_editor", folder=document.folder, is_new=True)

    def _paste(self) -> None:
        path = add_own_stage(self.context.store, share_code.decode(pasted_text()))
        self.router.go("campaign", launch=Launch(stage=path))


class _PackRow(Node):
    def __init__(self, kit: Kit, pack: Pack, progress: Phrase) -> None:
        super().__init__(kit)
        self.pack = pack
        self.play = self.add(Pressable(kit))
        self.edit = self.add(Button(kit, kit.phrase("workshop.arrange"), icon="pencil", style="quiet"))
        face = self.play.face
        self._plate = face.add(Plate(kit, "plaque"))
        self._picture = face.add(thumbnail(kit, draft_at(pack.stages[0].path)) if pack.stages else Node(kit))
        self._name = face.add(Label(kit, pack_title(kit, pack), "subheading", align="left"))
        self._progress = face.add(Label(kit, progress, "small", align="left"))

    def fit(self) -> None:
        height = self.box.height
        width = self.box.width - 0.95 * height
        self.play.box = Box((width - self.box.width) / 2, 0, width, height)
        self.edit.box = Box(self.box.width / 2 - 0.35 * height, 0, 0.7 * height, 0.7 * height)
        self._plate.box = Box(0, 0, width, height)
        self._picture.box = Box(0.58 * height - width / 2, 0, 0.76 * height, 0.76 * height)
        self._name.box = Box(0.5 * height, -0.16 * height, width - 1.4 * height, 0.42 * height)
        self._progress.box = Box(0.5 * height, 0.22 * height, width - 1.4 * height, 0.3 * height)


class _FaultRow(Row):
    def __init__(self, kit: Kit, text: str) -> None:
        super().__init__(kit)
        self._plate = self.add(Plate(kit, "fault"))
        self._text = self.add(Label(kit, text, "small", align="left", wrap=True))

    def height_for(self, width: float) -> float:
        return self._text.height_for(width - 2 * _PADDING) + 2 * _PADDING

    def fit(self) -> None:
        self._plate.box = Box(0, 0, self.box.width, self.box.height)
        self._text.box = Box(0, 0, self.box.width - 2 * _PADDING, self.box.height - _PADDING)
