"""The tray's kinds of file, for `check` and the schemas."""

from game.content.kinds import Kind
from game.content.tray.levels import LevelFile, load_level
from game.content.tray.tuning import TrayTuning, load_tray_tuning

KINDS = (
    Kind("tray_level", "stages/tray/*", LevelFile, load_level),
    Kind("tray", "assets/tuning/tray.yaml", TrayTuning, load_tray_tuning),
)
