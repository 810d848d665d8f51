"""What a player is told, and what is kept, when the game cannot go on."""

import sys
from functools import partial

import pytest

from game.cli import check, crash, failure, play
from game.cli.main import main
from game.content.faults import ContentError, Fault
from game.content.integrity import CHECKSUMS, verify_files, write_checksums
from game.content.replay import load_replay
from game.errors import UserError
from game.profile.store import Store
from game.scene import error_window
from game.scene.render.art import MissingAssetError
from game.scene.render.window import NoOpenGLError, Window
from game.screens.app import App

PLAY = ["play", "--stage", "3", "--seed", "7", "--size", "320x200"]


def fail(*_, error=None, **__):
    raise error or ZeroDivisionError("spilled\x1b[2J\nsoup")


@pytest.fixture
def shown(monkeypatch):
    """The messages that were put in a window."""
    messages = []
    monkeypatch.setattr(error_window, "show_error", lambda message: messages.append(message) or True)
    return messages


@pytest.fixture
def fails_after_a_move(opengl, monkeypatch):
    def run(app):
        screen = app.router.top
        screen.director.finish()
        screen.play(screen.game.legal_swaps()[0])
        fail()

    monkeypatch.setattr(play, "Window", partial(Window, offscreen=True))
    monkeypatch.setattr(App, "run", run)


def test_a_crash_keeps_the_save_and_logs_a_replay_that_plays(fails_after_a_move, shown, own_home, capsys):
    assert main(PLAY) == 1

    (log,) = own_home.glob("logs/*")
    saved = Store.snapshot().saved_game("campaign").record
    replayed = load_replay(log).record
    assert (replayed.seed, replayed.moves) == (7, saved.moves)
    assert len(saved.moves) == 1
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert [message.details for message in shown] == [str(log)]
    told = capsys.readouterr().err
    assert str(log) in told
    assert "Traceback" not in told
    assert "\x1b" not in told


def test_further_faults_on_the_way_out_do_not_hide_the_first(
    fails_after_a_move, shown, own_home, monkeypatch
):
    second = partial(fail, error=KeyError("second"))
    monkeypatch.setattr("game.session.campaign.CampaignSession.replay", second)
    close = App.close
    monkeypatch.setattr(App, "close", lambda app: close(app) or second())

    assert main(PLAY) == 1

    (log,) = own_home.glob("logs/*")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert 'Saved game of campaign: {"record"' in log.read_text(encoding="utf-8")
    assert len(shown) == 1


def test_a_typed_command_fails_in_the_terminal_alone(monkeypatch, shown, own_home, capsys):
    monkeypatch.setattr(check, "run", fail)
    assert [main(["check"]), main(["check"])] == [1, 1]
    assert len(list(own_home.glob("logs/*"))) == 2
    assert "Traceback" not in capsys.readouterr().err
    assert not shown


def test_the_log_goes_elsewhere_if_the_folder_cannot_be_written(own_home, tmp_path, monkeypatch):
    (own_home / "logs").write_text("in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert crash.log_crash(ValueError("soup")).log.is_relative_to(tmp_path)

    monkeypatch.setattr("tempfile.tempdir", str(own_home / "logs"))
    unlogged = crash.log_crash(ValueError("soup"))
    assert "No log" in str(unlogged)
    assert "No log" in failure.explain(unlogged).advice[0]


@pytest.mark.parametrize(
    ("error", "english", "vietnamese"),
    [
        (NoOpenGLError(offscreen=False), "graphics driver", "trình điều khiển"),
        (MissingAssetError("pho.glb"), "Unpack", "giải nén"),
        (ContentError([Fault("theme.yaml", 3, "it is wrong")]), "mend it", "chỉnh lại"),
        (ImportError("no _sqlite3"), "Unpack", "giải nén"),
        (UserError("No."), "this reason", "lý do"),
        (ValueError("soup"), "this log", "nhật ký"),
    ],
)
def test_after_a_double_click_the_advice_is_in_a_window(error, english, vietnamese, shown, monkeypatch):
    monkeypatch.setattr(play, "Window", partial(fail, error=error))
    assert main([]) == 1
    (message,) = shown
    assert english in message.advice[0]
    assert vietnamese in message.advice[1]


def test_a_program_with_no_console_uses_the_window_for_any_command(shown, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["play", "--stage", "nowhere.yaml"]) == 1
    assert "nowhere.yaml" in shown[0].details


def test_there_is_still_advice_when_the_strings_are_the_damage(tmp_path, monkeypatch):
    monkeypatch.setattr("game.content.ui.strings.FOLDER", tmp_path)
    message = failure.explain(ContentError(Fault(f"{number}.png", 0, "gone") for number in range(9)))
    assert "giải nén" in message.advice[1]
    assert message.details.splitlines() == ["0.png: gone.", "1.png: gone.", "2.png: gone.", "(+6)"]


@pytest.mark.parametrize("has_font", [True, False])
def test_the_longest_message_is_drawn_inside_its_window(opengl, has_font, tmp_path, monkeypatch):
    if not has_font:
        monkeypatch.setattr(error_window, "FONT", tmp_path / "gone.ttf")
    window = Window(error_window.SIZE, offscreen=True)
    error_window.compose(window.output, failure.explain(UserError("\n".join(["W" * 999] * 9))))
    picture = window.picture()
    window.close()

    def is_lit(columns, rows):
        return any(picture.get_bright(x, y) > 0.5 for x in columns for y in rows)

    width, height = error_window.SIZE
    assert is_lit(range(200, 400), range(height - 90, height - 20))
    assert not is_lit(range(width), range(height - 20, height))
    assert not is_lit(range(width - 20, width), range(height))


def test_a_build_notices_lost_and_damaged_files_but_lets_yaml_be_edited(tmp_path):
    files = [tmp_path / name for name in ("phở bò.ogg", "bed.frag", "lost.yaml", "edited.yaml", "whole.png")]
    for file in files:
        file.write_bytes(b"whole")
    write_checksums(tmp_path, files)
    verify_files(tmp_path)

    files[0].write_bytes(b"whale")
    files[1].unlink()
    files[2].unlink()
    files[3].write_bytes(b"edited")
    with pytest.raises(ContentError) as caught:
        verify_files(tmp_path)
    assert {fault.file: fault.cause for fault in caught.value.faults} == {
        str(files[0]): "this file is damaged",
        str(files[1]): "this file is missing",
        str(files[2]): "this file is missing",
    }

    (tmp_path / CHECKSUMS).unlink()
    verify_files(tmp_path)
