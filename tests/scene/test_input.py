from types import SimpleNamespace

import pytest
from panda3d.core import ButtonEvent, GamepadButton, InputDevice

from game.content.ui.controls import Action
from game.scene.input.intents import Command
from game.scene.node import Node
from game.scene.signals import Signal

PUSH = {InputDevice.Axis.left_x: 1}
LEFT_TRIGGER, RIGHT_TRIGGER = InputDevice.Axis.left_trigger, InputDevice.Axis.right_trigger
DUALSHOCK_4, DUALSENSE = (0x054C, 0x09CC), (0x054C, 0x0CE6)


class FakePad:
    """What the game uses of Panda3D's InputDevice."""

    def __init__(self, vendor_id=0x045E, product_id=0x028E):
        self.vendor_id, self.product_id = vendor_id, product_id
        self.axes, self.events, self.vibration = {}, [], []

    def poll(self):
        pass

    def get_button_events(self):
        events, self.events = self.events, []
        return SimpleNamespace(events=events)

    def has_button_event(self):
        return bool(self.events)

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0), known=axis in self.axes)

    def set_vibration(self, strong, weak):
        self.vibration.append(strong)

    def hold(self, button):
        self.events.append(SimpleNamespace(button=button, type=ButtonEvent.T_down))

    def press(self, button):
        self.events += [
            SimpleNamespace(button=button, type=t) for t in (ButtonEvent.T_down, ButtonEvent.T_up)
        ]


def with_pad(player, *ids, platform="linux"):
    player.show("finale")
    player.wait()
    pad, heard = FakePad(*ids), []
    player.context.hardware.platform = platform
    player.context.hardware.gamepads = lambda: [pad]
    player.app.translator.intent_emitted.connect(heard.append)
    return pad, heard


def test_every_default_gamepad_button_is_one_that_panda3d_names(open_game):
    known = {
        getattr(GamepadButton, name)().name
        for name in dir(GamepadButton)
        if name.islower()
        and name[0] != "_"
        and name not in ("this", "joystick")
        and not name.startswith("this_")
    }
    bindings = open_game().app.translator.controls.actions.values()
    assert {name for binding in bindings for name in binding.pad if not name.startswith("stick_")} <= known


def test_a_stick_steps_once_and_then_repeats(open_game):
    player = open_game()
    pad, heard = with_pad(player)
    pad.axes[InputDevice.Axis.left_y] = 0.3
    player.wait(0.2)
    pad.axes[InputDevice.Axis.left_y] = 0.9
    player.wait(0.2)
    assert heard == [Command(Action.UP)]
    player.wait(0.2)
    pad.axes.clear()
    player.wait(1)
    assert heard == [Command(Action.UP), Command(Action.UP, repeated=True)]


def test_a_stick_that_leans_between_two_directions_means_the_nearer(open_game):
    player = open_game()
    pad, heard = with_pad(player)
    for across, up in [(0.68, 0.72), (0.72, 0.68), (0.95, 0.3)]:
        pad.axes |= {InputDevice.Axis.left_x: across, InputDevice.Axis.left_y: up}
        player.wait(0.05)
    assert heard == [Command(Action.UP), Command(Action.RIGHT)]


def test_a_hat_is_the_d_pad(open_game):
    player = open_game()
    pad, heard = with_pad(player, platform="darwin")
    for direction in ("up", "down", "left", "right"):
        pad.press(getattr(GamepadButton, f"hat_{direction}")())
    player.wait()
    assert [command.action for command in heard] == ["up", "down", "left", "right"]


@pytest.mark.parametrize(
    ("ids", "platform", "readings", "fired"),
    [
        (DUALSENSE, "win32", [0.5, 1, 0, 0.5, 1], []),
        (DUALSHOCK_4, "darwin", [1, 0.5, 0, 1], []),
        ((0x046D, 0xC216), "darwin", [0.502, 1, 0, 0.5, 1], []),
        (DUALSHOCK_4, "win32", [0, 0.5, 1, 0], ["undo", "redo"]),
        (DUALSENSE, "linux", [0, 0.5, 1, 0], ["undo", "redo"]),
        ((), "darwin", [1, 0, 0.5, 1], ["undo", "redo"] * 2),
    ],
)
def test_triggers_fire_but_a_right_stick_reported_as_triggers_does_not(
    open_game, ids, platform, readings, fired
):
    player = open_game()
    pad, heard = with_pad(player, *ids, platform=platform)
    player.wait()  # Before the pad's first report.
    for reading in readings:
        pad.axes |= {LEFT_TRIGGER: reading, RIGHT_TRIGGER: reading}
        player.wait()
    assert [command.action for command in heard] == fired


