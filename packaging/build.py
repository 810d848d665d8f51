"""Makes the archives in dist/. `python run.py build` sets up what this needs, and runs it."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from building import linux, macos, speech, windows
from building.archive import pack
from building.checks import check_build
from building.extras import add_extras
from building.freezing import freeze
from building.target import ROOT, BuildError, Target, all_targets


def main() -> int:
    targets = all_targets()
    parser = argparse.ArgumentParser(prog="python run.py build", description="Makes the archives in dist/.")
    names = ", ".join(target.name for target in targets)
    parser.add_argument("platforms", nargs="*", metavar="PLATFORM", help=f"{names}, or a tag; default: all")
    parser.add_argument("--require-signature", action="store_true", help="fail if a Mac build is not signed")
    arguments = parser.parse_args()
    by_word = {word: target for target in targets for word in (target.name, target.tag)}
    if unknown := [word for word in arguments.platforms if word not in by_word]:
        parser.error(f"there is no platform {unknown[0]!r}. Use {names}.")

    os.chdir(ROOT)
    try:
        for target in dict.fromkeys(map(by_word.__getitem__, arguments.platforms)) or targets:
            print(f"Building {target.name}...", flush=True)
            archive = build(target, require_signature=arguments.require_signature)
            print(f"{archive.relative_to(ROOT)}: {archive.stat().st_size / 1e6:.1f} MB", flush=True)
    except (BuildError, OSError, subprocess.CalledProcessError) as error:
        print(f"The build failed: {error}", file=sys.stderr)
        return 1
    return 0


def build(target: Target, *, require_signature: bool) -> Path:
    target.archive.unlink(missing_ok=True)
    wheels = freeze(target)
    if target.system == "linux":
        linux.use_installed_sqlite(target)
    elif target.system == "macos":
        macos.finish_bundle(target)
        if lack := macos.sign(target):
            if require_signature:
                raise BuildError(lack)
            print(f"WARNING: {lack}", file=sys.stderr)
            (target.folder / "UNSIGNED.txt").write_text(f"{lack}\n", encoding="utf-8")
    speech.add_libraries(target, wheels)
    if target.system == "windows":
        windows.link_to_shipped_python(target)
    add_extras(target, wheels)
    check_build(target)
    return pack(target)


if __name__ == "__main__":
    sys.exit(main())
