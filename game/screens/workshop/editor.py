"""The stage editor."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from game.content.campaign.draft import Draft
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.campaign.problem import Problem
from game.content.campaign.setup_file import MAX_MOVES
from game.content.campaign.spec import spec
from game.content.campaign.workshop_tuning import WorkshopTuning
from game.content.faults import printable
from game.content.replay import Replay
from game.content.stage import Difficulty
from game.content.ui.controls import STEPS, Action
from game.flow.context import Context
from game.flow.screen import Screen
from game.playtest.live_estimate import LiveEstimate
from game.playtest.trial import Trial
from game.rules.campaign.setup import MAX_SIDE
from game.rules.grid import Cell
from game.scene.input.intents import Command, Intent
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.static_layer import StaticLayer
from game.scene.widgets.button import Button
from game.scene.widgets.option import Choice, Editor, Option, Stepper
from game.scene.widgets.plate import Plate
from game.screens.workshop.board import DraftBoard
from game.screens.workshop.details import DetailsOverlay, GoalsOverlay, LessonOverlay
from game.screens.workshop.figures import Figures
from game.screens.workshop.file_menu import FileMenu
from game.screens.workshop.painter import Painter
from game.screens.workshop.palette import Palette, Swatch
from game.screens.workshop.tune import TuneOverlay
from game.session.launch import Destination, Launch
from game.session.workshop.brushes import Tools, resized
from game.session.workshop.stage_document import StageDocument

_SWITCHES = {
    "fills": "fill",
    "mirrors_across": "mirror_across",
    "mirrors_down": "mirror_down",
    "shows_heat": "flame",
}
"""A field of Tools → its icon."""
_READS_THE_CELL = (*STEPS, Action.CONFIRM, Action.SPECIAL, Action.UNDO, Action.REDO)


@dataclass
class EditorState:
    """It outlives the screen, so that trying the stage loses neither its history nor its figures."""

    document: StageDocument
    estimate: LiveEstimate
    back: Destination
    tools: Tools = field(default_factory=Tools)


class EditorScreen(Screen):
    LAYOUT = "editor"
    MUSIC = "menu"

    def __init__(
        self,
        context: Context,
        path: Path | None = None,
        copy: Draft | None = None,
        back: Destination | None = None,
        state: EditorState | None = None,
    ) -> None:
        """With no file and no copy, it opens what was last in the editor."""
        super().__init__(context)
        self.tuning = self.kit.library.tuning(WorkshopTuning)
        if state is None:
            store = context.store
            document = (
                StageDocument.open(store, path)
                if path
                else StageDocument.new(store, copy)
                if copy
                else StageDocument.resume(store)
            )
            state = EditorState(
                document, LiveEstimate(context.jobs, self.tuning), back or Destination("menu")
            )
        self.state = state
        self.problems: list[Problem] = []
        self._problem = 0

    @property
    def document(self) -> StageDocument:
        return self.state.document

    @property
    def draft(self) -> Draft:
        return self.document.draft

    def wire(self) -> None:
        self.board = self.find("board", Node).add(DraftBoard(self.kit, self.draft))
        self._static = self.add(StaticLayer(self.body, self.board), layer=-1)
        self.palette = self.find("palette", Node).add(Palette(self.state.tools, self.label("brush")))
        self.painter = self.add(Painter(self, self.board, self.state.tools))
        self.files = self.add(FileMenu(self, self.nodes))
        self._figures = Figures(self.nodes)
        self._wire_options()
        actions: dict[str, Callable[[], object]] = {
            "details": lambda: self.router.push(DetailsOverlay(self)),
            "goals": lambda: self.router.push(GoalsOverlay(self)),
            "lesson": lambda: self.router.push(LessonOverlay(self)),
            "tune": partial(self._if_sound, lambda: self.router.push(TuneOverlay(self))),
            "watch_win": partial(self._watch, "win"),
            "watch_loss": partial(self._watch, "loss"),
        }
        for name, action in actions.items():
            self.button(name, action).label.style = "small"
        self.button("title", actions["details"]).label.style = "option"
        self.button("play", partial(self._if_sound, self._play))
        is_in_pack = self.state.back.route != "menu"
        self.button("home", self.back).shown = not is_in_pack
        self.button("to_pack", self.back).shown = is_in_pack
        self.button("undo", partial(self.command, Action.UNDO))
        self.button("redo", partial(self.command, Action.REDO))
        self.button("next_fault", self._next_problem)
        self.listen(self.palette.picked, self._show_problem)
        self.listen(self.board.wheel_turned, self.palette.cycle)
        self.listen(self.board.cell_pointed, self._point)
        self.add_cleanup("estimate", self.state.estimate.stop)
        self.focus.give_to(self.board)
        self.refresh()
        self._check()

    def change(self, draft: Draft, gesture: object = None) -> None:
        if draft != self.draft:
            self.document.change(draft, gesture)
            self.refresh()

    def open(self, document: StageDocument) -> None:
        self.state.estimate.stop()
        self.state.document, self.state.estimate = document, LiveEstimate(self.context.jobs, self.tuning)
        self.add_cleanup("estimate", self.state.estimate.stop)
        self.refresh()

    def refresh(self) -> None:
        """Shows the draft now, and checks and measures it once the player pauses."""
        document, setup = self.document, self.draft.setup
        if self.board.show(self.draft):
            self._static.arrange()
        name = partial(lambda: self.draft.stage.name[self.kit.preferences.language])
        state = "workshop.saved" if document.is_on_disk else "workshop.unsaved"
        self.find("title", Button).set_text(
            self.kit.phrase(state, name=name, file=printable(document.key.name))
        )
        self.find("undo", Button).enabled = document.can_undo
        self.find("redo", Button).enabled = document.can_redo
        self._figures.show_goals(setup)
        for option in ("rows", "columns", "moves", "difficulty"):
            self.find(option, Option).arrange()
        self.after("check", self.tuning.settle, self._check)

    def measure(self) -> None:
        stage = self.draft.stage
        self.state.estimate.measure(
            None if self.problems else Trial(stage.setup, fixed_seed=stage.seed), self._show_figures
        )
        self._show_figures()

    def handle(self, intent: Intent) -> None:
        super().handle(intent)
        is_on_board = self.router.top is self and self.focus.current is self.board
        if is_on_board and isinstance(intent, Command) and intent.action in _READS_THE_CELL:
            self.kit.announcements.post(self.board.read(self.draft, self.board.cursor))

    def summary(self) -> list[str]:
        return [self.kit.phrase("speech.editor")(), self.find("title", Button).label.text, *super().summary()]

    def command(self, action: Action) -> None:
        if action in (Action.UNDO, Action.REDO):
            (self.document.undo if action is Action.UNDO else self.document.redo)()
            self.refresh()
        elif action in (Action.PREVIOUS, Action.NEXT):
            self.palette.cycle(1 if action is Action.NEXT else -1)
        elif action is Action.SPECIAL:
            self.painter.erase(self.board.pointed or self.board.cursor)
        elif action is Action.HINT:
            self._switch("shows_heat")
        elif action is Action.PAUSE:
            self._if_sound(self._play)
        elif not self.files.command(action):
            super().command(action)

    def back(self) -> None:
        self.router.go(self.state.back.route, **self.state.back.arguments)

    def _wire_options(self) -> None:
        def size() -> tuple[int, int]:
            return len(self.draft.setup.board), len(self.draft.setup.board[0])

        kit, sides = self.kit, (1, MAX_SIDE)
        labels = {label: kit.phrase(f"map.{label}") for label in Difficulty}
        editors: dict[str, Editor[Any]] = {
            "rows": Stepper(kit, lambda: size()[0], lambda rows: self._resize(rows, size()[1]), sides),
            "columns": Stepper(
                kit, lambda: size()[1], lambda columns: self._resize(size()[0], columns), sides
            ),
            "moves": Stepper(
                kit,
                lambda: self.draft.setup.moves,
                lambda moves: self.change(self.draft.with_setup(moves=moves), "moves"),
                (1, MAX_MOVES),
            ),
            "difficulty": Choice(
                kit,
                lambda: self.draft.stage.difficulty,
                lambda label: self.change(self.draft.with_stage(difficulty=label)),
                labels,
            ),
        }
        for name, editor in editors.items():
            self.find(name, Option).set_editor(editor)
        self.switches: dict[str, Swatch] = {}
        for name, icon in _SWITCHES.items():
            swatch = Swatch(Picture(kit, f"icons/{icon}"), kit.phrase(f"workshop.{name}"))
            swatch.show_on(getattr(self.state.tools, name))
            swatch.element, self.switches[name] = (holder := self.find(name, Node)).element, swatch
            (holder.parent or holder).add(swatch)
            self.listen(swatch.activated, partial(self._switch, name))

    def _resize(self, rows: int, columns: int) -> None:
        """Steps in a row start from the same board, so that typing 12 does not cut it to 1 on the way."""
        self.change(resized(self.document.before("resize"), rows, columns), "resize")

    def _switch(self, name: str) -> None:
        setattr(self.state.tools, name, is_on := not getattr(self.state.tools, name))
        self.switches[name].show_on(is_on)
        self._show_figures()

    def _check(self) -> None:
        self.clean_up("check")
        self.problems, self._problem = self.draft.problems(), 0
        self.board.mark("fault", sorted({cell for problem in self.problems for cell in problem.cells}))
        self._show_problem()
        self.measure()

    def _point(self, cell: Cell | None) -> None:
        marked = (index for index, problem in enumerate(self.problems) if cell in problem.cells)
        self._problem = next(marked, self._problem)
        self._show_problem()

    def _next_problem(self) -> None:
        self._problem = (self._problem + 1) % max(len(self.problems), 1)
        self._show_problem()

    def _show_problem(self) -> None:
        count, plate, text = len(self.problems), self.find("faults", Plate), self.label("fault")
        if count:
            _, cause, suggestion, _ = self.problems[self._problem]
            number = f"({self._problem + 1}/{count}) " * (count > 1)
            text.set_text(f"{number}{cause[0].upper()}{cause[1:]}. {suggestion}")
        else:
            brush = self.state.tools.brush.name
            text.set_text(
                self.kit.phrase("workshop.advice_current" if brush == "current" else "workshop.advice")
            )
        self.find("next_fault", Button).shown = count > 1
        plate.style = "fault" if count else "notice"
        plate.fit()

    def _show_figures(self) -> None:
        estimate = self.state.estimate
        self._figures.show(
            estimate, self.kit.library.tuning(PlaytestTuning).bands[self.draft.stage.difficulty]
        )
        self.board.show_heat(estimate.totals.clears if self.state.tools.shows_heat else None)
        self.find("watch_win", Button).enabled = bool(estimate.totals.wins.counts)
        self.find("watch_loss", Button).enabled = bool(estimate.totals.losses.counts)

    def _if_sound(self, action: Callable[[], object]) -> None:
        self._check()
        if self.problems:
            self.kit.audio.play("refuse")
            self.router.notices.post(self.kit.phrase("workshop.mend_first"))
        else:
            action()

    def _play(self) -> None:
        self._go(Launch(given_stage=self.draft.stage, is_trial=True, fresh=True, back=self._here()))

    def _watch(self, ending: str) -> None:
        self._check()
        trial, totals = self.state.estimate.trial, self.state.estimate.totals
        number = (totals.wins if ending == "win" else totals.losses).typical_game
        if trial and number is not None:
            self._go(
                Launch(
                    replay=Replay(spec.record(trial.play(number)), self.draft.stage.name), back=self._here()
                )
            )

    def _here(self) -> Destination:
        return Destination(self.LAYOUT, {"state": self.state})

    def _go(self, launch: Launch) -> None:
        self.router.go("campaign", launch=launch)
