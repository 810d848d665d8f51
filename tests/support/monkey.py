"""A seeded monkey at the real screens. It raises at the first thing that is wrong."""

import gc
import random
from dataclasses import replace
from unittest.mock import patch

from game.content.games import GAMES
from game.content.paths import STAGES
from game.content.ui.controls import STEPS, Action
from game.scene.node import Node
from game.session.launch import Launch
from tests.support.campaign_moves import EVERY_OBSTACLE
from tests.support.listener import Transcript
from tests.support.screens import moves_of

EXAMPLES = [*sorted((STAGES / "examples").glob("*.yaml")), EVERY_OBSTACLE]
ROUTES = ["journey_map", "journey", "map", "editor", "packs", "daily", "chef_front", "replays"]
SIZES = [(640, 360), (360, 640), (480, 480), (900, 300)]
SETTINGS = {
    "language": ["en", "vi"],
    "reduced_motion": [False, False, True],
    "animation_speed": [0.5, 1, 2],
    "text_scale": [0.9, 1, 1.3],
    "badges": [False, True],
    "captions": [False, True],
    "quality": ["high", "low"],
}
LONGEST_TURN = 90


def _without_waits(record):
    """Closing a timed game notes its clock."""
    return replace(record, moves=[move for move in record.moves if "wait" not in move])


