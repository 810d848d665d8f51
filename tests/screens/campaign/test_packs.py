"""Packs on the map."""

import shutil

from game.content.paths import STAGES
from game.content.stage import find_stage
from game.screens.campaign_data import campaign_profile
from game.session.campaign import best_move
from game.session.launch import Launch
from tests.support.campaign_moves import make_a_move, open_stage
from tests.support.wins import winning_seed


def add_stages(folder, *names):
    folder.mkdir(parents=True, exist_ok=True)
    return [shutil.copyfile(find_stage("1"), folder / name) for name in names]


def test_a_subfolder_has_its_own_page_results_and_next_stage(open_game, own_home):
    add_stages(own_home / "stages", "01.yaml")
    first, _ = add_stages(own_home / "stages" / "Chợ đêm", "01.yaml", "02.yml")
    player = open_game()
    screen = open_stage(player, first, winning_seed(1))
    while swap := best_move(screen.game):
        player.click(*swap)
        player.settle(step=0.2)
    player.click("next")
    player.settle()
    assert player.screen.session.stage_id == "own/Chợ đêm/02.yml"
    player.click("pause", "leave")
    player.settle()
    assert {"Chợ đêm", "1 / 1"} <= set(player.texts())
    assert list(campaign_profile(player.context).results()) == ["own/Chợ đêm/01"]


def test_the_map_and_progress_show_only_a_page_of_a_thousand_stages(open_game, own_home):
    folder = own_home / "stages"
    folder.mkdir()
    for number in range(1, 1001):
        (folder / f"level {number}.yaml").touch()
    player = open_game()
    player.show("map", near="own/level 998").show_progress()
    assert {"976", "1000", "Won: 0 of 1000     Gold lanterns: 0"} <= set(player.texts())
    assert "975" not in player.texts()
    player.click("previous")
    assert "975" in player.texts()


def test_the_waiting_game_survives_the_game_being_unpacked_elsewhere(
    open_game, own_home, tmp_path, monkeypatch
):
    player = open_game()
    rows = open_stage(player, 7).game
    make_a_move(player)
    player.context.store.close()
    assert str(STAGES).encode() not in (own_home / "save.sqlite3").read_bytes()

    moved = shutil.copytree(STAGES, tmp_path / "elsewhere")
    (moved / "campaign" / "03.yaml").unlink()
    monkeypatch.setattr("game.content.catalog.catalog.STAGES", moved)
    player = open_game()
    screen = player.router.show("campaign", launch=Launch(stage=moved / "campaign" / "07.yaml"))
    assert (player.top, screen.game.rows) == (screen, rows.rows)


def test_a_game_whose_file_is_gone_restarts_on_its_own_stage(open_game, tmp_path):
    (path,) = add_stages(tmp_path, "mine.yaml")
    player = open_game()
    setup = open_stage(player, path).game.setup
    make_a_move(player)
    path.unlink()
    player = open_game()
    player.show("campaign")
    player.click("pause", "restart", "end")
    player.settle()
    assert (player.top.game.setup, player.top.game.history) == (setup, [])
