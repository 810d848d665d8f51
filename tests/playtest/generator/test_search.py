import pickle
from functools import partial

from game.content.stage import Difficulty, dump_stage, parse_stage
from game.playtest.generator import Request, generate


def test_a_stage_can_be_ordered_from_another_process_and_reads_back_equal():
    order = pickle.loads(pickle.dumps(partial(generate, Request(Difficulty.EASY, ("wrap",)), 0)))
    stage = order()
    assert "wrap" in stage.setup.layers
    assert parse_stage(dump_stage(stage), "made.yaml") == stage
