"""`pho-logic check`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.checking import SHIPPED, files_in, kind_of
from game.content.paths import DATA
from game.content.stage import campaign_paths

FIXTURES = Path(__file__).parents[1] / "fixtures/stages"
GOOD = (FIXTURES / "version-1.yaml").read_text(encoding="utf-8")


@pytest.fixture
def check(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main(["check", *map(str, words)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


def save(name, text=GOOD):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def test_all_that_ships_is_sound(check):
    status, stages, messages = check("--json")
    assert (status, messages[:-1]) == (0, [])
    assert set(campaign_paths()) <= {Path(stage["file"]) for stage in stages}


def test_json_describes_a_stage(check):
    save("a.yaml")
    _, (stage,), _ = check("a.yaml", "--json")
    expected = {
        "file": "a.yaml",
        "name": "Every Key",
        "difficulty": "very_hard",
        "moves": 21,
        "board": [[-1, 0, 0, 0, -1], [0, 0, -2, 0, 5], [0, 104, 0, 0, 0], [0, 0, 0, 0, 0]],
        "weights": {"1": 18, "4": 9, "5": 12, "6": 3},
        "goals": {"5": 14, "1": 7},
    }
    assert {key: stage[key] for key in expected} == expected


def test_a_folder_is_searched_and_a_bad_file_stops_no_other(check):
    save("mine/a.yaml", GOOD.replace("moves: 21", "moves: x").replace("arena", "arnea"))
    save("mine/deep/B.YML")
    save("mine/._a.yaml", "\0")
    save("mine/.git/c.yaml", "[")
    save("mine/notes.txt", "[")
    status, stages, messages = check("mine", "missing.yaml", "--json")
    assert status == 1
    assert [stage["file"] for stage in stages] == [str(Path("mine/deep/B.YML"))]
    assert [message.split(": ")[0] for message in messages] == [
        f"{Path('mine/a.yaml')}:5",
        f"{Path('mine/a.yaml')}:28",
        "missing.yaml",
        "Checked 3 files",
    ]


def test_wildcards_work_without_a_shell_and_a_file_counts_once(check):
    save("a.yaml")
    save("b.yaml")
    assert check("*.yaml", "a.yaml", ".") == (0, [], ["Checked 2 files: no faults."])


def test_a_folder_with_nothing_to_check_fails(check):
    status, _, messages = check(".")
    assert status == 1
    assert "no YAML file" in messages[0]


@pytest.mark.parametrize(
    "words",
    [
        ["check", ""],
        ["import", "", "--out", "new"],
        ["schemas", "--out", ""],
        ["replay", ""],
        ["playtest", "a.yaml", "--html", ""],
        ["playtest", "a.yaml", "--replays", ""],
    ],
)
def test_an_empty_path_is_not_the_current_folder(capsys, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    save("a.yaml")
    assert main(words) == 1
    assert "is empty" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["a.yaml"]


def test_a_file_of_no_known_kind_is_one_fault(check):
    save("a.yaml", "jobs: {}\nruns-on: linux")
    status, _, (message, _) = check("a.yaml")
    assert status == 1
    assert "a.yaml:1: its keys are not those of any stage" in message


@pytest.mark.parametrize("text", ["version: 1", "version: 1\nname: Kite"])
def test_a_stage_that_is_only_begun_passes_as_no_other_kind(tmp_path, text):
    (path := tmp_path / "kite.yaml").write_text(text)
    assert main(["check", str(path)]) == 1


def test_an_original_stage_is_sent_to_import(check):
    assert "pho-logic import" in check(FIXTURES / "original-1.json")[2][0]


def test_a_copy_under_another_name_is_told_by_its_keys(tmp_path):
    for file in (file for folder in SHIPPED for file in files_in(folder)):
        assert kind_of(Path(shutil.copy(file, tmp_path / "copy.yaml"))) == kind_of(file), file


def test_a_replay_is_checked_but_is_no_stage(check):
    assert check(FIXTURES.parent / "replays/version-1.yaml", "--json") == (
        0,
        [],
        ["Checked 1 file: no faults."],
    )


def test_checking_loads_no_engine():
    code = "import sys, game.cli.check; sys.exit('panda3d' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=DATA, check=False).returncode == 0