class Monkey:
    def __init__(self, open_game, seed):
        self.random = random.Random(seed)
        random.seed(seed)  # New games take their seeds from here.
        self.open_game = open_game
        self.player = self._open()
        self.player.show("menu")
        self.quits = True
        self.inputs = 0
        self.checks = 0
        self.visited = set()
        self._habits = {
            self.make_a_move: 130,
            self.click_a_control: 90,
            self.click_anywhere: 100,
            self.move_the_pointer: 250,
            self.drag: 80,
            self.press_or_release: 50,
            self.press_a_button: 330,
            self.turn_the_wheel: 10,
            self.toggle_focus: 10,
            self.resize: 2,
            self.change_a_setting: 3,
            self.go_to_a_game: 4,
            self.go_to_an_example: 1,
            self.go_to_a_screen: 3,
            self.type_a_word: 10,
            self.check: 40,
            self.quit_and_return: 1,
        }

    def play(self, inputs):
        """The desktop's clipboard is left alone."""
        held = [""]
        with (
            patch("copykitten.copy", lambda text: held.__setitem__(0, text)),
            patch("copykitten.paste", lambda: held[0]),
        ):
            self._play(inputs)

    def _play(self, inputs):
        for _ in range(inputs):
            self.player.is_hasty = self.random.random() < 0.5
            self.random.choices(list(self._habits), list(self._habits.values()))[0]()
            self.inputs += 1
            self.player.context.quitting = False
            step = self.random.choice([0.004, 0.016, 0.016, 0.05, 0.25])
            self.player.wait(step, step)
            self.visited.add(type(self.player.top).__name__)
            if self.inputs % 500 == 0:
                self.player.app.window.draw()

    def census(self):
        """What is alive on a screen that no progress changes. None of it may grow."""
        player = self.player
        player.context.change_settings(captions=False, badges=False, quality="high", reduced_motion=True)
        player.context.set_speech(False)
        player.settle()
        player.router.notices.pin("")
        player.kit.shows_focus = False
        player.show("menu")
        player.show("finale")
        player.wait(1, step=0.1)
        player.app.window.draw()
        gc.collect()
        counts = {
            "nodes": sum(isinstance(thing, Node) for thing in gc.get_objects()),
            "scene graph": player.app.window.scene.count_num_descendants(),
            "tasks": player.kit.clock.task_count,
            "listeners": len(player.app.translator.intent_emitted) + len(player.kit.rumble_requested),
            "lamps": len(player.kit.lighting.pools),
        }
        player.context.change_settings(reduced_motion=False)
        return counts

    def check(self):
        """The lock must lift, and the scene must then be the rules' board."""
        player = self.player
        player.mouse(down=False)
        player.wait_until(self._is_at_rest, limit=LONGEST_TURN, step=0.25)
        if self._game_on_top():
            assert player.screen.director.accepts_move()
            moves_of(player.screen.LAYOUT).assert_scene_is_the_rules(player.screen)
            self.checks += 1

    def make_a_move(self):
        self.check()
        self.player.is_hasty = False
        if self._game_on_top() and self.player.screen.session.is_interactive:
            self.player.app.set_focus(True)
            moves_of(self.player.screen.LAYOUT).make_a_move(self.player)

    def click_a_control(self):
        if controls := self.player.top.focus.controls:
            self.player.click(self.random.choice(controls))

    def click_anywhere(self):
        self.player.click(self._point())

    def move_the_pointer(self):
        self.player.move_to(self._point())

    def drag(self):
        start = self._point()
        near = (
            (start[0] + self.random.gauss(0, 130), start[1] + self.random.gauss(0, 130)) for _ in range(3)
        )
        self.player.drag(start, *near)

    def press_or_release(self):
        self.player.move_to(self._point())
        self.player.mouse(down=self.random.random() < 0.5)

    def press_a_button(self):
        action = self.random.choice([*Action, *[Action.CONFIRM, *STEPS] * 3])
        binding = self.player.app.translator.controls.actions[action]
        device, names = self.random.choice(
            [("keyboard", binding.keys), ("gamepad", binding.pad or ("face_a",))]
        )
        self.player.tap(self.random.choice(names), device=device)

    def turn_the_wheel(self):
        self.player.tap(self.random.choice(["wheel_up", "wheel_down"]), device="mouse")

    def toggle_focus(self):
        self.player.app.set_focus(not self.player.app.has_focus)

    def resize(self):
        self.player.resize(*self.random.choice(SIZES))

    def change_a_setting(self):
        name = self.random.choice(list(SETTINGS))
        self.player.context.change_settings(keys={}, **{name: self.random.choice(SETTINGS[name])})

    def go_to_a_game(self):
        self.player.router.go(self.random.choice(GAMES), launch=Launch(fresh=self.random.random() < 0.3))

    def go_to_an_example(self):
        self.player.router.go("campaign", launch=Launch(stage=self.random.choice(EXAMPLES)))

    def go_to_a_screen(self):
        if (route := self.random.choice(ROUTES)) != "chef_front":
            self.player.router.go(route)
        elif not self.player.router.leaving:
            self.player.show("menu")
            self.player.click("chef")

    def type_a_word(self):
        self.player.type(self.random.choice(["Phở 12", "7", "\b\b", "<b>: #", "../x"]))

    def quit_and_return(self):
        """In mid-animation, if there is one. A game in progress must come back as it was."""
        if not self.quits:
            return
        screen = self.player.screen
        game = screen.session.slot if screen.LAYOUT in GAMES else None
        game = game if game in (*GAMES, "journey", "chef") and screen.session.is_interactive else None
        saved = game and not screen.session.launch.day and self.player.context.store.saved_game(game)
        self.player = self._open()
        screen = self.player.show(game if saved or game in GAMES else "menu")
        if saved:
            assert _without_waits(screen.session.replay().record) == _without_waits(saved.record)

    def _open(self):
        player = self.open_game()
        player.context.narrator.connect = Transcript
        return player

    def _is_at_rest(self):
        return not self.player.router.leaving and not (
            self._game_on_top() and self.player.screen.director.busy
        )

    def _game_on_top(self):
        player = self.player
        return player.top is player.screen and player.screen.LAYOUT in GAMES and not player.router.leaving

    def _point(self):
        visible = self.player.kit.viewport.visible
        reach = self.random.choice([0.25, 0.25, 0.55])
        return tuple(self.random.uniform(-reach, reach) * side for side in (visible.width, visible.height))
