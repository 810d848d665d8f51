"""Chords, the rest of a full-size keyboard, the wheel, and the names of keys."""

import re
from types import SimpleNamespace

import pytest
from panda3d.core import ButtonEvent

from game.content.games import GAMES
from game.content.ui.controls import Action, Controls
from game.scene.input.intents import Command
from game.scene.input.keyboard import Keyboard
from game.scene.widgets.label import Label

AZERTY = {"q": "a", "a": "q", "w": "z", "z": "w", "1": "&"}
RUSSIAN = dict(zip("wasdz", "цфывя", strict=True))
EVENTS = {
    "v": ButtonEvent.T_raw_down,
    "^": ButtonEvent.T_raw_up,
    "+": ButtonEvent.T_down,
    "-": ButtonEvent.T_up,
}


def use_layout(player, layout):
    player.app.translator.layout = lambda key: layout.get(key, key)


def hold(player, *keys, down=True):
    for key in keys:
        player.app.translator.button("keyboard", key, down=down)


def press_together(player, keys):
    hold(player, *keys.split())
    hold(player, *keys.split(), down=False)


def listen(player):
    player.show("finale")
    heard = []
    player.app.translator.intent_emitted.connect(lambda intent: heard.append(intent.action))
    return heard


def row_of(player, action):
    return next(row for row in player.top.focus.controls if row.label.text.startswith(action))


def help_of(player, game):
    player.router.open("help", game=game)
    labels = [node for row in player.top.scroller.rows for node in row.children if isinstance(node, Label)]
    text = "\n".join(label.text for label in labels)
    player.router.close()
    return text


@pytest.mark.parametrize(
    ("layout", "meanings"),
    [
        ({}, dict.fromkeys(["lcontrol d", "rcontrol w", "lalt tab", "lmeta q", "lcontrol lalt z"])),
        ({}, {"lshift w": "up", "caps_lock w": "up", "rshift enter": "confirm", "pause": "pause"}),
        ({}, {"lcontrol z": "undo", "rmeta z": "undo", "lcontrol y": "redo", "lmeta y": "redo"}),
        ({}, {"lshift lcontrol z": "redo", "lmeta rshift z": "redo", "backspace": "undo"}),
        ({}, {"lalt enter": "fullscreen", "lmeta lcontrol f": "fullscreen"}),
        (AZERTY, {"w": "up", "z": "undo", "lcontrol w": "undo", "lcontrol z": None}),
        (RUSSIAN, {"w": "up", "lcontrol z": "undo"}),
        ({"caps_lock": "lcontrol"}, {"caps_lock d": None, "caps_lock z": "undo"}),
    ],
)
def test_what_keys_mean_together(open_game, layout, meanings):
    player = open_game()
    heard = listen(player)
    use_layout(player, layout)
    for keys, action in meanings.items():
        heard.clear()
        press_together(player, keys)
        assert heard == ([action] if action else []), keys


def test_a_chord_needs_no_release_of_its_key_and_stops_a_held_one(open_game):
    player = open_game()
    heard = listen(player)
    hold(player, "s", "lmeta", "z", "z")
    hold(player, "lmeta", down=False)
    player.wait(1)
    player.tap("z")
    assert heard == ["down", "undo", "undo", "undo"]


def test_a_modifier_does_not_outlast_the_focus(open_game):
    player = open_game()
    heard = listen(player)
    hold(player, "lalt")
    player.app.set_focus(False)
    player.app.set_focus(True)
    player.tap("w")
    assert heard == ["up"]


def test_a_modifier_with_an_action_is_an_ordinary_key(open_game):
    player = open_game(keys={"hint": ("lcontrol",)})
    heard = listen(player)
    hold(player, "lcontrol", "s")
    assert heard == ["hint", "down"]
    assert player.app.translator.is_held(Action.HINT)


@pytest.mark.parametrize(
    ("frames", "actions"),
    [
        (["v8 +arrow_up", "^8 -arrow_up"], ["up"]),
        (["+arrow_left v4", "-arrow_left ^4"], ["left"]),
        (["v8 +8 ^8 -8"], []),
        (["vlalt +alt +lalt -alt -lalt ^tab -tab", "vw +w ^w -w"], ["up"]),
    ],
    ids=["num lock off", "in the other order", "num lock on", "alt+tab within a frame"],
)
def test_a_windows_own_events(open_game, frames, actions):
    player = open_game()
    heard, keyboard = listen(player), Keyboard(player.app.translator)
    for frame in frames:
        events = [
            SimpleNamespace(type=EVENTS[word[0]], button=SimpleNamespace(name=word[1:]))
            for word in frame.split()
        ]
        for event in events:
            keyboard.read(event, events)
    player.wait(1)
    assert heard == actions


