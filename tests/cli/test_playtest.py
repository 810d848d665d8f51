"""`pho-logic playtest` and `pho-logic tune`."""

import argparse
import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.cli import tune
from game.cli.main import main
from game.content.campaign.playtest_tuning import PlaytestTuning, TuneTuning
from game.content.replay import Replay, dump_replay, load_replay
from game.content.stage import load_stage
from game.playtest.trial import Trial
from game.playtest.tuner import Tuner
from game.profile.store import Store
from game.rules.campaign import Outcome
from tests.support.records import restore
from tests.support.sessions import open_session

STAGE = """\
version: 1
name: Tray
difficulty: hard
moves: 6  # for now
goals: {pho: 6}
board: |
  o o o o o
  o o o o o
  o o o o o
  o o o o o
  o o o o o
"""
FILE = Path("tray.yaml")
QUICK = "--games 30 --jobs 1"


@pytest.fixture(autouse=True)
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PHO_LOGIC_HOME", str(tmp_path / "home"))
    few = PlaytestTuning.load().model_copy(update={"tune": TuneTuning(glance=20, games=60, tolerance=0.02)})
    monkeypatch.setattr(PlaytestTuning, "load", lambda: few)
    FILE.write_text(STAGE)

    def run(line):
        return main(line.split()), *capsys.readouterr()

    return run


def page():
    html = Path("report.html").read_text(encoding="utf-8")
    return ElementTree.fromstring(html[html.index("<body>") : html.index("</html>")])


def test_json_is_the_same_with_any_jobs_and_differs_by_seed(run):
    line = "playtest tray.yaml 2 --games 30 --json"
    status, out, err = run(f"{line} --jobs 1")
    assert (status, err) == (0, "")
    assert run(f"{line} --jobs 2")[1] == out
    tray, second = map(json.loads, out.splitlines())
    assert (tray["file"], tray["games"], Path(second["file"]).name) == ("tray.yaml", 30, "02.yaml")
    assert {"win_rate", "turns", "shuffles_per_game"} <= set(tray)
    assert json.loads(run(f"playtest tray.yaml {QUICK} --json --seed 1")[1])["progress"] != tray["progress"]


def test_a_missed_band_fails_only_the_gate(run):
    assert run(f"playtest tray.yaml {QUICK} --gate")[0] == 0
    FILE.write_text(STAGE.replace("hard", "easy"))
    assert run(f"playtest tray.yaml {QUICK}")[0] == 0
    status, _, err = run(f"playtest tray.yaml {QUICK} --gate")
    assert status == 1
    assert "tray.yaml: greedy wins" in err


def test_bad_paths_are_reported_and_the_rest_is_played(run):
    Path("broken.yaml").write_text(STAGE.replace("moves: 6", "moves: many"))
    Path("empty").mkdir()
    status, out, err = run(f"playtest broken.yaml nothing.yaml empty 26 tray.yaml {QUICK} --json")
    assert (status, len(out.splitlines())) == (1, 1)
    for words in ("broken.yaml:4:", "nothing.yaml: there is no such", "empty: this folder", "no stage 26"):
        assert words in err


@pytest.mark.parametrize(
    "line",
    [
        "playtest",
        "playtest 1 --games 0",
        "playtest 1 --jobs -1",
        "playtest 1 --gate --bot random",
        "playtest --html tray.yaml 1",
        "tune 1",
        "tune 1 --win-rate 101",
        "tune 1 --win-rate nan",
    ],
)
def test_a_wrong_call(run, line):
    with pytest.raises(SystemExit, match="2"):
        run(line)


def test_replays_end_as_they_say_and_are_no_stages(run):
    Path("more").mkdir()
    Path("more/tray.yaml").write_text(STAGE)
    assert run(f"playtest . {QUICK} --replays films")[0] == 0
    outcomes = {path.stem: restore(load_replay(path).record).outcome for path in Path("films").iterdir()}
    assert outcomes == {
        "1-tray-win": "won",
        "1-tray-loss": "lost",
        "2-tray-win": "won",
        "2-tray-loss": "lost",
    }
    status, out, _ = run("playtest . --games 1 --jobs 1 --json")
    assert (status, len(out.splitlines())) == (0, 2)


def test_a_name_stays_text(run):
    name = "[/b]<script>&amp;:cat:"
    FILE.write_text(STAGE.replace("Tray", f'"{name}"'))
    assert name in run(f"playtest tray.yaml {QUICK}")[1]
    assert name in run("playtest tray.yaml 1 --games 2 --jobs 1 --html report.html")[1]
    assert name in page().find(".//h2").text
    assert page().find(".//script") is None


def test_the_report_stands_alone_and_reads_no_save_into_being(run):
    run("playtest 21 22 --games 2 --jobs 1 --html report.html")
    assert len(page().findall(".//{*}svg")) == 1 + 2 * 4
    links = [value for node in page().iter() for key, value in node.items() if key in ("href", "src")]
    assert links == ["#stage-1", "#stage-2"]
    assert not Path("home").exists()


def test_the_report_shows_the_players_own_attempts(run):
    store, setup = Store.open(), load_stage(FILE).setup
    games = {game.outcome: game for game in map(Trial(setup).play, range(20))}
    for outcome in (Outcome.LOST, Outcome.WON):
        session = open_session("campaign", store, stage=Path("tray.yaml"), seed=games[outcome].seed)
        for move in games[outcome].history:
            session.play(move)
    store.close()
    Path("other").mkdir()
    shutil.copy("tray.yaml", "other")
    run("playtest tray.yaml other/tray.yaml --games 5 --jobs 1 --html report.html")
    tray, first = ("".join(section.itertext()) for section in page().iter("section"))
    assert "2 attempts: 1 won, 1 lost. The first was lost." in tray
    assert "Of the later ones that were finished, 100% were won." in tray
    assert f"Moves left on a win: {games[Outcome.WON].moves_left} (median). Lost to: " in tray
    made = sum(games[outcome].tally.specials_made for outcome in (Outcome.LOST, Outcome.WON))
    assert f"A game made {made / 2:.1f} specials" in tray
    assert "attempt" not in first


