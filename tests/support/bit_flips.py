"""Flips single bits of a real save, and says what the game makes of each."""

import shutil
from contextlib import closing
from pathlib import Path

from game.profile.files import GOOD_COPY, SAVE, find
from game.profile.store import Store

RELEASED = Path(__file__).parents[1] / "fixtures/saves/version-1-all-games.sqlite3"


class BitFlips:
    def __init__(self, scratch):
        self.home = scratch / "home"
        self.home.mkdir()
        shutil.copyfile(RELEASED, self.home / SAVE)
        Store.open(self.home).close()
        self.rows = find(self.home).rows
        self.sound, self.good_copy = ((self.home / name).read_bytes() for name in (SAVE, GOOD_COPY))
        near_data = (
            place for place in range(len(self.sound)) if any(self.sound[max(place - 8, 0) : place + 8])
        )
        self.bits_in_use = [8 * place + bit for place in near_data for bit in range(8)]

    def outcome(self, bit):
        damaged = bytearray(self.sound)
        damaged[bit // 8] ^= 1 << bit % 8
        return self.outcome_of(damaged)

    def outcome_of(self, damaged):
        """Either "unchanged" or "restored". Anything else fails here."""
        shutil.rmtree(self.home)
        self.home.mkdir()
        (self.home / SAVE).write_bytes(damaged)
        (self.home / GOOD_COPY).write_bytes(self.good_copy)
        with closing(Store.open(self.home)) as store:
            store.set_value("probe", 1)
            notices = [notice.kind for notice in store.take_notices()]
            assert store.is_saving, notices
        expected = {**self.rows, ("value", "probe"): ["1"]}
        for name in (SAVE, GOOD_COPY):
            found = find(self.home)
            assert (found.source.name, found.rows) == (name, expected)
            found.source.unlink()
        assert notices in ([], ["restored"])
        return "restored" if notices else "unchanged"
