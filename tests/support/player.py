"""Drives the real game with no display: pixels and button names in, a fixed step of time, pictures out."""

import time

import numpy as np
from panda3d.core import Texture

from game.scene.node import Node
from game.scene.preload import HiddenLayer
from game.scene.widgets.label import Label
from game.scene.widgets.option import Option
from game.scene.widgets.scroller import Scroller

STEP = 1 / 60
KEYS = {"up": "arrow_up", "down": "arrow_down", "left": "arrow_left", "right": "arrow_right"}
KEYS |= {"confirm": "enter", "back": "escape", "pause": "p", "hint": "t", "previous": "q", "next": "e"}
KEYS |= {"undo": "z", "redo": "x", "special": "r"}
PAD = {"up": "dpad_up", "down": "dpad_down", "left": "dpad_left", "right": "dpad_right"}
PAD |= {"confirm": "face_a", "back": "face_b", "pause": "start", "hint": "face_y"}
PAD |= {
    "previous": "lshoulder",
    "next": "rshoulder",
    "undo": "ltrigger",
    "redo": "rtrigger",
    "special": "face_x",
}
DIRECTIONS = ("up", "down", "left", "right")


def _takes_left_and_right(control):
    """They would change a setting, or turn a page of the help."""
    return isinstance(control, Scroller) or (isinstance(control, Option) and control.steps_sideways)


class Player:
    def __init__(self, app):
        self.app = app
        self.kit = app.kit
        self.router = app.router
        self.context = app.context
        self.each_frame = []
        self.is_hasty = False

    @property
    def screen(self):
        """The screen under any overlays."""
        return self.router.screens[0]

    @property
    def top(self):
        return self.router.top

    def show(self, route, **arguments):
        """If that would end a game in progress, the player agrees to it."""
        screen = self.router.show(route, **arguments)
        if self.top.LAYOUT == "question":
            self.click("end")
            self.settle()
            screen = self.screen
        self.settle()
        return screen

    def wait(self, seconds=STEP, step=STEP):
        for _ in range(max(round(seconds / step), 1)):
            self.app.step(step)
            for watcher in self.each_frame:
                watcher()

    def wait_until(self, condition, limit=60, step=STEP):
        """Returns the seconds that it took, on the game's clock."""
        waited = 0
        while not condition():
            assert waited < limit, "it never happened"
            self.wait(step, step)
            waited += step
        return waited

    def settle(self, step=0.05):
        """Until no screen is fading and no beat is playing."""

        def settled():
            director = getattr(self.top, "director", None)
            return not self.router.leaving and not (director and director.busy)

        return self.wait_until(settled, step=step)

    def look(self):
        """Waits for a screen that is appearing, as a player does before pressing anything on it."""
        if not self.is_hasty and not self.router.leaving:
            self.wait_until(lambda: self.router.is_ready or self.router.leaving, step=0.05)

    def resize(self, width, height):
        self.app.window.resize(width, height)
        self.wait()

    def point_of(self, target):
        """A point in design units for a node, a node's name, a cell, or a point."""
        if isinstance(target, str):
            target = self.top.nodes[target]
        if isinstance(target, Node):
            return target.bounds.centre
        return self.screen.board.space.point_of(*target) if hasattr(target, "row") else target

    def move_to(self, target):
        self.app.translator.move_pointer(self.kit.viewport.to_pixel(self.point_of(target)))

    def mouse(self, *, down, name="mouse1"):
        if down:
            self.look()
        self.app.translator.button("mouse", name, down=down)

    def click(self, *targets):
        for target in targets:
            self.look()
            self.move_to(target)
            self.mouse(down=True)
            self.mouse(down=False)

    def drag(self, start, *through):
        self.move_to(start)
        self.mouse(down=True)
        for target in through:
            self.move_to(target)
        self.mouse(down=False)

    def tap(self, *names, device="keyboard"):
        """Presses keys or gamepad buttons by their own names."""
        for name in names:
            self.look()
            self.app.translator.button(device, name, down=True)
            self.app.translator.button(device, name, down=False)

    def type(self, text):
        """As a keyboard does: each key goes down, types, and comes up."""
        self.look()
        translator = self.app.translator
        for letter in text:
            key = {" ": "space", "\b": "backspace"}.get(letter, letter.lower())
            translator.button("keyboard", key, down=True)
            translator.edit_text(key) if letter == "\b" else translator.type_text(letter)
            translator.button("keyboard", key, down=False)

    def chord(self, key):
        self.look()
        self.app.translator.button("keyboard", "lcontrol", down=True)
        self.tap(key)
        self.app.translator.button("keyboard", "lcontrol", down=False)

    def await_jobs(self, condition):
        """Other processes work in real time."""
        deadline = time.monotonic() + 300
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
            self.wait(0.1, 0.1)

    def act(self, *actions, device="keyboard"):
        """Presses the default buttons of actions."""
        self.tap(*((KEYS if device == "keyboard" else PAD)[action] for action in actions), device=device)

    def steer_to(self, target, device="keyboard"):
        """Brings the focus to a control, or the cursor to a cell, with the four directions alone."""
        self.look()
        if isinstance(target, str):
            target = self.top.nodes[target]
        focus, board = self.top.focus, getattr(self.top, "board", None)
        start = focus.current, board and board.cursor
        routes = {start: ()}
        queue = [start]
        for place in queue:
            if place[0] is target or (place[0] is board and place[1] == target):
                self._put_focus(start)
                self.act(*routes[place], device=device)
                return
            for direction in DIRECTIONS:
                self._put_focus(place)
                if direction in ("left", "right") and _takes_left_and_right(place[0]):
                    continue
                self.act(direction, device=device)
                if (reached := (focus.current, board and board.cursor)) not in routes:
                    routes[reached] = (*routes[place], direction)
                    queue.append(reached)
        raise AssertionError(f"{target} cannot be reached")

    def choose(self, target, device):
        """Presses a control or a cell with one device alone."""
        if device == "mouse":
            self.click(target)
        else:
            self.steer_to(target, device)
            self.act("confirm", device=device)

    def picture(self):
        """Rows of RGB, top first, as whole numbers."""
        texture = Texture()
        texture.load(self.app.window.picture())
        pixels = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8)
        return pixels.reshape(texture.get_y_size(), texture.get_x_size(), 3)[::-1].astype(int)

    def draw_calls(self):
        """Panda3D makes one for each geom that it is given."""
        self.app.window.retry(self.app.window.draw)
        drawn = self.app.window.root.find_all_matches("**/+GeomNode")
        return sum(path.node().get_num_geoms() for path in drawn if not path.is_hidden())

    def pixels_in(self, picture, centre, side):
        """The square of a picture round a target, `side` design units wide."""
        x, y = self.kit.viewport.to_pixel(self.point_of(centre))
        half = side * self.kit.viewport.scale / 2
        return picture[max(round(y - half), 0) : round(y + half), max(round(x - half), 0) : round(x + half)]

    def texts(self):
        nodes = list(self.router.walk())
        unseen = {part for node in nodes if isinstance(node, HiddenLayer) for part in node.walk()}
        return [node.text for node in nodes if isinstance(node, Label) and node.text and node not in unseen]

    def sounds(self):
        return [effect for effect, _ in self.kit.audio.history]

    def _put_focus(self, place):
        control, cursor = place
        if cursor:
            self.top.board.cursor = cursor
        if isinstance(control, Scroller):
            control.scroll_to(0)
        self.top.focus.give_to(control)
