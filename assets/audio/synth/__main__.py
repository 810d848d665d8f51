"""Writes the named sounds, or all of them, under assets/audio/."""

import argparse
from pathlib import Path

from game.content.ui.sound import PANNED

from .dsp import RATE
from .effects import EFFECTS
from .scores import PIECES
from .scores.regions import REGIONS
from .studio import finish_effect, save

FOLDER = Path(__file__).resolve().parent.parent


def main() -> None:
    known = [*EFFECTS, *PIECES]
    parser = argparse.ArgumentParser(prog="python -m assets.audio.synth", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    for name in names:
        if name not in known:
            parser.error(f"there is no sound called {name!r}; choose from {', '.join(known)}")
    for name in names:
        if name in PIECES:
            sound, path = PIECES[name].render(), FOLDER / "music" / f"{name}.ogg"
        else:
            sound, path = (
                finish_effect(EFFECTS[name](), is_mono=name in PANNED),
                FOLDER / "effects" / f"{name}.ogg",
            )
        outcome = "written" if save(sound, path, compact=name in REGIONS) else "unchanged"
        print(f"{name:15} {len(sound) / RATE:6.2f} s {path.stat().st_size / 1000:6.0f} kB  {outcome}")


if __name__ == "__main__":
    main()
