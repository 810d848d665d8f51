"""The lucky cat's bubble and the pointing hand, which every game's lessons use."""

import math
from collections.abc import Callable, Sequence
from typing import cast

from game.flow.beats import between
from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.easing import arch, clamp, ease_in_out
from game.scene.effects import Effect, Place
from game.scene.kit import Phrase
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.signals import Signal
from game.scene.viewport import Box
from game.scene.widgets.gauges import pop_in
from game.scene.widgets.plate import Plate
from game.screens.board_reader import lead_cursor, path_phrase

_HAND = Box(0.05, 0.42, 0.85, 0.85)
_LEAD_IN, _STROKE, _REST = 0.26, 0.64, 0.7
"""Seconds: on the first place, from each place to the next, and on the last."""
_TAP_SECONDS = 0.26
_FADE_SECONDS = 0.2


class Coach(Node):
    """Its layout has the panel `coach`, the label `lesson` and the button `understood`."""

    def __init__(self, nodes: NamedNodes, board: BoardView) -> None:
        super().__init__(board.kit)
        self.dismissed: Signal[[]] = Signal()
        self.bubble = nodes.find("coach", Plate)
        self.bubble.shown = False
        self._text = nodes.label("lesson")
        self._board = board
        nodes.button("understood", self.dismissed.emit)

    def say(self, text: Phrase) -> None:
        self._text.set_text(text)
        self.kit.announcements.post(text, caption=True)
        pop_in(self.bubble, self.kit.motion.overlay)

    def point(self, path: Sequence[Place], *, taps: bool = False) -> None:
        """The hand drags along the path, or taps each place on it, over and over."""
        self.stop_pointing()
        if not path:
            return
        if all(isinstance(place, Cell) for place in path):  # Not a swipe, which is between cells.
            move = path_phrase(self.kit, cast(Sequence[Cell], path))
            self.kit.announcements.post(self.kit.phrase("speech.try", move=move))
            lead_cursor(self._board, cast(Cell, path[0]))
        hand = Effect(self._board.above, path[0])
        hand.add(Picture(self.kit, "icons/hand", (0, 0, 0, 0.55))).arrange(_HAND.moved(0.03, 0.05))
        hand.add(Picture(self.kit, "icons/hand")).arrange(_HAND)
        strokes, taps = len(path) - 1, taps or len(path) == 1
        pause = _TAP_SECONDS * taps
        period = _LEAD_IN + strokes * (_STROKE + pause) + pause + _REST

        def show(cycle: float) -> None:
            seconds = max(cycle * period - _LEAD_IN, 0)
            index = min(int(seconds / (_STROKE + pause)), strokes)
            seconds -= index * (_STROKE + pause)
            share = ease_in_out(clamp((seconds - pause) / _STROKE))
            hand.move_to(between(path[index], path[min(index + 1, strokes)], share))
            hand.path.set_scale(1 - 0.25 * taps * arch(clamp(seconds / _TAP_SECONDS)))
            hand.path.set_alpha_scale(clamp((1 - cycle) * period / _FADE_SECONDS))

        self.add_cleanup("hand", hand.remove)
        self.repeat("gesture", period, show)

    def stop_pointing(self) -> None:
        self.clean_up("gesture")
        self.clean_up("hand")

    def repeat(self, key: str, seconds: float, show: Callable[[float], object]) -> None:
        """Calls `show` with a share that runs from 0 to 1 again and again, as idle motion."""
        since = self.kit.lighting.time
        self.idle(lambda time: show(math.fmod((time - since) / seconds, 1)), key)


SWAP_CYCLE = _LEAD_IN + _STROKE + _REST
"""The seconds of one drag between two cells."""
