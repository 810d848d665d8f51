"""Turns presses and drags on the editor's board into strokes."""

from game.content.ui.controls import Action
from game.rules.grid import Cell
from game.scene.board import BoardView
from game.scene.effects import Place
from game.scene.node import Node
from game.screens.workshop.host import Editor
from game.session.workshop.brushes import ERASER, Stroke, Tools, painted


class Painter(Node):
    """With keys or a gamepad, a stroke lasts while Confirm is held."""

    def __init__(self, editor: Editor, board: BoardView, tools: Tools) -> None:
        super().__init__(board.kit)
        self._editor, self._board, self._tools = editor, board, tools
        self._stroke: Stroke | None = None
        self.listen(board.cell_pressed, self._press)
        self.listen(board.pointer_dragged, self._drag)
        self.listen(board.cell_pointed, self._point)

    def erase(self, cell: Cell) -> None:
        self._editor.change(painted(self._editor.draft, ERASER, {cell}))

    def _press(self, cell: Cell) -> None:
        self._stroke = Stroke(self._editor.draft, self._tools, cell)
        self._show(self._stroke)

    def _drag(self, place: Place) -> None:
        row, column = map(round, place)
        self._move_to(
            Cell(max(0, min(row, self._board.rows - 1)), max(0, min(column, self._board.columns - 1)))
        )

    def _point(self, cell: Cell | None) -> None:
        if cell and self._editor.context.translator.is_held(Action.CONFIRM):
            self._move_to(cell)
        elif not self._board.held:
            self._stroke = None

    def _move_to(self, cell: Cell) -> None:
        if (stroke := self._stroke) and stroke.draft == self._editor.draft:  # An undo ends it.
            stroke.move_to(cell)
            self._show(stroke)

    def _show(self, stroke: Stroke) -> None:
        if stroke.draft != self._editor.draft:
            self.kit.audio.play("hover")
            self._editor.change(stroke.draft, stroke)
