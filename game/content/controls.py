"""The default keys and gamepad buttons: assets/tuning/controls.yaml."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from game.content.document import read
from game.content.faults import ContentError
from game.content.fields import Model, Version1
from game.content.motion import Seconds
from game.content.paths import ASSETS
from game.content.references import missing_entries

CONTROLS = ASSETS / "tuning" / "controls.yaml"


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


STEPS = {Action.UP: (-1, 0), Action.DOWN: (1, 0), Action.LEFT: (0, -1), Action.RIGHT: (0, 1)}
"""Rows and columns."""

_Button = Annotated[str, StringConstraints(min_length=1, strip_whitespace=True, to_lower=True)]


class Binding(Model):
    keys: Annotated[tuple[_Button, ...], Field(min_length=1)]
    pad: tuple[_Button, ...] = ()


class Controls(Model):
    version: Version1
    repeat_delay: Seconds
    repeat_interval: Seconds
    stick_threshold: Annotated[float, Field(gt=0, lt=1)]
    actions: dict[Action, Binding]


def load_controls(path: Path = CONTROLS) -> Controls:
    document = read(path)
    controls = document.validate(Controls)
    if faults := missing_entries(document, "actions", dict.fromkeys(map(str, controls.actions)), Action):
        raise ContentError(faults)
    return controls
