"""Measures how hard Clear the Tray's puzzles are, by trying every order of swaps. It drops no spare.

Run `python -m tests.benchmarks.tray_puzzles [FILE...]`; by default the book, and then it fails if that is
out of order.
"""

import sys
from pathlib import Path

from game.content.common.levels import book_of, level_paths
from game.content.tray.level import LevelFile
from tests.support.tray_puzzles import measure


def main(files):
    paths = files or [path for name, path in level_paths("tray").items() if book_of(name)]
    difficulties = []
    print("| Puzzle | Tiles | Fewest swaps | Openings | Odds, 1 in | Difficulty |")
    for path in paths:
        file = LevelFile.load(path)
        seen = measure(file.level)
        difficulties.append(seen.difficulty)
        figures = f"{seen.tiles} | {seen.fewest} | {seen.good_openings} of {seen.openings}"
        odds = f"{seen.tries:,.0f} | {seen.difficulty:,.0f}"
        print(f"| `{path.stem}` {file.name_in('en')} | {figures} | {odds} |", flush=True)
    return 0 if files or difficulties == sorted(difficulties) else "The book is out of order."


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
