import pytest

from game.content.campaign.generator.motifs import Motifs
from game.content.campaign.generator.names import Names
from game.content.campaign.generator.outlines import Outlines
from game.content.campaign.generator.tuning import GeneratorTuning
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.catalog.pack import load_pack
from game.content.faults import ContentError
from game.content.paths import STAGES

WALL = "  wall:\n    a: [steamer, wrap]\n"
RIVER = "    weight: 5\n    picture: |\n      > > >"


def test_the_generator_is_stricter_than_the_journeys_gate():
    limits, journey = GeneratorTuning.load().limits, load_pack(STAGES / "journey", "journey").gate
    assert limits.shuffles < journey.max_shuffles_per_game
    assert limits.skill_gap > journey.min_skill_gap
    assert limits.cascade_caps < PlaytestTuning.load().gate.max_cascade_caps_per_game


@pytest.mark.parametrize(
    ("model", "old", "new", "message"),
    [
        (Motifs, WALL, WALL.replace("steamer", "stemer"), r"motifs.yaml:\d+: .*Did you mean 'steamer'"),
        (Motifs, WALL, "  wall:\n", "'wall' does not say what a stands for"),
        (Motifs, WALL, f"{WALL}    b: [lamp]\n", "the picture of 'wall' has no b"),
        (Motifs, RIVER, RIVER.replace("> > >", "> < >"), "point at each other"),
        (Motifs, RIVER, RIVER.replace("> > >", "> ? >"), "'\\?' has no meaning in this picture"),
        (Motifs, WALL, f"{WALL}    copies: three\n", "copies"),
        (
            Motifs,
            "form: trail\n    picture: |\n      a a a",
            "form: trial\n    picture: |\n      a a a",
            "no form .trial.",
        ),
        (Outlines, "heights: [7, 10]", "heights: [10, 7]", "the first number is above the second"),
        (Outlines, "heights: [7, 10]", "heights: [7, 13]", "at most 12 rows"),
        (Outlines, "  flat:\n", "  odd:\n    only: top\n    picture: ooo\n  flat:\n", "as wide as 'odd'"),
        (Outlines, "  flat:\n", "  odd:\n    picture: |\n      ooo\n      oo\n  flat:\n", "differ in length"),
        (Names, "  pho:\n", "  sticky_rice:\n", "'sticky_rice' is not a food"),
        (GeneratorTuning, "level: 2", "level: 9", "there is no level 9"),
        (GeneratorTuning, "  scooter: {", "  # scooter: {", "obstacles has no 'scooter'"),
    ],
)
def test_a_fault_is_named(edited, model, old, new, message):
    with pytest.raises(ContentError, match=message):
        model.load(edited(model.PATH, old, new))
