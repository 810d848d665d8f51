"""Puts words over a game: captions, shouts and banners."""

from functools import partial

from game.scene.board import BoardView
from game.scene.easing import clamp
from game.scene.flights import FloatingText
from game.scene.kit import Phrase
from game.scene.layout_builder import NamedNodes
from game.scene.timeline import Timeline
from game.scene.widgets.plate import Plate

_SHOUT_SECONDS = 0.9
_BANNER_FADE_SECONDS = 0.12


class Announcer:
    def __init__(self, nodes: NamedNodes, board: BoardView) -> None:
        self._nodes = nodes
        self._board = board
        self._banner = nodes.find("banner", Plate)
        self._banner.shown = False

    def caption(self, phrase: Phrase | str) -> None:
        """Names what is in focus, or what has just happened, for a player who has captions on."""
        self._nodes.label("caption").set_text(phrase, unseen=not self._board.kit.preferences.captions)

    def shout(self, timeline: Timeline, phrase: Phrase | str, start: float = 0) -> None:
        board = self._board
        place, unit = (board.rows * 0.3, (board.columns - 1) / 2), board.space.size
        shout = partial(FloatingText, board.above, place, phrase, unit=unit, width=board.box.width)
        timeline.effect(shout, start, _SHOUT_SECONDS, decorative=False)

    def banner(self, timeline: Timeline, phrase: Phrase, seconds: float) -> None:
        def show(progress: float) -> None:
            self._banner.shown = progress < 1
            self._banner.path.set_alpha_scale(
                clamp(min(progress, 1 - progress) * seconds / _BANNER_FADE_SECONDS)
            )

        timeline.at(0, partial(self._nodes.label("banner_text").set_text, phrase))
        timeline.at(0, partial(self.caption, phrase))
        timeline.tween(show, 0, seconds)


def cell_phrase(board: BoardView, piece: Phrase, cell: tuple[int, int]) -> Phrase:
    """People count rows and columns from 1."""
    return board.kit.phrase("common.cell", piece=piece, row=cell[0] + 1, column=cell[1] + 1)


def joined(phrases: list[Phrase]) -> Phrase:
    return lambda: " ".join(phrase() for phrase in phrases)
