"""Real key events, in a real window under Xvfb and openbox."""

from game.profile.store import Store
from smoke_test.desktop import wait_for

CTRL, ALT, TAB, W, S, NUMPAD_4, NUMPAD_6 = 37, 64, 23, 25, 39, 83, 85  # X's key codes.


def test_chords_do_not_slide_and_the_numpad_does_after_alt_tab(desktop, play_in_window):
    def saved_moves():
        saved = Store.snapshot().saved_game("2048")
        return [move[0].lower() for move in saved.record.moves] if saved else []

    play_in_window("play", "2048", "--seed", 1, "--size", "640x360")
    desktop.do("key", f"{CTRL}+{S}", f"{CTRL}+{W}", f"{ALT}+{TAB}")

    def has_slid():
        desktop.do("key", NUMPAD_4, NUMPAD_6)
        return saved_moves()

    wait_for("a slide", has_slid)
    assert set(saved_moves()) <= {"l", "r"}
