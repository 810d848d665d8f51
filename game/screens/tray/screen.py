"""A game of Clear the Tray being played."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.content.ui.controls import Action
from game.flow.beats import deal_beat, refusal_beat
from game.flow.director import Policy
from game.profile.stalls import Best
from game.rules.grid import Cell
from game.rules.tray import Buy, Cleared, Drop, Move, Order, Puzzle, Swap, TrayGame
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.preload import OffscreenLayer
from game.scene.swap_picker import SwapPicker
from game.scene.widgets.mosaic import Mosaic
from game.screens.level_picker import LevelsOverlay
from game.screens.stall import StallScreen
from game.screens.stall_lesson import Steps
from game.screens.tray.board import TrayBoard, add_weave
from game.screens.tray.help import cards
from game.screens.tray.hint_panel import HintPanel
from game.screens.tray.hud import Hud
from game.screens.tray.keypad import KeypadOverlay
from game.screens.tray.lesson import lesson_steps
from game.screens.tray.names import food_name, level_name, puzzle_number
from game.screens.tray.rack import Rack
from game.screens.tray.reader import TrayReader
from game.screens.tray.results import record_note, result_of
from game.screens.tray.shop import ShopOverlay
from game.screens.tray.turn import COIN_SIZE, Turn
from game.session.launch import Launch
from game.session.tray import TraySession

_ORDERS = {"undo": Order.UNDO, "redo": Order.REDO, "restart": Order.RESTART, "give_up": Order.GIVE_UP}


class TrayScreen(StallScreen[TraySession, TrayGame]):
    LAYOUT = "tray"
    EMBLEM = "tea_set"
    SKIPPABLE = "ending"
    HIDDEN_IN_REPLAY = ("hint", "shop", "purse", *_ORDERS)
    DISABLED_IN_REPLAY = ("deal",)

    session_type = TraySession
    reader_type = TrayReader
    help_cards = staticmethod(cards)
    reader: TrayReader
    board: TrayBoard

    @classmethod
    def preload(cls, offscreen: OffscreenLayer) -> Iterator[object]:
        offscreen.paint(weave := add_weave(offscreen.ground(), 1, 1))
        yield weave

    def option_name(self, option: str, value: str) -> Phrase:
        if option != "level":
            return self.kit.phrase(f"common.{value}")
        name, level = super().option_name(option, value), self.session.levels[value].level
        if isinstance(level, Puzzle):
            return name
        return self.kit.phrase("tray.level", name=name, size=f"{level.rows}×{level.columns}")

    def stake(self) -> Phrase:
        return self.kit.phrase("tray.stake", count=self.game.left)

    def score_text(self, score: int) -> Phrase:
        return self.kit.phrase("tray.left_over" if score else "tray.record_clear", count=score)

    def record_note(self, best: Best) -> Phrase | None:
        return record_note(self.kit, best)

    def medal_goals(self, level: str) -> Sequence[Phrase]:
        return [self.kit.phrase(f"tray.goal_{medal}") for medal in ("bronze", "silver", "gold")]

    def thumbnail(self, level: str) -> Node:
        file, foods = self.session.levels[level], self.session.tuning.pieces
        rows = file.level.board if isinstance(file.level, Puzzle) else file.deal(0).rows
        colours = {kind: self.kit.pieces.pieces[food].colour for kind, food in foods.items()}
        return Mosaic(self.kit, [[colours.get(kind) for kind in row] for row in rows])

    def lesson_steps(self) -> Steps:
        return lesson_steps(self.kit, self.session)

    def make_board(self) -> TrayBoard:
        pieces = self.session.tuning.pieces
        kinds = self.game.setup.level.foods
        return TrayBoard(self.kit, self.game.rows, {kind: pieces[kind] for kind in kinds})

    def wire_game(self) -> None:
        kit, session, game = self.kit, self.session, self.game
        self.label("level").set_text(level_name(kit, session))
        self.hud = Hud(self.nodes, self.board, game.setup, session.wallet.coins, session.paid)
        self.rack = self.find("rack", Node).add(Rack(self.board, game, self.may_move))
        self.picker = self.add(SwapPicker(self.board, self._can_pick))
        self.hint_panel = self.add(HintPanel(session, self.nodes, self.focus, self.board, self.rack))

        self._tools = {
            order: self.button(name, partial(self._order, order)) for name, order in _ORDERS.items()
        }
        self.button("finish", partial(self._order, Order.GIVE_UP))
        deal = self.button("deal", self._choose_deal)
        if session.is_puzzle:
            deal.set_text(puzzle_number(kit, session))
            deal.tip = kit.phrase("tray.open_book")
        else:
            deal.set_text(kit.phrase("tray.deal_number", number=game.seed))
            deal.tip = kit.phrase("tray.type_deal")
        self.button("hint", self._hint)
        self.button("shop", self._shop)

        self.listen(self.hint_panel.offer_taken, self._go_back)
        self.listen(self.hint_panel.opened, self._end_lesson)
        self.listen(self.board.cell_pressed, self._press)
        self.listen(self.picker.swapped, self._swap)
        self.listen(self.rack.picked_up, self._hold_spare)
        self.listen(self.rack.chosen, self._drop)
        self.listen(self.rack.found_empty, self._shop)
        self._enable_buttons()

    def wire(self) -> None:
        super().wire()
        if self.lesson:
            self.listen(self.lesson.dismissed, self.resume)

    def fit(self) -> None:
        super().fit()
        self.kit.sprites.of("coin", COIN_SIZE * self.kit.viewport.scale)  # So that the ending need not wait.

    def begin(self) -> None:
        super().begin()
        if self.router.top is self and not self.session.resumed:
            self.perform([deal_beat(self.board)])

    def play(self, move: Move) -> None:
        events = self.session.play(move)
        if summary := self.reader.summary(events):
            self.announcer.caption(summary)
            self.kit.announcements.post(self.reader.status()[0])
        self.hint_panel.move_on()
        self.picker.select(None)
        self.rack.pick(None)
        self.rack.refresh(
            tile.kind for event in events if isinstance(event, Cleared) for tile in event.earned
        )
        self._enable_buttons()
        tuning, coins_won = self.session.tuning, self.session.coins_won
        turn = Turn(self.board, self.flight_layer, self.announcer, tuning, self.hud, self.rack, coins_won)
        self.perform(turn.beats(events))
        if isinstance(move, Buy):
            self.rack.pick(move.kind)

    def deal_again(self, number: int | None) -> None:
        """Another game with the same options: of that deal, or of any."""
        if number == self.game.seed and not self.game.is_over:
            self.restart()  # Which can be undone, and keeps the spares that were bought.
        elif self.session.launch.day and number == self.game.seed:
            super().restart()  # It is still the day's challenge.
        else:
            self.start_over(Launch(seed=number, choices=self.session.choices, fresh=True))

    def restart(self) -> None:
        """From the pause, the same deal from its start. From the result, a new deal, or the day's again."""
        if not self.session.is_interactive:
            super().restart()
        elif self.game.is_over and not self.director.busy:
            self.deal_again(self.game.seed if self.session.launch.day else None)
        else:
            self.router.close(then=partial(self._order, Order.RESTART))

    def settle(self) -> None:
        session = self.session
        self.hud.purse.roll_to(session.wallet.coins)
        if self.game.is_over and session.next_move is None:
            self.hud.paid = session.paid
            self.director.finish()
            undo, redeal = partial(self.play, Order.UNDO), partial(self.deal_again, self.game.seed)
            self.show_result(result_of(self.kit, session, undo, redeal))
        elif session.is_interactive:
            self.hint_panel.start_turn(in_lesson=bool(self.lesson and self.lesson.is_running))

    def command(self, action: Action) -> None:
        if action is Action.BACK and (self.picker.selected or self.rack.picked):
            self.picker.select(None)
            self.rack.pick(None)
        elif action in (Action.UNDO, Action.REDO):
            self._order(Order.UNDO if action is Action.UNDO else Order.REDO)
        elif action is Action.HINT:
            self._hint()
        elif action is Action.SPECIAL:
            self._shop()
        elif action in (Action.NEXT, Action.PREVIOUS):
            self.rack.cycle(1 if action is Action.NEXT else -1)
        else:
            super().command(action)

    def _go_back(self, moves: int) -> None:
        """Only the last undo is shown."""
        self.director.finish()
        for _ in range(moves - 1):
            self.session.play(Order.UNDO)
        self.play(Order.UNDO)

    def _end_lesson(self) -> None:
        """The note needs the place of its bubble."""
        if self.lesson and self.lesson.is_running:
            self.lesson.end()

    def _enable_buttons(self) -> None:
        for order, button in self._tools.items():
            button.enabled = self.game.is_legal(order)

    def _order(self, order: Order) -> None:
        if not self.session.allows(order):
            self.kit.audio.play("refuse")
            return
        self.director.finish()
        self.router.close_all()  # Finishing the last move of a game has opened its result.
        self.play(order)

    def _choose_deal(self) -> None:
        if not self.may_move(Policy.FINISH):
            return
        if self.session.is_puzzle:
            self.router.push(LevelsOverlay(self, self.session.choices))
        else:
            level = level_name(self.kit, self.session)
            self.router.push(KeypadOverlay(self.context, level, self.game.seed, self.deal_again))

    def _shop(self, kind: int | None = None) -> None:
        if self.may_move(Policy.FINISH):
            kind = kind or [*self.game.position.short_kinds(), *self.game.setup.level.foods][0]
            self.router.push(ShopOverlay(self.context, self.session, kind, self.play))

    def _hint(self) -> None:
        if self.may_move(Policy.FINISH):
            self.picker.select(None)
            self._end_lesson()
            self.hint_panel.hint()

    def _can_pick(self, cell: Cell) -> bool:
        return self.may_move() and self.board.view_at(cell) is not None

    def _press(self, cell: Cell) -> None:
        if self.rack.picked:
            self.rack.choose(cell)
        else:
            self.picker.press(cell)

    def _hold_spare(self, kind: int) -> None:
        self.picker.select(None)
        self.announcer.describe("tray.choose_column", food=food_name(self.kit, kind))
        if self.kit.shows_focus and self.router.top is self:
            self.focus.give_to(self.board)

    def _swap(self, first: Cell, second: Cell) -> None:
        if self.game.is_legal(swap := Swap(first, second)):
            self.play(swap)
        else:
            self.announcer.describe("tray.alike" if self.game.setup.free_swaps else "tray.no_line")
            self.perform([refusal_beat(self.board, first, second)])

    def _drop(self, drop: Drop) -> None:
        if self.game.is_legal(drop):
            self.play(drop)
        else:
            self.announcer.describe("tray.column_full")
            top = Cell(0, drop.column)
            self.perform([refusal_beat(self.board, top, top)])
