"""The GameSpec of Scoop Rush."""

from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from game.content.common.file_kind import FileKind
from game.content.common.spec import GameSpec
from game.content.scoops.level import LevelFile, load_level
from game.content.scoops.replay import FORMAT
from game.content.scoops.resolve import answer
from game.content.scoops.setup_file import SetupFile, write_setup
from game.content.scoops.tuning import ScoopsTuning, load_tuning
from game.content.ui.layout_roles import game_roles
from game.rules.scoops import Move, ScoopsGame, Setup, parse_move

_SavedSetup = Annotated[
    Setup,
    PlainValidator(lambda data: SetupFile.model_validate(data).setup()),
    PlainSerializer(write_setup),
]

spec: GameSpec[Setup, Move, ScoopsGame] = GameSpec(
    name="scoops",
    rules_version=1,
    setup_json=TypeAdapter(_SavedSetup),
    new_game=ScoopsGame,
    parse_move=parse_move,
    replay=FORMAT,
    resolve=answer,
    file_kinds=(
        FileKind("scoops", "assets/tuning/scoops.yaml", ScoopsTuning, load_tuning),
        FileKind("scoops_level", "stages/scoops/*", LevelFile, load_level),
    ),
    roles={
        "scoops": game_roles(
            group="awning bar streak_window gift_slot customer",
            panel="timer_plate bubble",
            label="timer_title timer score best bar_count multiplier streak_advice speech",
        ),
        "scoops_matrix": {"group": "matrix board", "label": "pair effect", "button": "close"},
    },
)