@pytest.mark.parametrize(
    ("ids", "platform", "reported"),
    [
        (DUALSENSE, "win32", "face_b face_x face_a face_y back start rstick"),
        (DUALSENSE, "darwin", "face_b face_x face_a face_y lstick rstick back"),
        (DUALSHOCK_4, "darwin", "face_b face_x face_a face_y lstick rstick back"),
        (DUALSHOCK_4, "win32", "face_a face_b face_x face_y ltrigger rtrigger start"),
        (DUALSENSE, "linux", "face_a face_b face_x face_y ltrigger rtrigger start"),
        ((), "win32", "face_a face_b face_x face_y ltrigger rtrigger start"),
    ],
)
def test_cross_circle_square_triangle_l2_r2_and_options_act_alike_everywhere(
    open_game, ids, platform, reported
):
    player = open_game()
    pad, heard = with_pad(player, *ids, platform=platform)
    for name in reported.split():
        pad.press(getattr(GamepadButton, name)())
    player.wait()
    assert " ".join(command.action for command in heard) == "confirm back special hint undo redo pause"


def test_a_playstation_pad_has_its_own_names(open_game):
    player = open_game()
    with_pad(player, *DUALSENSE)
    player.wait()
    player.show("2048")
    player.act("undo", device="gamepad")
    assert {"L2", "Triangle", "Square"} <= set(player.texts())


@pytest.mark.parametrize(
    "hold", [lambda pad: pad.hold(GamepadButton.dpad_right()), lambda pad: pad.axes.update(PUSH)]
)
def test_an_unplugged_pad_lets_go_of_everything(open_game, hold):
    player = open_game()
    pad, heard = with_pad(player)
    other = FakePad()
    player.context.hardware.gamepads = lambda: [pad, other]
    pad.hold(GamepadButton.face_y())
    hold(pad)
    player.wait()
    player.context.hardware.gamepads = lambda: [other]
    player.wait(1)
    assert not player.app.translator.is_held(Action.HINT)
    other.press(GamepadButton.dpad_right())
    player.wait()
    assert heard == [Command(Action.HINT), Command(Action.RIGHT), Command(Action.RIGHT)]


def test_a_gamepad_is_not_heard_while_another_window_has_the_focus(open_game):
    player = open_game()
    pad, heard = with_pad(player)
    player.app.set_focus(False)
    pad.press(GamepadButton.face_y())
    player.wait()
    player.app.set_focus(True)
    pad.press(GamepadButton.start())
    player.wait()
    assert heard == [Command(Action.PAUSE)]


@pytest.mark.parametrize("rumble", [True, False])
def test_rumble_has_its_switch_and_stops(open_game, rumble):
    player = open_game(rumble=rumble)
    pad, _ = with_pad(player)
    player.act("hint", device="gamepad")
    player.kit.rumble_requested.emit(0.5)
    player.wait(1)
    assert pad.vibration == ([0.5, 0] if rumble else [])


def test_a_node_gives_up_its_children_tasks_and_listeners(open_game):
    player = open_game()
    tasks, signal, calls = player.kit.clock.task_count, Signal(), []
    parent = player.router.add(Node(player.kit))
    child = parent.add(Node(player.kit))
    child.every_frame(calls.append)
    child.listen(signal, calls.append)
    parent.remove()
    player.wait()
    signal.emit(1)
    assert (calls, len(signal), player.kit.clock.task_count) == ([], 0, tasks)


def test_a_task_that_renews_itself_runs_once_a_frame(open_game):
    player, calls = open_game(), []

    def renew():
        calls.append(player.kit.clock.now)
        assert len(calls) < 10
        player.router.after("again", 0.1, renew)

    renew()
    player.wait(0.5, step=0.25)
    assert calls == [0, 0.25, 0.5]


@pytest.mark.parametrize(
    "use", [lambda pad: pad.press(GamepadButton.start()), lambda pad: pad.axes.update(PUSH)]
)
def test_a_sleeping_game_notices_a_gamepad_and_loses_nothing(open_game, use):
    player = open_game()
    pad, heard = with_pad(player)
    player.wait()
    assert not player.context.hardware.has_input()
    use(pad)
    assert player.context.hardware.has_input()
    player.wait()
    assert len(heard) == 1
    assert not player.context.hardware.has_input()
