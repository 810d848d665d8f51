"""Times `pho-logic playtest` as a designer runs it, start-up included. For Linux and macOS.

Run `python tests/benchmarks/playtest_speed.py`. On a busy machine, go by the processor's time, which is
that of all the processes together. Memory is the peak of the largest process.
"""

import os
import subprocess
import sys
import time

from game.content.paths import STAGES

JOBS = 2
RUNS = {
    "1,000 games of stage 1": ("1", 1000),
    "10,000 games of stage 1": ("1", 10_000),
    "1,000 games of stage 13": ("13", 1000),
    "200 games of all 25": (str(STAGES / "campaign"), 200),
}
MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


def measure(path, games):
    words = ["playtest", path, "--games", str(games), "--jobs", str(JOBS), "--json"]
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "game", *words], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"playtest {path} failed")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MEGABYTE


def main():
    print(f"{f'Greedy, {JOBS} jobs':26}{'wall':>9}{'processor':>11}{'memory':>9}")
    for name, run in RUNS.items():
        wall, processor, memory = measure(*run)
        print(f"{name:26}{wall:7.1f} s{processor:9.1f} s{memory:6.0f} MB", flush=True)


if __name__ == "__main__":
    main()
