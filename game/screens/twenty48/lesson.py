"""The first game's lesson: slide, merge, and keep the largest in a corner."""

from game.content.ui.controls import STEPS, Action
from game.rules.twenty48 import Direction, Twenty48Game, slide
from game.scene.effects import Place
from game.scene.kit import Kit
from game.screens.stall_lesson import Step, Steps

_TOWARDS_THE_CORNER = (Direction.LEFT, Direction.DOWN, Direction.RIGHT, Direction.UP)
_MOST_TRIES = 6


def lesson_steps(kit: Kit, game: Twenty48Game) -> Steps:
    phrase = kit.phrase
    yield Step(phrase("2048.lesson_slide"), _swipe(game))
    score = game.score
    for _ in range(_MOST_TRIES):
        can_merge = any(slide(game.rows, direction)[1] for direction in game.legal_slides())
        yield Step(phrase("2048.lesson_merge" if can_merge else "2048.lesson_line_up"), _swipe(game))
        if game.score > score:
            break
    yield Step(phrase("2048.lesson_corner", goal=game.setup.goal))


def _swipe(game: Twenty48Game) -> tuple[Place, ...]:
    """Across the board, the way that merges most."""
    legal = [direction for direction in _TOWARDS_THE_CORNER if direction in game.legal_slides()]
    if not legal:
        return ()
    down, right = STEPS[Action(max(legal, key=lambda direction: slide(game.rows, direction)[1]))]
    middle = (len(game.rows) - 1) / 2
    reach = 0.7 * middle
    return (middle - down * reach, middle - right * reach), (middle + down * reach, middle + right * reach)
