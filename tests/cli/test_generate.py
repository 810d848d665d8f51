"""`pho-logic generate`."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import generate as command
from game.cli.main import main
from game.content.stage import find_stage, load_stage
from game.errors import UserError


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words, out="out"):
        status = main(["generate", "--out", out, *words.split()])
        printed = capsys.readouterr()
        return status, [Path(line).name for line in printed.out.splitlines()], printed.err

    return run


@pytest.fixture
def orders(monkeypatch):
    """Stands in for the slow generator, which here finds nothing for seeds from 100 up."""
    stage, taken = load_stage(find_stage("1")), []

    def generate(request, seed, advance):
        taken.append((request, seed))
        advance(7)
        if seed >= 100:
            raise UserError(f"Nothing for seed {seed}.")
        return replace(stage, notes=f"Seed {seed}.")

    monkeypatch.setattr(command, "generate", generate)
    return taken


def test_a_file_depends_on_neither_the_jobs_nor_the_count_nor_the_hash_seed(run, monkeypatch):
    monkeypatch.setenv(
        "PYTHONHASHSEED", "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    )  # Of the workers.
    status, files, _ = run("--difficulty easy --with wrap --seed 3 --count 2 --jobs 2", "both")
    assert (status, files) == (0, ["easy-wrap-3.yaml", "easy-wrap-4.yaml"])
    assert run("--difficulty easy --with wrap --seed 4 --jobs 1", "one")[0] == 0
    first, second = (Path("both", name).read_bytes() for name in files)
    assert first != second == Path("one", files[1]).read_bytes()
    assert "wrap" in load_stage(Path("both", files[0])).setup.layers
    assert main(["check", "both"]) == 0


@pytest.mark.parametrize(
    "words", ["tree,lamp", "Lamps, envelope", "lamp --with peach-tree,", "tree lamp tree"]
)
def test_obstacles_may_be_typed_in_any_order_and_spelling(run, orders, words):
    assert run(f"--difficulty Very-Hard --with {words}")[:2] == (0, ["very_hard-lamp-tree-0.yaml"])
    assert orders[0][0].required == ("lamp", "tree")


def test_only_allows_no_other_obstacle(run, orders):
    assert run("--difficulty easy --only")[1] == ["easy-only-0.yaml"]
    run("--difficulty easy --only --with lamp")
    assert [request.allowed for request, _ in orders] == [(), ("lamp",)]


def test_it_replaces_a_file_only_with_force_and_says_so_before_any_work(run, orders):
    Path("out").mkdir()
    Path("out/easy-1.yaml").write_text("mine")
    status, files, errors = run("--difficulty easy --count 2 --jobs 1")
    assert (status, files, orders, Path("out/easy-1.yaml").read_text()) == (1, [], [], "mine")
    assert "easy-1.yaml" in errors
    assert "--force" in errors
    assert run("--difficulty easy --count 2 --jobs 1 --force")[0] == 0
    assert load_stage(Path("out/easy-1.yaml")).notes == "Seed 1."


@pytest.mark.parametrize(("count", "shown"), [(1, "7/?"), (3, "3/3")])
def test_a_terminal_gets_a_progress_bar_on_standard_error(run, orders, monkeypatch, count, shown):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, files, errors = run(f"--difficulty easy --count {count} --jobs 1")
    assert files == [f"easy-{seed}.yaml" for seed in range(count)]
    assert shown in errors


def test_a_file_that_appears_during_the_work_is_kept(run, monkeypatch):
    def generate(*_):
        Path("easy-0.yaml").write_text("mine")
        return load_stage(find_stage("1"))

    monkeypatch.setattr(command, "generate", generate)
    assert (run("--difficulty easy", out=".")[0], Path("easy-0.yaml").read_text()) == (1, "mine")


def test_a_refused_seed_does_not_cost_the_others(run, orders):
    status, files, errors = run("--difficulty easy --seed 99 --count 2 --jobs 1")
    assert (status, files, errors) == (1, ["easy-99.yaml"], "Nothing for seed 100.\nGenerated 1 of 2.\n")


def test_an_impossible_request_is_given_up_early(run, orders):
    assert run("--difficulty easy --seed 100 --count 500 --jobs 1")[:2] == (1, [])
    assert len(orders) == 3
    assert not Path("out").exists()


def test_bad_input_is_named(run, orders):
    status, _, errors = run("--difficulty easy --with cocnut")
    assert (status, "Did you mean 'coconut'?" in errors) == (1, True)
    Path("file").write_text("mine")
    status, _, errors = run("--difficulty easy --force", out="file")
    assert (status, "not a folder" in errors, orders) == (1, True, [])


@pytest.mark.parametrize("words", ["--count 0", "--count 10001", f"--seed {10**18}", "--difficulty brutal"])
def test_a_wrong_call_exits_with_2(run, words):
    with pytest.raises(SystemExit, match="2"):
        run(f"--difficulty easy {words}")
