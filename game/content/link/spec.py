"""The GameSpec of Lantern Link."""

from collections.abc import Callable
from functools import partial

from pydantic import TypeAdapter

from game.content.common.file_kind import FileKind
from game.content.common.levels import level_path
from game.content.common.spec import Deal, GameSpec
from game.content.link.level import LevelFile, load_level
from game.content.link.replay import FORMAT
from game.content.link.resolve import answer
from game.content.link.tuning import LinkTuning, load_tuning
from game.content.reader.fields import fold
from game.content.ui.layout_roles import game_roles
from game.rules.link import LinkGame, Setup, parse_move


def _dealer(level: str, fall: bool) -> Callable[[int], Deal]:
    setup = load_tuning().setup(fold(level), load_level(level_path("link", level)), fall=fall)
    return partial(LinkGame, setup)


spec = GameSpec(
    name="link",
    rules_version=1,
    setup_json=TypeAdapter(Setup),
    new_game=LinkGame,
    parse_move=parse_move,
    replay=FORMAT,
    resolve=answer,
    dealer=_dealer,
    file_kinds=(
        FileKind("link_level", "stages/link/*", LevelFile, load_level),
        FileKind("link", "assets/tuning/link.yaml", LinkTuning, load_tuning),
    ),
    roles={
        "link": game_roles(
            group="time_meter combo_lights combo_meter",
            label="time score hints level rules pairs combo",
            button="rearrange hint mute unmute",
        )
    },
)
