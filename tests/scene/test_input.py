from types import SimpleNamespace

import pytest
from panda3d.core import ButtonEvent, GamepadButton, InputDevice

from game.content.controls import Action
from game.scene.input.intents import Command
from game.scene.node import Node
from game.scene.signals import Signal

PUSH = {InputDevice.Axis.left_x: 1}


class FakePad:
    """What the game uses of Panda3D's InputDevice."""

    def __init__(self):
        self.axes, self.events, self.vibration = {}, [], []

    def poll(self):
        pass

    def get_button_events(self):
        events, self.events = self.events, []
        return SimpleNamespace(events=events)

    def has_button_event(self):
        return bool(self.events)

    def find_axis(self, axis):
        return SimpleNamespace(value=self.axes.get(axis, 0))

    def set_vibration(self, strong, weak):
        self.vibration.append(strong)

    def press(self, button):
        self.events += [
            SimpleNamespace(button=button, type=t) for t in (ButtonEvent.T_down, ButtonEvent.T_up)
        ]


def with_pad(player):
    player.show("finale")
    player.wait()
    pad, heard = FakePad(), []
    player.context.hardware.gamepads = lambda: [pad]
    player.app.translator.intended.connect(heard.append)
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
    player.kit.jolted.emit(0.5)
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
    assert not player.context.hardware.has_news()
    use(pad)
    assert player.context.hardware.has_news()
    player.wait()
    assert len(heard) == 1
    assert not player.context.hardware.has_news()
