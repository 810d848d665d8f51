"""Times the YAML reader on the campaign, and on the files that cost it most.

Run `python tests/benchmarks/reader.py`. It fails if a refusal takes a second of processor time.
"""

import sys
import time

from game.content.faults import ContentError
from game.content.reader.text import MAX_BYTES
from game.content.stage import campaign_paths, load_stage, parse_stage

HEAD = "version: 1\nname: Test\ndifficulty: easy\nmoves: 9\n"
ROOM = MAX_BYTES - 200
COSTLY = {
    "too large": "#" * 20_000_000,
    "deep brackets": "a: " + "[" * ROOM,
    "deep dashes": "- " * (ROOM // 2),
    "alias bomb": "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)),
    "merge bomb": "a0: &a0 {x: 1}\n"
    + "".join(f"a{n + 1}: &a{n + 1} {{<<: [{f'*a{n},' * 9}]}}\n" for n in range(30)),
    "too many values": "a: [" + "x," * (ROOM // 2) + "]",
    "many documents": "---\n" * (ROOM // 4),
    "unknown keys": HEAD + "".join(f"key{n}: 1\n" for n in range(9_900)),
    "unknown goals": HEAD + "goals:\n" + "".join(f"  food{n}: x\n" for n in range(9_900)),
    "unknown refills": HEAD + "refill: [" + "".join(f"phở{n}," for n in range(19_900)) + "]",
    "tabs among spaces": HEAD + "goals:\n  - a\nrefill:\n" + "\t- pho\n" * 19_900,
    "long number": HEAD + "seed: " + "9" * ROOM,
    "tall board": HEAD + "board: |\n" + " o\n" * (ROOM // 3),
    "blank lines": "\r" * ROOM,
    "accents": HEAD + "notes: a" + "\u0301\u0323" * (ROOM // 4),
    "rare accents": HEAD + "notes: a" + "\u05ae\u05b0" * (ROOM // 4),
}


def refusal_seconds(text):
    start = time.process_time()
    try:
        parse_stage(text, "costly.yaml")
    except ContentError:
        return time.process_time() - start
    raise AssertionError("the file was accepted")


def main():
    start = time.process_time()
    stages = [load_stage(path) for path in campaign_paths()]
    print(f"{time.process_time() - start:6.3f} s  load {len(stages)} stages, from cold")
    slowest = 0
    for name, text in COSTLY.items():
        seconds = refusal_seconds(text)
        slowest = max(slowest, seconds)
        print(f"{seconds:6.3f} s  refuse: {name}", flush=True)
    return int(slowest >= 1)


if __name__ == "__main__":
    sys.exit(main())
