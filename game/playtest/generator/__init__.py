"""Makes campaign stages to order: composed from motifs, and then checked and labelled by bots."""

from game.playtest.generator.request import Request
from game.playtest.generator.search import generate

__all__ = ["Request", "generate"]
