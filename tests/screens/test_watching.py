"""`--watch`: a saved file shows within a second, and a broken one never ends the game."""

import shutil
import time

import pytest

from game.content.ui import layout, motion, strings
from game.scene import kit
from game.session.launch import Launch
from tests.support.campaign_moves import make_a_move, open_stage, stage_text
from tests.support.screens import moves_of


@pytest.fixture
def copies(tmp_path, monkeypatch):
    """The files that a test edits are copies."""
    monkeypatch.setattr(kit, "LAYOUTS", shutil.copytree(layout.LAYOUTS, tmp_path / "layouts"))
    monkeypatch.setattr(strings, "FOLDER", shutil.copytree(strings.FOLDER, tmp_path / "strings"))
    monkeypatch.setattr(motion.Motion, "PATH", tmp_path / shutil.copy(motion.Motion.PATH, tmp_path))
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


def test_a_string_that_a_layout_names_cannot_go_unnoticed(player, copies):
    save(player, copies / "strings" / "campaign.yaml", "  moves:", "  turns:")
    assert "no string 'campaign.moves'" in player.router.notices.label.text
    save(player, copies / "strings" / "campaign.yaml", "  turns:", "  moves:")
    assert not player.router.notices.shown
    player.kit.strings.missing.remove("campaign.moves")


def test_a_new_file_of_strings_is_found(player, copies):
    (copies / "strings" / "mine.yaml").write_text("version: 1\nstrings: {hi: {en: Hello, vi: Chao}}\n")
    save(player, copies / "layouts" / "campaign.yaml", "campaign.moves", "mine.hi")
    assert "Hello" in player.texts()


def test_a_new_or_mended_level_is_offered_at_once(open_game, stall_levels):
    text = (stall_levels / "link" / "hard.yaml").read_text(encoding="utf-8")
    (stall_levels / "link" / "hard.yaml").write_text("version: 1\n")
    screen = open_game(watch=True).show("link")
    for name in ("hard", "mine"):
        assert name not in screen.session.options()["level"]
        (stall_levels / "link" / f"{name}.yaml").write_text(text, encoding="utf-8")
        assert name in screen.session.options()["level"]


def test_a_level_that_cannot_deal_this_seed_says_so(open_game, stall_levels):
    player = open_game(watch=True)
    player.show("tray", launch=Launch(level="large", seed=4))
    save(player, stall_levels / "tray" / "large.yaml", "kinds: 5", "kinds: 2")
    assert "could be dealt" in player.router.notices.label.text


def test_an_edit_to_a_text_never_deals_a_stall_again(open_game, copies, stall_levels):
    player = open_game()
    player.show("tray", launch=Launch(level="medium", seed=4))
    moves_of("tray").make_a_move(player)
    level = stall_levels / "tray" / "medium.yaml"
    level.write_text(level.read_text(encoding="utf-8").replace("rows: 6", "rows: 5"), encoding="utf-8")

    player = open_game(watch=True)
    screen = player.show("tray")
    save(player, copies / "strings" / "tray.yaml", "en: Spares", "en: Extras")
    assert "Extras" in player.texts()
    assert len(screen.game.plays) == 1
