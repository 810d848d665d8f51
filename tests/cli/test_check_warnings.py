"""`check` warns of what a player would not see, and still passes the file."""

from pathlib import Path

import pytest

from game.cli.main import main
from game.content.paths import DATA

LAYOUT = """\
version: 1
nodes:
  sheet:
    type: panel
    box: [0, 800, 400, 400]
    children:
      go: {type: button, text: menu.play, box: [0, 0, 200, 100]}
"""


def check(capsys, path, text):
    path.write_text(text, encoding="utf-8")
    assert main(["check", str(path)]) == 0
    out, err = capsys.readouterr()
    assert not out
    return err.splitlines()[:-1]


@pytest.mark.parametrize(
    "file",
    [
        DATA / "stages/campaign/01.yaml",
        DATA / "stages/link/easy.yaml",
        DATA / "assets/strings/menu.yaml",
        Path(__file__).parents[1] / "fixtures/replays/version-1.yaml",
    ],
    ids=lambda file: file.stem,
)
def test_a_letter_that_the_font_lacks(capsys, tmp_path, file):
    before, after = file.read_text(encoding="utf-8").split(" vi: ", 1)
    text = f"{before} vi: {after[0]}★{after[1:]}"
    (warning,) = check(capsys, tmp_path / file.name, text)
    line = before.count("\n") + 1
    assert warning.startswith(f"{tmp_path / file.name}:{line}: warning: the game's font has no '★'")


def test_a_control_off_the_screen(capsys, tmp_path):
    (warning,) = check(capsys, tmp_path / "mine.yaml", LAYOUT)
    assert "mine.yaml:7: warning: 'go' reaches 310 units off the screen in the wide design" in warning


def test_a_listed_stage_that_is_not_there(capsys, tmp_path):
    (tmp_path / "01.yaml").touch()
    (warning,) = check(capsys, tmp_path / "pack.yaml", "version: 1\nchapters:\n- stages: [1, 2]\n")
    assert "pack.yaml:3: warning: there is no stage '2'" in warning
