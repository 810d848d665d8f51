from pathlib import Path

import pytest

from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.faults import ContentError
from game.rules.campaign import Special

VERSION_1 = Path(__file__).parents[2] / "fixtures/playtest/version-1.yaml"


def test_the_bands_and_the_shuffle_limit_that_ship():
    tuning = PlaytestTuning.load()
    bands = {label: str(band) for label, band in tuning.bands.items()}
    assert bands == {"easy": "80–100%", "medium": "55–85%", "hard": "30–60%", "very_hard": "12–35%"}
    assert tuning.gate.max_shuffles_per_game == 1


def test_version_1_opens():
    tuning = PlaytestTuning.load(VERSION_1)
    assert (tuning.stars.two, tuning.stars.three) == (0.5, 0.125)
    assert tuning.boosters.kit[0] is Special.STICKY_RICE
    assert [tuning.bands["hard"].holds(rate) for rate in (0.29, 0.3, 0.6, 0.61)] == [False, True, True, False]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("low: 0.30", "low: 0.70", r"version-1.yaml:7: .*low is above high"),
        ("  hard: {low: 0.30, high: 0.60}\n", "", "the label hard has no band"),
        ("samples: 5", "samples: 0", "samples"),
    ],
)
def test_a_fault_is_named(edited, old, new, message):
    with pytest.raises(ContentError, match=message):
        PlaytestTuning.load(edited(VERSION_1, old, new))
