"""The editor's buttons for files: new, open, save, share and paste."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.campaign.draft import Draft
from game.content.campaign.workshop_tuning import WorkshopTuning
from game.content.catalog import share_code
from game.content.faults import printable
from game.content.stage import Stage
from game.content.ui.controls import Action
from game.flow.screen import Overlay
from game.playtest.orders import any_stage
from game.scene.clipboard import pasted_text
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.screens.sharing import share_stage
from game.screens.waiting import wait_for_job
from game.screens.workshop.host import Editor
from game.screens.workshop.stage_picker import StagePicker
from game.session.workshop.stage_document import ChangedOnDiskError, StageDocument, blank_draft


class FileMenu(Node):
    """Nothing here asks before it leaves a stage, since its draft stays in the save."""

    def __init__(self, editor: Editor, nodes: NamedNodes) -> None:
        super().__init__(editor.context.kit)
        self._editor, self._router, self._store = editor, editor.context.router, editor.context.store
        actions: dict[str, Callable[[], object]] = {
            "new": lambda: editor.open(StageDocument.new(self._store)),
            "open": lambda: self._router.push(StagePicker(editor.context, self._open, with_drafts=True)),
            "save": self.save,
            "save_copy": self.save_copy,
            "revert": self.revert,
            "share": self._share,
            "paste": self._paste,
            "surprise": self._surprise,
            "packs": partial(self._router.go, "packs"),
        }
        for name, action in actions.items():
            nodes.button(name, partial(self._router.attempt, action))
        self._follow_file()

    def command(self, action: Action) -> bool:
        actions: dict[Action, Callable[[], object]] = {
            Action.SAVE: self.save,
            Action.COPY: self._share,
            Action.PASTE: self._paste,
        }
        if action in actions:
            self._router.attempt(actions[action])
        return action in actions

    def save(self, *, overwrite: bool = False) -> None:
        try:
            self._editor.document.save(overwrite=overwrite)
        except ChangedOnDiskError:
            self._router.push(ConflictOverlay(self._editor, self))
        else:
            self._tell_saved()

    def save_copy(self) -> None:
        self._editor.document.save_copy()
        self._tell_saved()

    def revert(self) -> None:
        self._editor.document.revert()
        self._editor.refresh()

    def _tell_saved(self) -> None:
        self._editor.refresh()
        self._router.notices.post(
            self.kit.phrase("workshop.wrote", path=printable(str(self._editor.document.key)))
        )

    def _open(self, path: Path, *, is_own: bool) -> None:
        self._editor.open((StageDocument.open if is_own else StageDocument.copy_of)(self._store, path))

    def _share(self) -> None:
        if self._editor.draft.problems():
            self._router.notices.post(self.kit.phrase("workshop.mend_first"))
        else:
            share_stage(self._editor.context, self._editor.draft.stage)

    def _paste(self) -> None:
        self._take(share_code.decode(pasted_text()))

    def _surprise(self) -> None:
        wait_for_job(self._editor.context, any_stage(self._editor.draft.stage.difficulty), self._take)

    def _take(self, stage: Stage) -> None:
        """As a change to a blank stage, so that the save keeps it. One just made for a pack will do."""
        if self._editor.draft != blank_draft(self._store):
            self._editor.open(StageDocument.new(self._store))
        self._editor.change(Draft.of(stage))

    def _follow_file(self) -> None:
        self.after("poll", self.kit.library.tuning(WorkshopTuning).file_poll, self._follow_file)
        if self.parent and len(self._router.screens) == 1 and self._editor.document.follow_file():
            self._editor.refresh()


class ConflictOverlay(Overlay):
    LAYOUT = "editor_conflict"

    def __init__(self, editor: Editor, files: FileMenu) -> None:
        super().__init__(editor.context)
        self._name, self._files = printable(editor.document.key.name), files

    @property
    def input_delay(self) -> float:
        return self.kit.motion.question_guard

    def wire(self) -> None:
        files = self._files
        self.label("cause").set_text(self.kit.phrase("workshop.conflict_text", file=self._name))
        answers: dict[str, Callable[[], object]] = {
            "keep_both": files.save_copy,
            "take_theirs": files.revert,
            "overwrite": partial(files.save, overwrite=True),
        }
        for name, answer in answers.items():
            self.button(name, partial(self.router.close, partial(self.router.attempt, answer)))
        self.button("close", self.back)
