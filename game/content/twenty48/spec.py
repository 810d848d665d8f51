"""The GameSpec of 2048."""

from pydantic import TypeAdapter

from game.content.common.file_kind import FileKind
from game.content.common.spec import GameSpec
from game.content.twenty48.level import LevelFile, load_level
from game.content.twenty48.replay import FORMAT
from game.content.twenty48.resolve import answer
from game.content.twenty48.tuning import Twenty48Tuning, load_tuning
from game.content.ui.layout_roles import game_roles
from game.rules.twenty48 import Setup, Twenty48Game, parse_move

spec = GameSpec(
    name="2048",
    rules_version=1,
    setup_json=TypeAdapter(Setup),
    new_game=Twenty48Game,
    parse_move=parse_move,
    replay=FORMAT,
    resolve=answer,
    file_kinds=(
        FileKind("2048_level", "stages/2048/*", LevelFile, load_level),
        FileKind("2048", "assets/tuning/2048.yaml", Twenty48Tuning, load_tuning),
    ),
    roles={
        "2048": game_roles(
            backdrop="backdrop",
            group="light garland points controls",
            label="level score best best_title instruction",
            button="up down left right undo hint new_game sizes",
        ),
        "2048_ending": {
            "panel": "sheet",
            "group": "prize",
            "label": "title verdict",
            "button": "keep_going again undo sizes home export",
        },
    },
)
