"""Puts words over a game: captions, shouts and banners. Captions and banners are spoken too."""

from functools import partial

from game.flow.beats import shuffle_beat
from game.flow.director import Beat
from game.rules.events import Shuffled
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
        self._announcements = board.kit.announcements
        self._board = board
        self._banner = nodes.find("banner", Plate)
        self._banner.shown = False
        board.listen(self._announcements.captioned, self._show_caption)

    def caption(self, phrase: Phrase | str) -> None:
        """Names what is in focus, or what has just happened."""
        self._announcements.post(phrase, caption=True)

    def describe(self, key: str, **blanks: object) -> None:
        """A caption, by its string's key."""
        self.caption(self._board.kit.phrase(key, **blanks))

    def shout(
        self, timeline: Timeline, phrase: Phrase, row: float | None = None, seconds: float = _SHOUT_SECONDS
    ) -> None:
        board = self._board
        place = board.rows * 0.3 if row is None else row, (board.columns - 1) / 2
        shout = partial(
            FloatingText, board.above, place, phrase, unit=board.space.size, width=board.box.width
        )
        timeline.effect(shout, 0, seconds, decorative=False)

    def shuffle_beat(self, event: Shuffled, key: str) -> Beat:
        """A shuffle, under a banner for as long as it lasts."""
        beat, kit = shuffle_beat(self._board, event), self._board.kit
        self.banner(beat.anticipation, kit.phrase(key), sum(dict(kit.motion.shuffle).values()))
        return beat

    def banner(self, timeline: Timeline, phrase: Phrase, seconds: float) -> None:
        def show(progress: float) -> None:
            self._banner.shown = progress < 1
            self._banner.path.set_alpha_scale(
                clamp(min(progress, 1 - progress) * seconds / _BANNER_FADE_SECONDS)
            )

        timeline.at(0, partial(self._nodes.label("banner_text").set_text, phrase))
        timeline.at(0, partial(self.caption, phrase))
        timeline.tween(show, 0, seconds)

    def _show_caption(self, phrase: Phrase | str) -> None:
        self._nodes.label("caption").set_text(phrase, unseen=not self._board.kit.preferences.captions)


def cell_phrase(board: BoardView, piece: Phrase, cell: tuple[int, int]) -> Phrase:
    """People count rows and columns from 1."""
    return board.kit.phrase("common.cell", piece=piece, row=cell[0] + 1, column=cell[1] + 1)


def joined(phrases: list[Phrase], separator: str = " ") -> Phrase:
    return lambda: separator.join(phrase() for phrase in phrases)
