"""Layouts, goals and names, before any bot plays."""

from functools import cache
from itertools import islice

import pytest

from game.content.campaign.checks import check_setup
from game.content.campaign.generator.fields import OBSTACLE_NAMES
from game.content.campaign.generator.motifs import Motif
from game.content.campaign.generator.outlines import Figure
from game.content.campaign.names import FOODS
from game.content.stage import Difficulty
from game.playtest.generator import Request
from game.playtest.generator.chance import Chance
from game.playtest.generator.layout import Composer
from game.playtest.generator.naming import name_of
from game.playtest.generator.outline import Outline, figure_outline
from game.playtest.generator.placement import stamps
from game.playtest.generator.search import drafts, shipped_sources
from game.rules.campaign import KIND_NAMES
from game.rules.campaign.position import Position


def first_draft(request, seed):
    return next(filter(None, islice(drafts(request.normalised(), seed, shipped_sources()), 200)))


def setup_of(draft):
    return draft.setup(shipped_sources().tuning, 20)


def obstacles_in(setup):
    return {obstacle.name for obstacle in Position(setup).obstacles}


@cache
def many_drafts():
    return [first_draft(Request(label), seed) for label in Difficulty for seed in range(20)]


def drawn(picture, outline, **keys):
    """Each way that the motif stands in the outline. Rows are separated by spaces."""
    rows = outline.split()
    found = stamps(Motif(picture=picture.replace(" ", "\n"), **keys), "a<>^v", Outline("", tuple(rows)))
    return {
        " ".join("".join(stamp.get((r, c), sign) for c, sign in enumerate(row)) for r, row in enumerate(rows))
        for stamp in found
    }


@pytest.mark.parametrize(
    ("picture", "outline", "keys", "expected"),
    [
        ("aaa", "ooooo ooooo ooooo", {"at": ["middle"]}, {"ooooo oaaao ooooo"}),
        ("a.a", "oooo oooo oooo", {"at": ["bottom"]}, {"oooo oooo aooa"}),
        ("aaa", "ooo o.o ooo", {"at": ["middle"]}, set()),
        ("aaa", "ooo o.o ooo", {"at": ["middle"], "clip": True}, {"ooo a.a ooo"}),
        ("aaa", "ooo ooo o.o", {"at": ["floor"]}, {"ooo oao a.a"}),
        ("aaa", "ooo o.o o.o", {"at": ["floor"]}, set()),
        ("aaa", ".o. ooo ooo", {"at": ["ceiling"]}, {".a. aoa ooo"}),
        (">>", "ooooo ooooo ooooo", {"at": ["middle"], "copies": "pair"}, {"ooooo >>o<< ooooo"}),
        (">>>", "ooo ooo ooo", {"at": ["middle"]}, {"ooo >>> ooo", "ooo <<< ooo"}),
        ("a", "ooo ooo ooo", {"at": ["top"], "copies": "four"}, {"aoa ooo aoa"}),
        ("a", "ooo ooo ooo", {"at": ["top"], "copies": "turned"}, {"aoo ooo ooa", "ooa ooo aoo"}),
    ],
)
def test_where_a_motif_stands(picture, outline, keys, expected):
    assert drawn(picture, outline, **keys) == expected


def composed(picture, cast, seed, *, is_mirrored=False):
    """The layout of a figure whose slot a takes trees, and c tiffins."""
    name, tuning = {"en": "Shoe", "vi": "Giày"}, shipped_sources().tuning
    figure = Figure(picture=picture.replace(" ", "\n"), name=name, a=["tree"], c=["tiffin"])
    composer = Composer(
        tuning, tuning.labels[Difficulty.EASY], shipped_sources().motifs.motifs, cast, Chance(seed)
    )
    return composer.compose(figure_outline("shoe", figure, is_mirrored=is_mirrored), with_specials=False)


SHOE = "cooo... oooo... oaoaoao >>>>>>o ooooooo ooooooo"


