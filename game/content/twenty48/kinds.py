"""The kinds of file that 2048 adds."""

from game.content.kinds import Kind
from game.content.twenty48.level import LevelFile, load_level
from game.content.twenty48.tuning import Twenty48Tuning, load_tuning

KINDS = (
    Kind("2048_level", "stages/2048/*", LevelFile, load_level),
    Kind("2048", "assets/tuning/2048.yaml", Twenty48Tuning, load_tuning),
)
