import hashlib
from itertools import product

import pytest

from game.rules.tray import Level, NoDealError, Position, deal
from game.rules.tray.difficulty import DifficultyMeter
from game.rules.tray.footprints import takes_lines
from tests.support.tray_boards import LEVELS, fault_in

GOLDEN = {"small": "8dad2a06ad9a", "medium": "92d27442d393", "large": "9eb88173fd9a", "feast": "d8eb2e778771"}


@pytest.mark.parametrize("name", LEVELS)
def test_deals_are_full_and_clearable_and_never_change(name):
    """Numbers are shared between players and kept in saves. A change here needs a new rules version."""
    deals = [deal(LEVELS[name], seed) for seed in range(-2, 12)]
    assert [fault_in(LEVELS[name], dealt) for dealt in deals] == [None] * len(deals)
    assert len({dealt.rows for dealt in deals}) == len(deals)
    assert hashlib.sha256(repr([dealt.rows for dealt in deals]).encode()).hexdigest()[:12] == GOLDEN[name]


@pytest.mark.parametrize(
    "shape",
    [(1, 6, 2), (6, 1, 2), (1, 12, 4), (2, 7, 3), (3, 3, 3), (3, 6, 6), (4, 11, 5), (13, 2, 4), (16, 16, 6)],
)
def test_other_rectangles_deal_too(shape):
    assert fault_in(Level(*shape), deal(Level(*shape), 1)) is None


def test_a_tray_that_cannot_be_built_says_so():
    with pytest.raises(NoDealError, match="2×2"):
        deal(Level(2, 2, 2), 0)


def test_small_deals_have_several_ways_and_are_easier_than_ordinary_ones():
    def measures(level):
        return [
            DifficultyMeter(10**6).measure(Position.from_rows(deal(level, seed).rows)) for seed in range(8)
        ]

    easy, ordinary = measures(LEVELS["small"]), measures(Level(5, 5, 4))
    assert min(each.ways for each in easy) >= 6
    assert sum(each.odds for each in easy) > 3 * sum(each.odds for each in ordinary)


def test_room_takes_lines_exactly_when_lines_can_fill_it():
    def can_fill(room):
        first = next((column for column, free in enumerate(room) if free), None)
        if first is None:
            return True
        rests = [(*room[:first], room[first] - length, *room[first + 1 :]) for length in (3, 4, 5)]
        for end in range(first + 3, len(room) + 1):
            rests.append(tuple(free - (first <= column < end) for column, free in enumerate(room)))
        return any(min(rest) >= 0 and can_fill(rest) for rest in rests)

    for room in product(range(5), repeat=5):
        assert takes_lines(room) == can_fill(room), room
