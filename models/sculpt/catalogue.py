"""Which models there are, and where they go."""

import argparse
from importlib import import_module
from pathlib import Path

from .kit.model import Model

FOLDER = Path(__file__).resolve().parent.parent

FOODS = ("banh_mi", "banh_xeo", "ca_phe_trung", "goi_cuon", "pho", "rau_muong")
SPECIALS = ("row_popper", "column_popper", "sticky_rice", "firecracker", "dragon_fly")
FRUITS = ("dragon_fruit", "mangosteen", "star_fruit", "watermelon")
SCOOPS = ("scoop_coconut", "scoop_mango", "scoop_pandan", "scoop_ube", "scoop_coffee")
GIFTS = ("gift_line", "gift_bomb", "gift_column", "gift_cross", "gift_tnt", "gift_full")
PROPS = ("scooter", "lantern", "coin", "star")
OBSTACLES = ("steamer", "steamer_2", "steamer_3", "hyacinth", "tree", "coconut", "tiffin")
LAYERS = ("wrap", "hyacinth_bud", "lamp", "lamp_2", "lamp_lit")
OBSTACLE_PROPS = ("steamer_lid", "wrap_parcel", "envelope", "coconut_half", "lamp_icon")
EMBLEMS = ("cart", "tea_set", "paper_lantern")
DECORATIONS = ("lucky_cat", "lotus", "dragon")
CUSTOMER = tuple(f"customer_{mood}" for mood in ("idle", "tap", "happy", "delighted", "clap", "ecstatic"))
NAMES = (
    *(*FOODS, *FRUITS, *SPECIALS, *SCOOPS, *GIFTS, *PROPS),
    *(*OBSTACLES, *LAYERS, *OBSTACLE_PROPS, *EMBLEMS, *DECORATIONS, *CUSTOMER),
)


def sculpt(name: str) -> Model:
    model: Model = import_module(f"{__package__}.{name}").sculpt()
    return model


def known_name(name: str) -> str:
    if name not in NAMES:
        raise argparse.ArgumentTypeError(f"no model is called {name!r}; choose from {', '.join(NAMES)}")
    return name
