"""A stage in a list: its board in small, and its name."""

from pathlib import Path

from game.content.campaign.draft import Draft, read_draft
from game.content.campaign.obstacle_tuning import ObstacleTuning
from game.content.campaign.workshop_tuning import WorkshopTuning
from game.content.faults import ContentError, printable
from game.content.reader.text import read_bytes
from game.profile.drafts import SavedDraft
from game.rules.campaign.obstacles import PIECE_NAMES
from game.rules.grid import EMPTY, VOID, Cell
from game.scene.description import State
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.render.lighting import Colour
from game.scene.scenery import Picture
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.mosaic import Mosaic
from game.scene.widgets.plate import Plate


def draft_at(path: Path, unsaved: SavedDraft | None = None) -> Draft | None:
    try:
        return read_draft(unsaved.text.encode() if unsaved else read_bytes(path), str(path))
    except ContentError:
        return None


def thumbnail(kit: Kit, draft: Draft | None) -> Node:
    if draft is None:
        return Picture(kit, "icons/warning")
    setup, looks = draft.setup, kit.pieces.pieces

    def colour(cell: Cell, piece: int) -> Colour | None:
        if piece != EMPTY:
            return None if piece == VOID else looks[PIECE_NAMES[piece]].colour
        if cell in draft.arrows:
            return (*kit.library.tuning(ObstacleTuning).water[:3], 1)
        layers = (looks[name].colour for name, rows in setup.layers.items() if rows[cell.row][cell.column])
        return next(layers, kit.library.tuning(WorkshopTuning).thumbnail_cell)

    return Mosaic(
        kit,
        [
            [colour(Cell(row, at), piece) for at, piece in enumerate(pieces)]
            for row, pieces in enumerate(setup.board)
        ],
    )


class StageCard(Pressable):
    def __init__(self, kit: Kit, path: Path, unsaved: SavedDraft | None, number: int | None = None) -> None:
        super().__init__(kit)
        self.file, draft = path, draft_at(path, unsaved)
        name: Phrase | str = (
            (lambda: draft.stage.name[kit.preferences.language]) if draft else printable(path.name)
        )
        note = (
            "map.broken"
            if draft is None
            else "workshop.has_draft"
            if unsaved
            else f"map.{draft.stage.difficulty}"
        )
        self._plate = self.face.add(Plate(kit, "slot"))
        self._picture = self.face.add(thumbnail(kit, draft))
        self._number = self.face.add(Label(kit, str(number or ""), "subheading"))
        self._name = self.face.add(Label(kit, name, "small", wrap=True))
        self._note = self.face.add(Label(kit, kit.phrase(note), "field_title"))

    def show_picked(self, is_picked: bool) -> None:
        self._plate.style = "picked_brush" if is_picked else "slot"
        self._plate.fit()

    def states(self) -> tuple[State, ...]:
        return ("picked",) if self._plate.style == "picked_brush" else super().states()

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self._picture.box = Box(0, -0.18 * height, width - 0.5 * height, 0.52 * height)
        self._number.box = Box(0.14 * height - width / 2, -0.35 * height, 0.22 * height, 0.2 * height)
        self._name.box = Box(0, 0.22 * height, 0.92 * width, 0.24 * height)
        self._note.box = Box(0, 0.4 * height, 0.92 * width, 0.12 * height)
