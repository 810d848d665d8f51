"""The kinds of file that Scoop Rush adds."""

from game.content.kinds import Kind
from game.content.scoops.level import Level, load_level
from game.content.scoops.tuning import ScoopsTuning, load_tuning

KINDS = (
    Kind("scoops", "assets/tuning/scoops.yaml", ScoopsTuning, load_tuning),
    Kind("scoops_level", "stages/scoops/*", Level, load_level),
)
