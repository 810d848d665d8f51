"""The editor's forms: a stage's details, its goals and foods, and its lesson. Each change counts at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.content.campaign.lesson import MAX_LETTERS, MAX_STEPS, LessonStep
from game.content.campaign.names import FOODS
from game.content.campaign.setup_file import MAX_GOAL, MAX_WEIGHT, OPTIONS
from game.content.campaign.stage_file import MAX_SEED
from game.content.reader.fields import MAX_NAME
from game.content.ui.controls import STEPS, Action
from game.flow.screen import Overlay
from game.rules.campaign import ALL, Swap, Tap
from game.rules.campaign.obstacles import GOALS
from game.scene.input.intents import Command, Intent
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.widgets.button import Button
from game.scene.widgets.grid import Grid
from game.scene.widgets.option import Choice, Option, Stepper, Switch
from game.scene.widgets.option import Editor as ValueEditor
from game.screens.campaign.hud import goal_name
from game.screens.campaign.obstacles import icon_of
from game.screens.workshop.host import Editor
from game.screens.workshop.text_entry import add_field, add_translations

_LONGEST_NOTES = 2000
_NO_SEED = _ALL = -1
_DIRECTIONS = {(0, 1): "right", (0, -1): "left", (1, 0): "down", (-1, 0): "up"}


class _Form(Overlay):
    VEIL_SHARE = 0.7

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.context)
        self._editor = editor

    def wire(self) -> None:
        self.button("close", self.back)

    def command(self, action: Action) -> None:
        if action is Action.SAVE:
            self.router.close(lambda: self.router.top.handle(Command(action)))
        else:
            super().command(action)

    def _set(self, name: str, value: object) -> None:
        """A field of the stage, or of its setup."""
        draft = self._editor.draft
        change = draft.with_stage if hasattr(draft.stage, name) else draft.with_setup
        self._editor.change(change(**{name: value}), (self, name))
        self.body.arrange()

    def _row(self, grid: Node, name: Phrase, icon: str | Node, editor: ValueEditor[Any]) -> Option:
        option = grid.add(Option(self.kit, name, icon))
        option.set_editor(editor)
        return option


class DetailsOverlay(_Form):
    LAYOUT = "editor_details"

    def wire(self) -> None:
        super().wire()
        kit, editor, stage = self.kit, self._editor, self._editor.draft.stage
        name = add_translations(
            self,
            "name",
            "workshop.name",
            stage.name,
            MAX_NAME,
            lambda name: self._set("name", name or stage.name),
        )
        add_field(
            self,
            "notes",
            kit.phrase("workshop.notes"),
            stage.notes,
            _LONGEST_NOTES,
            partial(self._set, "notes"),
        )
        self.focus.give_to(name)
        grid = self.find("options", Node).add(Grid(kit, shape=9.2, gap=12, largest=96))
        self.options: dict[str, Option] = {}
        for index, key in enumerate(("two_stars", "three_stars")):
            stepper = Stepper(
                kit,
                partial(self._stars, index),
                partial(self._set_stars, index),
                lambda: (0, editor.draft.setup.moves - 1),
                {0: kit.phrase("workshop.none")},
            )
            self.options[key] = self._row(grid, kit.phrase(f"workshop.{key}"), "star", stepper)
        seed = Stepper(
            kit,
            self._seed,
            lambda seed: self._set("seed", None if seed == _NO_SEED else seed),
            (_NO_SEED, MAX_SEED),
            {_NO_SEED: kit.phrase("workshop.none")},
        )
        self.options["seed"] = self._row(grid, kit.phrase("workshop.seed"), "dice", seed)
        for key in (*reversed(OPTIONS), "arena"):
            switch = Switch(kit, partial(self._option, key), partial(self._set, key))
            self.options[key] = self._row(grid, kit.phrase(f"workshop.{key}"), "settings", switch)

    def _option(self, key: str) -> bool:
        stage = self._editor.draft.stage
        return bool(getattr(stage.setup if key in OPTIONS else stage, key))

    def _seed(self) -> int:
        seed = self._editor.draft.stage.seed
        return _NO_SEED if seed is None else seed

    def _stars(self, index: int) -> int:
        return (self._editor.draft.stage.stars or (0, 0))[index]

    def _set_stars(self, index: int, moves: int) -> None:
        """The other threshold gives way, so that three stars always need more than two."""
        if index:
            stars = min(max(self._stars(0), 1), max(moves - 1, 1)), max(moves, 2)
        else:
            stars = moves, max(self._stars(1), moves + 1)
        self._set("stars", stars if moves else None)


class GoalsOverlay(_Form):
    """Left and Right change a number, so Up and Down lead on from one column to the next."""

    LAYOUT = "editor_goals"

    def wire(self) -> None:
        super().wire()
        kit, none = self.kit, self.kit.phrase("workshop.none")
        goals, obstacles, foods = (
            self.find(name, Node).add(Grid(kit, shape=6.6, gap=10, largest=84))
            for name in ("goals", "obstacles", "foods")
        )
        self.goals, self.foods = {}, {}
        for kind in (*FOODS, *GOALS):
            least = _ALL if kind in GOALS and not GOALS[kind].is_endless else 0
            names = {0: none, _ALL: kit.phrase("workshop.all")}
            column = obstacles if kind in GOALS else goals
            self.goals[kind] = self._count_row(column, "goals", kind, (least, MAX_GOAL), names)
        for food in FOODS:
            self.foods[food] = self._count_row(foods, "weights", food, (0, MAX_WEIGHT), {0: none})
            self.foods[food].speak_as(kit.phrase("speech.weight", food=goal_name(kit, food)))
        self.focus.give_to(self.goals[FOODS[0]])

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Command) and intent.action in (Action.UP, Action.DOWN):
            controls, current = self.focus.controls, self.focus.current
            index = controls.index(current) + STEPS[intent.action][0] if current in controls else 0
            self.kit.shows_focus = True
            self.kit.audio.play("hover")
            self.focus.give_to(controls[index % len(controls)])
        else:
            super().handle(intent)

    def _count_row(
        self, grid: Node, field: str, kind: int, limits: tuple[int, int], names: dict[int, Phrase]
    ) -> Option:
        def get() -> int:
            count = getattr(self._editor.draft.setup, field).get(kind, 0)
            return _ALL if count == ALL else int(count)

        def put(count: int) -> None:
            counts = {**getattr(self._editor.draft.setup, field), kind: ALL if count == _ALL else count}
            self._set(field, {key: number for key, number in counts.items() if number})

        return self._row(
            grid,
            goal_name(self.kit, kind),
            Sprite(self.kit, icon_of(kind)),
            Stepper(self.kit, get, put, limits, names),
        )


class LessonOverlay(_Form):
    """One step at a time. A step is part of the lesson once it has a text."""

    LAYOUT = "editor_lesson"
    step = 0
    _text: Mapping[str, str] | None
    _move: Swap | Tap | None

    def wire(self) -> None:
        super().wire()
        kit, lesson = self.kit, self._editor.draft.stage.lesson
        self._before, self._after = lesson[: self.step], lesson[self.step + 1 :]
        self._text, self._move = lesson[self.step] if self.step < len(lesson) else (None, None)
        self.label("step").set_text(kit.phrase("workshop.step", number=self.step + 1))
        self.focus.give_to(
            add_translations(self, "text", "workshop.says", self._text, MAX_LETTERS, self._set_text)
        )
        moves = [None, *filter(None, [self._move]), *self._editor.draft.lesson_moves(self.step)]
        names = {move: self._describe(move) for move in moves}
        self.find("move", Option).set_editor(Choice(kit, lambda: self._move, self._set_move, names))
        self.button("previous", partial(self.turn_page, -1)).enabled = self.step > 0
        self.button("next", partial(self.turn_page, 1))
        self.button("remove", self._remove)
        self._show_buttons()

    def turn_page(self, step: int) -> None:
        if self.find("next" if step > 0 else "previous", Button).enabled:
            self.step += step
            self.rebuild()

    def _describe(self, move: Swap | Tap | None) -> Phrase:
        if move is None:
            return self.kit.phrase("workshop.none")
        first, last = move[0], move[-1]
        way = _DIRECTIONS.get((last.row - first.row, last.column - first.column), "tap")
        return self.kit.phrase(f"workshop.move_{way}", row=first.row + 1, column=first.column + 1)

    def _set_text(self, text: dict[str, str] | None) -> None:
        self._text = text
        self._put()

    def _set_move(self, move: Swap | Tap | None) -> None:
        self._move = move
        self._put()

    def _remove(self) -> None:
        self._set_text(None)
        self.rebuild()

    def _put(self) -> None:
        this = [LessonStep(self._text, self._move)] if self._text else []
        self._set("lesson", (*self._before, *this, *self._after))
        self._show_buttons()

    def _show_buttons(self) -> None:
        can_go_on = self._after or (self._move and self.step + 1 < MAX_STEPS)
        self.find("next", Button).enabled = bool(self._text and can_go_on)
        self.find("remove", Button).enabled = self._text is not None
