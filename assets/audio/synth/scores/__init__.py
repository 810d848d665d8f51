"""The pieces by the name of their file. notation.py explains the signs."""

from . import festival, menu, play, regions

PIECES = {"menu": menu.PIECE, "play": play.PIECE, "festival": festival.PIECE, **regions.PIECES}
