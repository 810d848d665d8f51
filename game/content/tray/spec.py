"""The GameSpec of Clear the Tray."""

from pydantic import TypeAdapter

from game.content.common.file_kind import FileKind
from game.content.common.levels import level_path
from game.content.common.spec import GameSpec
from game.content.tray.level import LevelFile, load_level
from game.content.tray.replay import FORMAT
from game.content.tray.resolve import answer
from game.content.tray.tuning import TrayTuning, load_tuning
from game.content.ui.layout_roles import game_roles
from game.rules.tray import Setup, TrayGame, parse_move

spec = GameSpec(
    name="tray",
    rules_version=1,
    setup_json=TypeAdapter(Setup),
    new_game=TrayGame,
    parse_move=parse_move,
    replay=FORMAT,
    resolve=answer,
    dealer=lambda level, _fall: load_level(level_path("tray", level)).deal,
    file_kinds=(
        FileKind("tray_level", "stages/tray/*", LevelFile, load_level),
        FileKind("tray", "assets/tuning/tray.yaml", TrayTuning, load_tuning),
    ),
    roles={
        "tray": game_roles(
            group="counts rewards rack",
            panel="note purse",
            label="level left coins note_text offer_text no_rewards",
            button="deal undo redo restart hint give_up shop go_back finish",
        ),
        "tray_keypad": {"group": "keys", "label": "level number", "button": "start random close"},
        "tray_shop": {"group": "foods", "label": "price coins advice", "button": "close"},
    },
)
