"""Clear the Tray's deals, in processor time on one core.

    python tests/benchmarks/tray.py [--deals 10000]

Deals are shared evenly among the four dealt levels. Each solution is replayed through the game's rules and
through the tests' slow ones. It fails if any deal is unsound, or takes 200 ms.
"""

import argparse
import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.content.common.levels import book_of, level_paths
from game.content.tray.level import LevelFile
from game.rules.tray import Level, Position, Setup, TrayGame, deal
from game.rules.tray.difficulty import CERTAIN, DifficultyMeter
from tests.support.tray_boards import fault_in

LIMIT_MS = 200


def timed(work, *arguments):
    start = time.process_time()
    answer = work(*arguments)
    return answer, 1000 * (time.process_time() - start)


def spread(times):
    return f"median {statistics.median(times):.0f} ms, most {max(times):.0f} ms"


def measure_deals(name, level, count):
    times, unsound = [], 0
    for seed in range(count):
        dealt, milliseconds = timed(deal, level, seed)
        times.append(milliseconds)
        unsound += bool(fault_in(level, dealt) or TrayGame(Setup(level), seed, dealt.solution).left)
    print(f"{name}: {count} deals, {unsound} unsound, {spread(times)}")
    return not unsound and max(times) < LIMIT_MS


def measure_difficulty(name, level, count=200):
    for label, chosen in (("easy", level), ("ordinary", Level(level.rows, level.columns, level.kinds))):
        seen = [
            DifficultyMeter(10**6).measure(Position.from_rows(deal(chosen, seed).rows))
            for seed in range(count)
        ]
        odds, ways = [each.odds / CERTAIN for each in seen], [each.ways for each in seen]
        print(
            f"{name}, {label}: heedful random play clears {statistics.mean(odds):.1%}; "
            f"solutions: median {statistics.median(ways):.0f}, least {min(ways)}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    arguments = parser.parse_args()
    levels = {
        name: LevelFile.load(path).level for name, path in level_paths("tray").items() if not book_of(name)
    }
    passed = True
    for name, level in levels.items():
        deal.cache_clear()
        passed &= measure_deals(name, level, arguments.deals // len(levels))
        if level.ways > 1:
            measure_difficulty(name, level)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
