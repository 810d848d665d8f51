import numpy as np
import pytest
from panda3d.core import PNMImage

from game.cli.main import main
from game.cli.shot import SCREENS
from game.scene.render.window import panda_name
from tests.support.campaign_moves import make_a_move, open_stage

pytestmark = pytest.mark.usefixtures("opengl")


def shot(path, *words):
    assert main(["shot", *words, "--out", str(path), "--size", "320x200"]) == 0
    image = PNMImage(panda_name(path))
    assert (image.get_x_size(), image.get_y_size()) == (320, 200)
    return [tuple(image.get_xel_val(x, y)) for x in range(0, 320, 4) for y in range(0, 200, 4)]


def alike(first, second):
    """Within one process, glyphs that overlap are blended in any order, which may round another way."""
    return np.abs(np.subtract(first, second)).max() <= 2


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_is_drawn_and_nothing_is_saved(tmp_path, own_home, screen):
    assert len(set(shot(tmp_path / "phở" / "out.png", screen))) > 500
    assert list(own_home.iterdir()) == []


def test_the_seed_the_stage_and_the_language_each_change_the_picture(tmp_path):
    def picture(*words):
        return shot(tmp_path / "out.png", "campaign", "--stage", "2", "--seed", "1", *words)

    assert alike(picture(), picture())
    assert not any(
        alike(picture(*words), picture()) for words in (("--seed", "2"), ("--stage", "3"), ("--lang", "vi"))
    )


def test_it_draws_the_saved_game(tmp_path, open_game):
    player = open_game()
    open_stage(player, 9)
    make_a_move(player)
    assert alike(shot(tmp_path / "a.png", "campaign"), shot(tmp_path / "b.png", "campaign", "--stage", "9"))


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["campaign", "--stage", "9999"], "There is no stage 9999"),
        (["campaign", "--stage", "nowhere.yaml"], "There is no stage file"),
        (["tray", "--level", "smal"], "Did you mean 'small'?"),
    ],
)
def test_bad_input_is_told_plainly(tmp_path, capsys, words, message):
    assert main(["shot", *words, "--out", str(tmp_path / "out.png")]) == 1
    assert message in capsys.readouterr().err


def test_a_file_that_cannot_be_written_is_told_plainly(tmp_path, capsys):
    (tmp_path / "folder.png").mkdir()
    assert main(["shot", "menu", "--out", str(tmp_path / "folder.png")]) == 1
    assert "cannot be written" in capsys.readouterr().err


def test_a_file_that_is_no_picture_needs_force(tmp_path, capsys):
    (tmp_path / "out.png").write_text("mine")
    assert main(["shot", "menu", "--out", str(tmp_path / "out.png")]) == 1
    assert "--force" in capsys.readouterr().err
    assert (tmp_path / "out.png").read_text() == "mine"
    shot(tmp_path / "out.png", "menu", "--force")


def test_a_slip_cannot_overwrite_a_stage(tmp_path):
    (tmp_path / "kite.yaml").write_text("mine")
    with pytest.raises(SystemExit):
        main(["shot", "menu", "--out", str(tmp_path / "kite.yaml")])
    assert (tmp_path / "kite.yaml").read_text() == "mine"


@pytest.mark.parametrize("words", [["nothing"], ["menu", "--size", "big"], ["campaign", "--level", "easy"]])
def test_a_wrong_call_exits_with_2(words):
    with pytest.raises(SystemExit) as stop:
        main(["shot", *words, "--out", "out.png"])
    assert stop.value.code == 2
