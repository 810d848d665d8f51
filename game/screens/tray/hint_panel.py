"""The note beside the tray: hints, the offer to go back, and word that no move is left."""

from game.rules.tray import Advice, Drop, Play, Verdict
from game.scene.kit import Phrase
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.signals import Signal
from game.scene.widgets.button import Button
from game.scene.widgets.focus import Focus
from game.scene.widgets.plate import Plate
from game.screens.announcer import joined
from game.screens.tray.board import TrayBoard
from game.screens.tray.names import food_name
from game.screens.tray.rack import Rack
from game.session.tray import TraySession

_FINDINGS = {
    Verdict.LOST: "tray.lost",
    Verdict.LOST_BY_MATCHING: "tray.lost_by_matching",
    Verdict.UNKNOWN: "tray.not_found",
}


class HintPanel(Node):
    def __init__(
        self, session: TraySession, nodes: NamedNodes, focus: Focus, board: TrayBoard, rack: Rack
    ) -> None:
        super().__init__(board.kit)
        self.hinted: Play | None = None
        self.offer = 0
        """How many moves it has offered to go back."""
        self.offer_taken: Signal[int] = Signal()
        self.opened: Signal[[]] = Signal()
        self._owes_hint = False
        self._session = session
        self._game = session.game
        self._nodes = nodes
        self._focus = focus
        self._board = board
        self._rack = rack
        self._go_back = nodes.button("go_back", self._take_offer)
        self._finish = nodes.find("finish", Button)
        self.show_note(None)

    def show_note(self, phrase: Phrase | None, *, offer: int = 0, is_stuck: bool = False) -> None:
        has_button, self.offer = offer or is_stuck, offer
        self._nodes.find("note", Plate).shown = phrase is not None
        if phrase:
            self.opened.emit()
            self.kit.announcements.post(phrase)
        self._go_back.shown = offer > 0
        self._finish.shown = is_stuck
        self._nodes.label("offer_text").set_text(phrase if phrase and has_button else "")
        self._nodes.label("note_text").set_text(phrase if phrase and not has_button else "")
        if (focused := self._focus.current) and not focused.shown:
            self._focus.give_to(self._board)

    def move_on(self) -> None:
        """The position has changed, so all that was said of it is out of date."""
        self.hinted, self._owes_hint = None, False
        self._board.show_hint(())
        self.show_note(None)

    def start_turn(self, *, in_lesson: bool) -> None:
        """Says what a player should know of the position, unless a hint is shown or pending."""
        if self.hinted or self.offer or self._session.is_thinking:
            return
        game, phrase = self._game, self.kit.phrase
        short = game.position.short_kinds()
        if self._owes_hint:
            self.hint()
        elif not game.legal_swaps():
            due = game.setup.coins_for(game.left) - self._session.paid
            self._finish.set_text(phrase("tray.collect", count=due) if due > 0 else phrase("tray.give_up"))
            self.show_note(
                phrase("tray.no_swaps" if game.position.drops() else "tray.no_moves"), is_stuck=True
            )
        elif in_lesson:
            self.show_note(None)
        elif short:
            self.show_note(phrase("tray.short", food=food_name(self.kit, short[0])))
        elif (file := self._session.file) and file.idea and not game.plays:
            self.show_note(lambda: file.idea_in(self.kit.preferences.language))
        else:
            self.show_note(phrase("tray.welcome") if not (game.history or self._session.bests()) else None)

    def hint(self) -> None:
        if self.offer:
            self._focus.give_to(self._go_back)
        elif not self._session.is_thinking:
            self._session.find_hint(self._show_advice)
            if self._session.is_thinking:
                self.show_note(self.kit.phrase("tray.thinking"))

    def _take_offer(self) -> None:
        self.offer_taken.emit(self.offer)
        self._owes_hint = True

    def _show_advice(self, advice: Advice) -> None:
        if advice.verdict is Verdict.CLEARABLE:
            self._show_move(advice.way[0])
            return
        phrase = self.kit.phrase
        finding = phrase(_FINDINGS[advice.verdict])
        offer = phrase("tray.back_one" if advice.back == 1 else "tray.back_many", count=advice.back)
        self.show_note(joined([finding, offer]) if advice.back else finding, offer=advice.back)
        self.kit.audio.play("page")
        if self.kit.shows_focus and advice.back:
            self._focus.give_to(self._go_back)

    def _show_move(self, move: Play) -> None:
        phrase = self.kit.phrase
        self.hinted = move
        self.kit.audio.play("hint")
        if isinstance(move, Drop):
            if landing := self._game.position.landing(move.column):
                self._board.show_hint([landing])
            self._rack.pick(move.kind)
            self.show_note(
                phrase("tray.hint_drop", food=food_name(self.kit, move.kind), column=move.column + 1)
            )
        else:
            self._rack.pick(None)
            self._board.show_hint(move)
            first, second = (food_name(self.kit, self._game.rows[row][column]) for row, column in move)
            where = {"row": move.first.row + 1, "column": move.first.column + 1}
            key = "tray.hint_across" if move.first.row == move.second.row else "tray.hint_down"
            self.show_note(phrase(key, first=first, second=second, **where))