def test_a_report_that_cannot_be_written_still_leaves_the_figures(run):
    status, out, err = run(f"playtest tray.yaml {QUICK} --html tray.yaml/report.html")
    assert status == 1
    assert "Moves needed" in out
    assert "report.html: the file cannot be written" in err


@pytest.mark.parametrize("mine", ['{"keep": 1}', "<!doctype html>\n<html><head><title>Mine</title></head>"])
def test_a_report_replaces_only_a_report(run, mine):
    line, report = "playtest tray.yaml --games 2 --jobs 1 --html report.html", Path("report.html")
    report.write_text(mine)
    status, out, err = run(f"{line} --games 1000000000")
    assert (status, out, report.read_text()) == (1, "", mine)
    assert "report.html: this file is there already, and is not a playtest report. Add --force" in err
    assert run(f"{line} --force")[0] == run(f"{line} --seed 77")[0] == 0
    assert "seed 77" in "".join(page().itertext())
    report.write_text("")
    assert run(line)[0] == 0


def test_replays_replace_only_a_bots_replays(run):
    line, win = f"playtest tray.yaml {QUICK} --replays .", Path("tray-win.yaml")
    assert run(line)[0] == run(line)[0] == 0
    bots = win.read_bytes()
    for mine in (STAGE, dump_replay(Replay(load_replay(win).record, {"en": "Tray"}))):
        win.write_text(mine)
        status, out, err = run(line)
        assert (status, out, win.read_text()) == (1, "", mine)
        assert "is not a bot's replay" in err
    assert (run(f"{line} --force")[0], win.read_bytes()) == (0, bots)


def test_the_bots_need_no_panda3d():
    code = "import sys, game.cli.playtest, game.cli.tune; sys.exit('panda3d' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_ctrl_c_under_the_progress_bar_stops_every_process_quietly():
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "game", "playtest", "1", "--games", "1000000000", "--jobs", "2"]
    options = {"env": {**os.environ, "TERM": "xterm"}, "start_new_session": True}
    # A shell's background job ignores Ctrl-C, and hands that down.
    options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, **options) as process:
        os.close(terminal)
        shown = b""
        while shown.count(b"Playing") < 3:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        try:
            # The pipe closes only once the workers, which share it, have gone too.
            assert process.communicate(timeout=60)[0] == b""
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)  # Or the test would hang instead of failing.
            raise
    with suppress(OSError):  # Linux's way of saying that nothing more will come.
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert process.returncode == 130
    assert b"Traceback" not in shown


def test_tune_writes_only_when_asked(run):
    line = "tune tray.yaml --win-rate 85% --jobs 1"
    status, out, _ = run(line)
    assert (status, FILE.read_text()) == (0, STAGE)
    old, new = json.loads(run(f"{line} --write --json")[1])["changes"]["moves"]
    assert old < new
    assert f"moves {old} → {new}" in out
    assert FILE.read_text() == STAGE.replace("moves: 6", f"moves: {new}")


@pytest.mark.parametrize(("text", "rate"), [("90", 0.9), ("0,9", 0.9), ("1", 1), ("1%", 0.01), ("100", 1)])
def test_a_win_rate_as_people_type_it(text, rate):
    parser = argparse.ArgumentParser()
    tune.add_arguments(parser)
    assert parser.parse_args(["1", "--win-rate", text]).win_rate == rate


def test_tune_adds_weights_to_a_stage_that_has_none(run):
    status, _, err = run("tune tray.yaml --win-rate 0.85 --lever weights --write --jobs 1")
    weights = load_stage(FILE).setup.weights
    assert status == 0
    assert weights[5] > weights[1] == 18
    assert "outside the 30–60% of the label hard" in err


def test_tune_says_when_the_target_is_out_of_reach(run):
    hopeless = STAGE.replace("pho: 6", "pho: 9999").replace("moves: 6", "moves: 1")
    FILE.write_text(hopeless)
    status, _, err = run("tune tray.yaml --win-rate 0.5 --lever weights --write --jobs 1")
    assert (status, FILE.read_text()) == (1, hopeless)
    assert "no change of weights gives a win rate of 50.0%" in err


def test_tune_leaves_a_stage_that_was_edited_meanwhile(run, monkeypatch):
    edited, propose = STAGE.replace("pho: 6", "pho: 9"), Tuner.propose
    monkeypatch.setattr(Tuner, "propose", lambda *args: (FILE.write_text(edited), propose(*args))[1])
    status, _, err = run("tune tray.yaml --win-rate 0.85 --write --jobs 1")
    assert (status, FILE.read_text()) == (1, edited)
    assert "changed while it was tuned" in err


def test_the_designers_guide_shows_what_playtest_prints(run):
    guide = (Path(__file__).parents[2] / "docs/designers/guide.md").read_text(encoding="utf-8")
    Path("kite.yaml").write_text(guide.split("```yaml\n")[1].split("```")[0], encoding="utf-8")
    shown = guide[guide.index("Won   ") :].split("```")[0].splitlines()
    printed = [line.rstrip() for line in run("playtest kite.yaml --jobs 1")[1].splitlines()]
    assert [line for line in printed if line in shown] == shown
