"""Whole stages, with the bots."""

import pickle
from functools import partial
from pathlib import Path

import pytest

from game.content.campaign.generator.outlines import Figure
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.stage import Difficulty, dump_stage, parse_stage
from game.errors import UserError
from game.jobs import Jobs
from game.playtest import gate
from game.playtest.generator import Request, generate
from game.playtest.generator.sample import NEVER, Sample
from game.playtest.simulation import Simulation

PINNED = Path(__file__).parents[2] / "fixtures/stages/generated.yaml"
"""What `generate --difficulty medium --with steamer,lamp --seed 1` writes."""
PLAIN = Request(Difficulty.MEDIUM, allowed=())


def test_a_request_and_a_seed_give_the_same_file_everywhere_and_it_passes_the_gate():
    order = partial(generate, Request(Difficulty.MEDIUM, ("Steamers", "lamp", "lamp")), 1)
    stage = pickle.loads(pickle.dumps(order))()
    assert dump_stage(stage) == PINNED.read_text(encoding="utf-8")
    assert parse_stage(dump_stage(stage), "made.yaml") == stage

    tuning = PlaytestTuning.load()
    [figures] = Simulation(tuning, 80).run({"made.yaml": stage}, Jobs())
    assert gate.failures(figures, tuning.gate) == []
    left = [stage.setup.moves - used for used in figures.totals.wins.counts.elements()]
    two, three = (sum(each >= threshold for each in left) / len(left) for threshold in stage.stars)
    assert 0 < three < 0.25 < two < 0.75


def test_one_batch_of_games_gives_the_budget_for_any_win_rate():
    sample = Sample([10, 12, 12, 14, 15, 16, 18, 20, 25, NEVER])
    assert [sample.moves_for(rate) for rate in (0.25, 0.5, 0.58, 0.95)] == [12, 15, 16, NEVER]
    assert (sample.win_rate(15), sample.share_with_left(15, 3)) == (0.5, 0.6)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        (Request(Difficulty.EASY, ("stemer",)), "no obstacle 'stemer'. Did you mean 'steamer'"),
        (Request(Difficulty.EASY, allowed=("pho",)), "no obstacle 'pho'"),
        (Request(Difficulty.EASY, ("lamp", "wrap"), ("wrap",)), "requires lamp without allowing it"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(request_, message):
    with pytest.raises(UserError, match=message):
        generate(request_, 0)


def test_a_request_with_no_room_is_refused_before_any_bot_plays(sources_with):
    sources, games = sources_with(composition={"most_blocked": 0}, effort={"layouts": 5}), []
    with pytest.raises(UserError, match=r"No hard stage with tree .* 5 had no room for all the obstacles"):
        generate(Request(Difficulty.HARD, ("envelopes",)), 0, games.append, sources)
    assert not games


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"limits": {"typical_win": 99}}, "took too few moves"),
        ({"limits": {"moves": (3, 4)}}, "took too many moves"),
        ({"limits": {"skill_gap": 1}}, "left too much to luck"),
        ({"composition": {"foods": 4}, "limits": {"cascade_caps": 0, "shuffles": 1}}, "cascades that ran on"),
    ],
)
def test_what_the_bots_never_accept_is_refused_after_bounded_work(sources_with, changes, cause):
    effort, games = {"games": 10, "glance": 3, "first_round": 8, "random_games": 8}, []
    with pytest.raises(UserError, match=cause):
        generate(PLAIN, 0, games.append, sources_with(**changes, effort=effort))
    assert 10 <= sum(games) <= 50


def test_a_board_that_needs_many_shuffles_is_refused(sources_with):
    sources = sources_with(effort={"layouts": 2})
    tiny = Figure(picture="oooo\n" * 4, name={"en": "Box", "vi": "Hộp"})
    outlines = sources.outlines.model_copy(update={"figure_chance": 1, "figures": {"tiny": tiny}})
    with pytest.raises(UserError, match="2 needed too many shuffles"):
        generate(PLAIN, 0, sources=sources._replace(outlines=outlines))