@pytest.mark.parametrize(
    ("keys", "shown"), [("lcontrol", "Left Ctrl"), ("lshift lcontrol w", "Ctrl+Shift+Z"), ("lshift w", "Z")]
)
def test_a_chord_or_a_modifier_alone_can_be_given_to_an_action(open_game, keys, shown):
    player = open_game()
    use_layout(player, AZERTY)
    player.show("menu")
    player.click("settings", "keys")
    player.click(row := row_of(player, "Hint"))
    press_together(player, keys)
    assert row.label.text == f"Hint:  {shown}"
    heard = []
    player.app.translator.intent_emitted.connect(heard.append)
    press_together(player, keys)
    assert heard == [Command(Action.HINT)]


@pytest.mark.parametrize(
    ("platform", "redo"), [("linux", "X / Ctrl+Y / Ctrl+Shift+Z"), ("darwin", "X / Cmd+Y / Shift+Cmd+Z")]
)
def test_the_keys_overlay_shows_the_systems_own_chords(open_game, platform, redo):
    player = open_game()
    player.context.hardware.platform = platform
    player.show("menu")
    player.click("settings", "keys")
    assert row_of(player, "Redo").label.text == f"Redo:  {redo}"


def test_tab_visits_every_control_and_shift_tab_goes_back(open_game):
    player = open_game()
    focus, visited = player.show("menu").focus, []
    for _ in focus.controls:
        player.tap("tab")
        visited.append(focus.current)
    assert set(visited) == set(focus.controls)
    press_together(player, "lshift tab")
    assert focus.current is visited[-2]
    assert focus.current.focused


def test_f1_opens_and_closes_the_games_help_which_pages_from_any_button(open_game):
    player = open_game()
    screen = player.show("2048")
    player.tap("f1", "tab")
    scroller, offsets = player.top.scroller, []
    assert player.top.game == "2048"
    for key in ("end", "home", "page_down", "page_up"):
        player.tap(key)
        offsets.append(scroller.offset)
    assert offsets == [scroller.farthest, 0, 0.9 * scroller.box.height, 0]
    player.tap("f1")
    assert player.top is screen


@pytest.mark.parametrize(
    ("notches", "a_frame", "gap", "distance"), [(4, 1, 0.1, 600), (31, 2, 1 / 60, 1087.5)]
)
def test_a_wheels_notches_count_whole_and_a_trackpads_do_not(open_game, notches, a_frame, gap, distance):
    player = open_game()
    player.show("menu")
    player.tap("f1")
    player.move_to(player.top.scroller)
    for _ in range(notches):
        player.tap(*["wheel_down"] * a_frame, device="mouse")
        player.wait(gap)
    assert player.top.scroller.offset == pytest.approx(distance)


@pytest.mark.parametrize("language", ["en", "vi"])
def test_every_help_names_the_players_own_keys(open_game, language):
    player = open_game(language=language, keys={action: (f"f{20 + n}",) for n, action in enumerate(Action)})
    player.show("menu")
    for game in GAMES:
        text = help_of(player, game)
        assert re.search(r"F[23]\d", text), game
        assert not re.search(r"[{}]|\b(WASD|HJKL|Enter|Space|Esc|[ZQERP])\b", text), game


@pytest.mark.parametrize(
    ("layout", "move", "undo"), [({}, "WASD", "Z"), (AZERTY, "ZQSD", "W"), (RUSSIAN, "WASD", "Z")]
)
def test_the_help_and_the_key_caps_follow_the_layout(open_game, layout, move, undo):
    player = open_game()
    use_layout(player, layout)
    player.show("2048")
    assert undo in player.texts()
    assert f"Slide with the arrows, {move} or HJKL. {undo} undoes" in help_of(player, "2048")


def test_a_controls_file_may_leave_out_the_help_the_navigation_and_the_wheel(tmp_path):
    text = re.sub(
        r"(?m)^ *(help|focus_\w+|top|bottom|wheel_interval):.*\n", "", Controls.PATH.read_text("utf-8")
    )
    (path := tmp_path / "controls.yaml").write_text(text.replace("[t]", '["+", Shift+Ctrl+T]'), "utf-8")
    controls = Controls.load(path)
    assert controls.keys_for(Action.HELP) == ()
    assert controls.keys_for(Action.HINT) == ("+", "ctrl+shift+t")