@pytest.mark.parametrize("seed", range(3))
def test_a_lopsided_figure_shows_what_its_design_has_for_the_obstacles_or_is_not_used(seed):
    trees = {(2, 1): "a", (2, 3): "a", (2, 5): "a"}
    assert composed(SHOE, ("tree",), seed).marks == {"tree": trees}
    lane = {(3, column): "<" for column in range(1, 7)}
    mirrored = composed(SHOE, ("tree", "current"), seed, is_mirrored=True)
    assert mirrored.marks == {"tree": trees, "current": lane}
    assert composed(SHOE, ("lamp",), seed) is None


def test_a_current_runs_where_it_meets_the_other_obstacle():
    for seed in range(15):
        marks = first_draft(
            Request(Difficulty.EASY, ("current", "tree"), ("current", "tree")), seed
        ).layout.marks
        assert any(lane.is_beside(tree) for lane in marks["current"] for tree in marks["tree"])


def test_every_shipped_motif_fits_some_board():
    boards = [Outline("", ("o" * width,) * 9) for width in (9, 8)]
    for name, motif in shipped_sources().motifs.motifs.items():
        assert any(stamps(motif, motif.picture, board) for board in boards), name


@pytest.mark.parametrize("label", [Difficulty.EASY, Difficulty.VERY_HARD])
@pytest.mark.parametrize("required", [(), *((name,) for name in OBSTACLE_NAMES), OBSTACLE_NAMES])
def test_a_layout_holds_just_the_obstacles_that_it_may(label, required):
    setup = setup_of(first_draft(Request(label, required, required), 1))
    assert obstacles_in(setup) == set(required)
    assert 1 <= len(setup.goals) + ("scooter" in required) <= 4
    assert required or set(setup.goals) <= set(FOODS)


def test_other_obstacles_come_from_those_allowed():
    request = Request(Difficulty.HARD, ("tiffin",), ("tiffin", "lamp", "wrap"))
    held = [obstacles_in(setup_of(first_draft(request, seed))) for seed in range(12)]
    assert set.intersection(*held) == {"tiffin"}
    assert set.union(*held) == {"tiffin", "lamp", "wrap"}


def test_goals_follow_from_the_board():
    for setup in map(setup_of, many_drafts()):
        goals = {KIND_NAMES[kind].replace("envelope", "tree") for kind in setup.goals if kind not in FOODS}
        assert obstacles_in(setup) - {"steamer", "scooter", "current"} <= goals <= obstacles_in(setup)
        assert (len(setup.weights), setup.grand_combos) == (5, True)


def test_layouts_are_sound_varied_and_mostly_symmetric():
    setups = list(map(setup_of, many_drafts()))
    assert sum(not check_setup(setup) for setup in setups) >= 0.9 * len(setups)
    assert len({repr((setup.board, setup.layers, setup.currents)) for setup in setups}) == len(setups)
    assert sum(all(row == row[::-1] for row in setup.board) for setup in setups) >= 0.7 * len(setups)
    assert set.union(*map(obstacles_in, setups)) >= set(OBSTACLE_NAMES) - {"scooter"}


def test_a_name_is_short_in_both_languages_and_speaks_only_of_what_is_there():
    names = shipped_sources().names
    for seed, draft in enumerate(many_drafts()):
        name = name_of(draft, names, Chance(seed))
        assert name["en"] != name["vi"]
        assert max(map(len, name.values())) <= names.longest
        absent = [words for kind, words in names.obstacles.items() if kind not in draft.layout.marks]
        assert not any(name["en"].startswith(each.en) for words in absent for each in words.subjects)
        assert not any(name["en"].endswith(each.en) for words in absent for each in words.settings)


def test_peach_trees_do_not_bloom_in_autumn():
    draft = first_draft(Request(Difficulty.EASY, ("tree",), ("tree",)), 0)
    names = [name_of(draft, shipped_sources().names, Chance(seed))["en"] for seed in range(300)]
    about_peaches = [name for name in names if "Peach" in name]
    assert len(set(about_peaches)) > 10
    assert not any("Autumn" in name for name in about_peaches)
