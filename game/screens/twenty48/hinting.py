"""Asks for a hint in the background, so that no frame waits for the search."""

from functools import partial

from game.flow.jobs import Jobs
from game.rules.twenty48 import Direction, Twenty48Game, best_slide
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.signals import Signal
from game.screens.twenty48.lanterns import tuning_of


class Hinter(Node):
    def __init__(self, kit: Kit, jobs: Jobs) -> None:
        super().__init__(kit)
        self.found: Signal[Direction] = Signal()
        self._jobs = jobs
        self._question: object = None

    @property
    def thinking(self) -> bool:
        return self._question is not None

    def ask(self, game: Twenty48Game) -> None:
        self._question = question = object()
        search = partial(best_slide, game.rows, dict(game.setup.spawns), tuning_of(self.kit).hint.outlook)
        self.own("search", self._jobs.submit(search, partial(self._answer, question)).cancel)

    def forget(self) -> None:
        """The board has changed. The search is left to run out: stopping it would cost the worker."""
        self._question = None

    def _answer(self, question: object, direction: Direction | None) -> None:
        if question is self._question:
            self._question = None
            if direction:
                self.found.emit(direction)
