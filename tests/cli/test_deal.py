import json
import shutil

import pytest

from game.cli.main import main
from game.content.link.spec import answer
from game.content.paths import STAGES
from game.rules.grid import Cell
from game.rules.tray import Deal
from tests.support.tray_boards import LEVELS, fault_in


@pytest.mark.parametrize("fall", [False, True])
def test_a_link_deal_is_cleared_through_resolve(capsys, fall):
    assert main(["deal", "link", "--level", "medium", "--seed", "7", "--count", "2", *["--fall"] * fall]) == 0
    deals = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [deal["seed"] for deal in deals] == [7, 8]
    for deal in deals:
        board = deal["board"]
        for move in deal["solution"]:
            board = answer({"board": board, "move": move, "fall": fall})["board"]
        assert board == ((0,) * 10,) * 8


def test_a_tray_deal_is_cleared_by_its_solution(capsys):
    assert main(["deal", "tray", "--level", "Medium", "--seed", "5", "--count", "2"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["seed"] for line in lines] == [5, 6]
    for line in lines:
        solution = [[Cell(*cell) for cell in swap] for swap in line["solution"]]
        assert fault_in(LEVELS["medium"], Deal(line["board"], solution)) is None


@pytest.mark.parametrize(("game", "typed", "meant"), [("link", "hrad", "hard"), ("tray", "feest", "feast")])
def test_deal_suggests_the_level_that_was_meant(capsys, game, typed, meant):
    assert main(["deal", game, "--level", typed]) == 1
    assert meant in capsys.readouterr().err


@pytest.mark.parametrize(("game", "level"), [("tray", "small"), ("link", "easy")])
def test_a_level_may_be_a_file_anywhere_or_the_players_own(game, level, tmp_path, own_home, capsys):
    own = own_home / "stages" / "pack" / game / "mine.yaml"
    own.parent.mkdir(parents=True)
    printed = set()
    for text in (level, shutil.copy(STAGES / game / f"{level}.yaml", tmp_path / "any.txt"), "mine"):
        shutil.copy(STAGES / game / f"{level}.yaml", own)
        assert main(["deal", game, "--level", str(text)]) == 0
        printed.add(capsys.readouterr().out)
    assert len(printed) == 1
