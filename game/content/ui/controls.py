"""The default keys and gamepad buttons: assets/tuning/controls.yaml."""

import re
from collections.abc import Collection
from enum import StrEnum, auto
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from game.content.faults import Flaw
from game.content.paths import ASSETS
from game.content.reader.document import FileModel
from game.content.reader.fields import Model, Seconds
from game.content.reader.references import missing_entries


class Action(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    SPECIAL = auto()
    """A game's own extra: the gift, Rearrange, a spare or a new game."""
    PREVIOUS = auto()
    NEXT = auto()
    FULLSCREEN = auto()
    HELP = auto()
    SPEECH = auto()
    REPEAT = auto()
    READ_STATUS = auto()
    READ_ROW = auto()
    READ_COLUMN = auto()
    PREVIOUS_MOVE = auto()
    NEXT_MOVE = auto()
    MAKE_MOVE = auto()
    FOCUS_NEXT = auto()
    FOCUS_PREVIOUS = auto()
    TOP = auto()
    BOTTOM = auto()
    SAVE = auto()
    CUT = auto()
    COPY = auto()
    PASTE = auto()
    SELECT_ALL = auto()


STEPS = {Action.UP: (-1, 0), Action.DOWN: (1, 0), Action.LEFT: (0, -1), Action.RIGHT: (0, 1)}
"""Rows and columns."""

_EDITING = (Action.SAVE, Action.CUT, Action.COPY, Action.PASTE, Action.SELECT_ALL)
NAVIGATION = (Action.FOCUS_NEXT, Action.FOCUS_PREVIOUS, Action.TOP, Action.BOTTOM, *_EDITING)
"""Their keys are the same in every program, so the settings do not offer them."""
READING = (
    *(Action.REPEAT, Action.READ_STATUS, Action.READ_ROW, Action.READ_COLUMN),
    *(Action.PREVIOUS_MOVE, Action.NEXT_MOVE, Action.MAKE_MOVE),
)
"""They do nothing while speech is off."""
_OPTIONAL = (Action.HELP, Action.SPEECH, *READING, *NAVIGATION)

_MODIFIERS = ("ctrl", "alt", "shift", "cmd")
_CHORD = re.compile(rf"((?:(?:{'|'.join(_MODIFIERS)})\+)*)(.*)", re.DOTALL)


def chord(modifiers: Collection[str], key: str) -> str:
    """Such as "ctrl+shift+z", with the modifiers always in one order."""
    return "+".join([*(modifier for modifier in _MODIFIERS if modifier in modifiers), key])


def split_chord(name: str) -> tuple[list[str], str]:
    modifiers, key = _CHORD.findall(name)[0]
    return modifiers.split("+")[:-1], key


def pad_button(name: str) -> str:
    """macOS calls the D-pad a hat."""
    return name.replace("hat_", "dpad_")


_Button = Annotated[str, StringConstraints(min_length=1, strip_whitespace=True, to_lower=True)]
_Key = Annotated[_Button, AfterValidator(lambda name: chord(*split_chord(name)))]


class Binding(Model):
    keys: Annotated[tuple[_Key, ...], Field(min_length=1)]
    pad: tuple[Annotated[_Button, AfterValidator(pad_button)], ...] = ()


class Controls(FileModel):
    PATH = ASSETS / "tuning" / "controls.yaml"

    repeat_delay: Seconds
    repeat_interval: Seconds
    stick_threshold: Annotated[float, Field(gt=0, lt=1)]
    wheel_interval: Seconds = 0.08
    actions: dict[Action, Binding]

    def keys_for(self, action: Action) -> tuple[str, ...]:
        return self.actions[action].keys if action in self.actions else ()

    def pad_for(self, action: Action) -> tuple[str, ...]:
        return self.actions[action].pad if action in self.actions else ()

    def flaws(self) -> list[Flaw]:
        required = [action for action in Action if action not in _OPTIONAL]
        return missing_entries("actions", self.actions, required)
