"""`--watch`: a saved file shows within a second, and a broken one never ends the game."""

import shutil
import time

import pytest

from game.content import layout, motion, strings
from game.scene import kit
from tests.support.campaign_moves import make_a_move, open_stage, stage_text


@pytest.fixture
def copies(tmp_path, monkeypatch):
    """The files that a test edits are copies."""
    monkeypatch.setattr(kit, "LAYOUTS", shutil.copytree(layout.LAYOUTS, tmp_path / "layouts"))
    monkeypatch.setattr(strings, "FOLDER", shutil.copytree(strings.FOLDER, tmp_path / "strings"))
    monkeypatch.setattr(kit, "MOTION", tmp_path / shutil.copy(motion.MOTION, tmp_path))
    (tmp_path / "stage.yaml").write_text(stage_text("oooo oooo oooo oooo"))
    return tmp_path


@pytest.fixture
def player(open_game, copies):
    player = open_game(watch=True)
    open_stage(player, copies / "stage.yaml")
    return player


def save(player, path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    player.wait(0.5, step=0.05)


def test_a_saved_stage_starts_again_with_the_same_seed(player, copies):
    before = player.screen.game
    save(player, copies / "stage.yaml", "moves: 20", "moves: 7")
    assert (player.screen.label("moves").text, player.screen.game.rows) == ("7", before.rows)


def test_a_saved_layout_strings_or_tuning_file_keeps_the_game(player, copies):
    make_a_move(player)
    save(player, copies / "layouts" / "campaign.yaml", "wide: [0, 0, 960, 1040]", "wide: [55, 0, 960, 1040]")
    save(player, copies / "strings" / "campaign.yaml", "en: Moves,", "en: Turns,")
    save(player, copies / "motion.yaml", "swap: 0.14", "swap: 0.145")
    assert player.screen.board.bounds.x == 55
    assert "Turns" in player.texts()
    assert player.kit.motion.swap == 0.145
    assert len(player.screen.game.history) == 1
    assert player.screen.board.tiles == set(player.screen.game.tiles)


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("stage.yaml", "moves: 20", "moves: many"),
        ("layouts/campaign.yaml", "  board: {", "  bored: {"),
        ("layouts/campaign.yaml", "style: paper", "style: papyrus"),
        ("motion.yaml", "swap: 0.14", "swap: [0"),
    ],
)
def test_a_broken_save_shows_its_fault_over_the_last_good_version(player, copies, file, old, new):
    save(player, copies / file, old, new)
    player.wait(20, step=0.25)
    notices = player.router.notices
    assert notices.shown
    assert f"{(copies / file).name}:" in notices.label.text
    make_a_move(player)
    assert player.screen.game.moves_left == 19
    save(player, copies / file, new, old)
    assert not notices.shown


def test_the_win_rate_appears_beside_the_board(open_game, copies):
    (copies / "sure.yaml").write_text(stage_text("oooo oooo oooo oooo", moves=90, goals="{pho: 1}"))
    player = open_game(watch=True)
    label = open_stage(player, copies / "sure.yaml").label("estimate")
    assert "%" not in label.text
    while player.context.jobs.busy:
        time.sleep(0.02)
        player.wait()
    assert label.text.startswith("Greedy bot wins 100%")
