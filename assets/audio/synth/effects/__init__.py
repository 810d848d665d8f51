"""Every effect by the name of its file. Those that climb through a cascade are tuned to G."""

from collections.abc import Callable

from ..dsp import Signal
from . import board, celebrations, grand_combos, interface, obstacles, scoops, specials, stalls

EFFECTS: dict[str, Callable[[], Signal]] = {
    recipe.__name__: recipe
    for module in (board, specials, obstacles, grand_combos, celebrations, interface, scoops, stalls)
    for recipe in module.RECIPES
}
