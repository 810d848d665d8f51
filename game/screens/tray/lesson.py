"""The first game's lesson: line up three, see that nothing refills, and mind the counts."""

from game.rules.tray import Swap
from game.scene.kit import Kit
from game.screens.stall_lesson import Step, Steps
from game.session.tray import TraySession


def lesson_steps(kit: Kit, session: TraySession) -> Steps:
    for text in ("tray.lesson_swap", "tray.lesson_no_refill"):
        move = next(iter(session.known_way or ()), None)
        cells = move if isinstance(move, Swap) else ()
        yield Step(kit.phrase(text), cells, marked=cells)
    yield Step(kit.phrase("tray.lesson_counts"))
