"""Flips one bit of a save at a time: python -m tests.benchmarks.bit_flips [COUNT]"""

import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.support.bit_flips import BitFlips

PAGE, PAGE_HEADER = 4096, 16


def main(count):
    with tempfile.TemporaryDirectory() as scratch:
        sweep = BitFlips(Path(scratch))
        headers = [
            bit for bit in range(8 * len(sweep.sound)) if bit < 8 * 128 or bit // 8 % PAGE < PAGE_HEADER
        ]
        outcomes = Counter()
        for bit in {*headers, *Random(1).sample(sweep.bits_in_use, count)}:
            try:
                outcomes[sweep.outcome(bit)] += 1
            except AssertionError as error:
                outcomes["wrong"] += 1
                print(f"byte {bit // 8}, bit {bit % 8}: {error}")
    print(dict(outcomes))
    return 1 if outcomes["wrong"] else 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 7500))
