"""The pieces that the Journey's stars add to the menu's backdrop."""

from . import boats, showpieces, sky, stalls
from .piece import pictures

PICTURES = pictures(*boats.PIECES, *stalls.PIECES, *sky.PIECES, *showpieces.PIECES)
