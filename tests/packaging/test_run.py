"""run.py, with nothing really installed."""

import configparser
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import run


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A checkout, in which environments are made without pip and no command is run."""
    create = venv.create
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "setup.cfg").touch()
    monkeypatch.setattr(run, "ROOT", tmp_path / "game")
    monkeypatch.setattr(venv, "create", lambda path, **given: create(path, **given | {"with_pip": False}))
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: None)
    return run.ROOT


def environment():
    return Path(run.install("")).parents[1]


def test_the_users_own_venv_is_left_as_it_is(folder):
    (folder / ".venv").mkdir()
    (folder / ".venv" / "notes.txt").write_text("mine")
    assert environment() == environment() == folder / ".venv-2"
    assert [path.name for path in (folder / ".venv").iterdir()] == ["notes.txt"]


def test_the_users_files_in_our_venv_outlast_a_move_of_the_folder(folder, monkeypatch):
    assert environment() == folder / ".venv"
    (folder / ".venv" / "notes.txt").write_text("mine")
    monkeypatch.setattr(run, "ROOT", folder.rename(folder.with_name("moved")))
    assert environment() == run.ROOT / ".venv-2"
    assert (run.ROOT / ".venv" / "notes.txt").read_text() == "mine"


def test_a_failed_setup_is_taken_up_again_in_the_same_place(folder, monkeypatch):
    def fail(*_, **__):
        raise OSError("no ensurepip")

    with monkeypatch.context() as patch:
        patch.setattr(venv, "create", fail)
        with pytest.raises(SystemExit, match="python3-venv"):
            environment()
    assert environment() == folder / ".venv"
    assert (folder / ".venv" / "pyvenv.cfg").exists()


@pytest.mark.parametrize(
    ("version", "platform", "cause"),
    [
        ((3, 10), "linux-x86_64", "3.11 to 3.14, and this is 3.10"),
        ((3, 15), "win-amd64", "3.11 to 3.14, and this is 3.15.*Panda3D"),
        ((3, 14), "win-arm64", "Panda3D, has no wheel for Windows on ARM"),
    ],
)
def test_a_python_without_a_wheel_is_refused_with_the_cause(folder, monkeypatch, version, platform, cause):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", version)
        patch.setattr(sysconfig, "get_platform", lambda: platform)
        with pytest.raises(SystemExit, match=cause):
            run.main([])
    assert not (folder / ".venv").exists()


@pytest.mark.parametrize(
    ("words", "is_spread"),
    [
        *((words, True) for words in ("", "-x -q", "--durations 15")),
        *(
            (words, False)
            for words in ("-n 0", "-n3", "-k tray", "--lf", "tests/flow", "tests/test_jobs.py::test_it")
        ),
    ],
)
def test_only_the_whole_suite_is_spread_over_the_cores(monkeypatch, words, is_spread):
    commands = []
    monkeypatch.setattr(run, "install", lambda _: "python")
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(" ".join(command)))
    run.main(["test", *words.split()])
    assert commands[0].endswith(words)
    assert ("--numprocesses=auto" in commands[0]) == is_spread


def test_the_package_asks_for_the_same_versions():
    setup = configparser.ConfigParser()
    setup.read(run.ROOT / "setup.cfg", encoding="utf-8")
    oldest, newest = run.OLDEST_PYTHON[1], run.NEWEST_PYTHON[1]
    assert setup["options"]["python_requires"] == f">=3.{oldest}, <3.{newest + 1}"
