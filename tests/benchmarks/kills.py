"""Kills a process that is saving moves, and checks the save after each kill.

python -m tests.benchmarks.kills [KILLS]
"""

import sys
import tempfile
from pathlib import Path

from tests.profile.test_kill import kill_and_check

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 1000
    with tempfile.TemporaryDirectory() as folder:
        kill_and_check(Path(folder), kills)
    print(f"{kills:,} kills: none lost more than the move in flight, and none damaged the save.")
