"""Lantern Link's kinds of file, for `check` and the schemas."""

from game.content.kinds import Kind
from game.content.link.level import Level, load_level
from game.content.link.tuning import LinkTuning, load_link_tuning

KINDS = (
    Kind("link_level", "stages/link/*", Level, load_level),
    Kind("link", "assets/tuning/link.yaml", LinkTuning, load_link_tuning),
)
