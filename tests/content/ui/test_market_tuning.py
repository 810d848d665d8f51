"""assets/tuning/market.yaml."""

import pytest

from game.content.checking import check_file
from game.content.faults import ContentError
from game.content.ui.market import MarketTuning


def test_pieces_come_early_and_often_and_the_last_need_more_than_the_journey():
    stars = [piece.stars for piece in MarketTuning.load().pieces.values()]
    assert stars[:3] == [3, 6, 10]
    assert sum(needed <= 160 for needed in stars) >= 0.6 * len(stars)
    assert stars[-4] <= 300 < stars[-3]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("stars: 6,", "stars: 3,", "no more stars than 'star_lantern'"),
        ("stars: 6,", "stars: 0,", "stars"),
        ("fruit_boat:", "fruit_bot:", "Did you mean 'fruit_boat'"),
        ("fruit_boat:", "fruit_boat_outline:", "there is no 'fruit_boat_outline_outline.png'"),
        ("stars: 6,   wide: [", "stars: 6,   wide: [9", "960"),
    ],
)
def test_a_fault_names_its_line_and_its_cause(tmp_path, old, new, cause):
    text = MarketTuning.PATH.read_text(encoding="utf-8")
    path = tmp_path / "assets" / "tuning" / "market.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(ContentError) as raised:
        check_file(path)
    (fault,) = raised.value.faults
    assert fault.line == 1 + text[: text.index(old)].count("\n")
    assert cause in str(fault)
