"""Build models: `python -m models.sculpt [NAME...]`."""

import argparse
from pathlib import Path

from .catalogue import FOLDER, NAMES, known_name, sculpt
from .kit.build import build
from .prebake import prebake


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m models.sculpt", description="Build the game's models.")
    parser.add_argument("names", nargs="*", type=known_name, metavar="NAME", help="default: every model")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where to write NAME.glb")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.names or NAMES:
        path = arguments.folder / f"{name}.glb"
        size = path.write_bytes(build(sculpt(name)))
        print(f"{path.name}: {size / 1000:.0f} KB", flush=True)
    if arguments.folder == FOLDER:
        prebake(arguments.names or NAMES)


if __name__ == "__main__":
    main()
