"""Repaint all the pictures, or those named: python -m assets.pictures.paint [NAME...]"""

import argparse
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from . import badges, icons, logo, market_pieces, medals, particles, scenery
from .kit import Pixels, save
from .places import (
    ban_gioc,
    bay,
    boulevard,
    can_tho,
    da_lat,
    da_nang,
    ha_giang,
    hue,
    market,
    menu,
    mui_ne,
    nha_trang,
    ninh_binh,
    old_quarter,
    phong_nha,
    river_town,
    terraces,
)

JOURNEY = {
    **ha_giang.PICTURES,
    **ban_gioc.PICTURES,
    **ninh_binh.PICTURES,
    **phong_nha.PICTURES,
    **hue.PICTURES,
    **da_nang.PICTURES,
    **nha_trang.PICTURES,
    **da_lat.PICTURES,
    **mui_ne.PICTURES,
    **can_tho.PICTURES,
}
PICTURES: dict[str, Callable[[], Pixels]] = {
    **icons.PICTURES,
    **badges.PICTURES,
    **medals.PICTURES,
    **particles.PICTURES,
    **logo.PICTURES,
    **scenery.PICTURES,
    **market_pieces.PICTURES,
    **market.PICTURES,
    **menu.PICTURES,
    **old_quarter.PICTURES,
    **terraces.PICTURES,
    **bay.PICTURES,
    **river_town.PICTURES,
    **boulevard.PICTURES,
    **JOURNEY,
}


def names_of(file: str) -> set[str]:
    """backdrops/bay_wide.jpg answers to backdrops, bay, bay_wide and backdrops/bay_wide."""
    path = PurePosixPath(file).with_suffix("")
    return {str(path), *path.parts, path.name.removesuffix("_wide").removesuffix("_tall")}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.pictures.paint", description="Repaint pictures.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a picture or a folder (default: all)")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1], help="the folder to write to")
    arguments = parser.parse_args()
    wanted = set(arguments.names)
    if unknown := wanted.difference(*map(names_of, PICTURES)):
        parser.error(
            f"no picture is called {', '.join(sorted(unknown))}; docs/developers/pictures.md lists them"
        )
    for file, paint in PICTURES.items():
        if not wanted or wanted & names_of(file):
            save(paint(), arguments.out / file, compact=file in JOURNEY)
            print(file)


if __name__ == "__main__":
    main()
