"""A game of Clear the Tray being played."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from game.content.controls import Action
from game.content.tray.levels import load_level
from game.errors import UserError
from game.flow.beats import deal_beat, refusal_beat
from game.flow.context import Context
from game.flow.director import Policy
from game.profile.tray import Played, TrayProfile
from game.rules.grid import Cell
from game.rules.tray import Buy, Cleared, Drop, Event, Move, Order, Swap, TrayGame, parse_move
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.samples import Wings
from game.scene.swapping import SwapPicker
from game.scene.widgets import gauges
from game.scene.widgets.plate import Plate
from game.screens.launch import Launch
from game.screens.levels import Levels
from game.screens.stall import Offers, StallScreen
from game.screens.tray.adviser import Adviser
from game.screens.tray.board import TrayBoard, woven
from game.screens.tray.files import food_name, tray_tuning
from game.screens.tray.hud import Counts, Ladder
from game.screens.tray.rack import Rack
from game.screens.tray.results import result_of
from game.screens.tray.turn import COIN_SIZE, Turn

_ORDERS = {"undo": Order.UNDO, "redo": Order.REDO, "restart": Order.RESTART, "give_up": Order.GIVE_UP}


class TrayScreen(StallScreen[TrayGame]):
    GAME = LAYOUT = "tray"
    EMBLEM = "tea_set"
    LOWEST_WINS = True
    SKIPPABLE = "ending"

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        self._levels = Levels(
            context, self.GAME, launch, load_level, lambda _, file: file.rows * file.columns
        )
        super().__init__(context, launch)
        self.wallet = TrayProfile(context.store)
        self.game_id = str(self.game.seed)  # A deal has one place in the records, however often it is played.
        self._coins_won = 0
        self._place: int | None = None

    @classmethod
    def warm_up(cls, wings: Wings) -> Iterator[object]:
        wings.paint(weave := woven(wings.ground(), 1, 1))
        yield weave

    def offers(self) -> Offers:
        phrase = self.kit.phrase
        levels = {
            name: phrase("tray.level", name=self._levels.title(name), size=f"{file.rows}×{file.columns}")
            for name, file in self._levels.items()
        }
        return {"level": levels, "free_swaps": {"off": phrase("common.off"), "on": phrase("common.on")}}

    def new_seed(self) -> int:
        """Short enough to read out to a friend."""
        if self.launch.seed is not None:
            return self.launch.seed
        return random.randrange(10 ** tray_tuning(self.kit).deal_digits)

    def new_game(self, seed: int) -> TrayGame:
        file = self._levels[self.choices["level"]]
        file.deal(seed)
        free_swaps = self.choices["free_swaps"] == "on"
        return TrayGame(tray_tuning(self.kit).setup(file.level, free_swaps=free_swaps), seed)

    def score_text(self, score: int) -> Phrase:
        return self.kit.phrase("tray.left_over" if score else "tray.record_clear", count=score)

    def level_name(self) -> str:
        level, file = self.game.setup.level, self._levels.get(self.choices["level"])
        if file and file.level == level and not self.is_playback:
            return file.name_in(self.kit.preferences.language)
        return f"{level.rows}×{level.columns}"

    def make_board(self) -> TrayBoard:
        pieces = tray_tuning(self.kit).pieces
        kinds = range(1, self.game.setup.level.kinds + 1)
        self.tray = TrayBoard(self.kit, self.game.rows, {kind: pieces[kind] for kind in kinds})
        self.tray.fill(self.game.tiles)
        return self.tray

    def wire_game(self) -> None:
        kit, game = self.kit, self.game
        self.label("level").say(self.level_name)
        self.left = gauges.Counter(self.label("left"), game.left)
        self.purse = gauges.Counter(self.label("coins"), self.wallet.coins)
        self.counts = self.find("counts", Node).add(Counts(kit, self.tray.pieces, self._kinds_on_show()))
        self.ladder = self.find("rewards", Node).add(Ladder(kit, game.setup))
        self.label("no_rewards").shown = game.setup.free_swaps
        self.rack = self.find("rack", Node).add(Rack(self.tray, game, self._is_players_turn))
        self.picker = self.add(SwapPicker(self.tray, self._can_pick))
        self.adviser = self.add(Adviser(self))

        self._tools = {
            order: self.button(name, partial(self._order, order)) for name, order in _ORDERS.items()
        }
        self.button("finish", partial(self._order, Order.GIVE_UP))
        deal = self.button("deal", partial(self._open, "tray.keypad:KeypadOverlay"))
        deal.say(kit.phrase("tray.deal_number", number=game.seed))
        deal.tip = kit.phrase("tray.type_deal")
        deal.enabled = not self.is_playback
        for node in (self.button("hint", self._hint), self.button("shop", self._shop), *self._tools.values()):
            node.shown = not self.is_playback
        self.find("purse", Plate).shown = not self.is_playback

        self.listen(self.tray.cell_pressed, self._press)
        self.listen(self.tray.cell_pointed, self._point)
        self.listen(self.picker.swapped, self._swap)
        self.listen(self.rack.picked_up, self._hold_spare)
        self.listen(self.rack.chosen, self._drop)
        self.listen(self.rack.found_empty, self._shop)
        self._paid = self.wallet.paid_for(game) * (not self.is_playback)
        self.count_tiles()
        self._offer_tools()

    def fit(self) -> None:
        super().fit()
        self.kit.sprites.of("coin", COIN_SIZE * self.kit.viewport.scale)  # So that the ending need not wait.

    def enter(self) -> None:
        super().enter()
        if self.launch.fresh:
            self.save()
        if self.router.top is self and not self.resumed:
            self.perform([deal_beat(self.tray)])

    def files_changed(self, paths: list[Path]) -> None:
        try:
            super().files_changed(paths)
        except UserError as error:  # The level cannot deal this number. The game plays on.
            self.router.notices.tell(str(error), style="fault")

    def play_text(self, move: str) -> None:
        self.make(parse_move(move))

    def make(self, *moves: Move) -> None:
        """Only the last is shown."""
        events = self._keep(moves)
        self.picker.select(None)
        self.rack.pick(None)
        self.rack.stock(tile.kind for event in events if isinstance(event, Cleared) for tile in event.earned)
        self._offer_tools()
        self.perform(Turn(self, self._coins_won).beats(events))
        if isinstance(moves[-1], Buy):
            self.rack.pick(moves[-1].kind)

    def deal_again(self, number: int | None) -> None:
        """Another game with the same options: of that deal, or of any."""
        launch = Launch(seed=number, choices=self.choices, fresh=True)
        self.before_ending(partial(self.router.go, self.GAME, launch=launch))

    def before_ending(self, end: Callable[[], object]) -> None:
        def give_up() -> None:
            self._keep([Order.GIVE_UP])  # Which pays what the tiles left are worth.
            end()

        game = self.game
        if (game.plays or game.position.spares) and not (game.is_over or self.is_playback):
            self.router.open("question", stake=self.kit.phrase("tray.stake", count=game.left), end=give_up)
        else:
            end()

    def restart(self) -> None:
        """From the pause, the same deal from its start. From the result, a new deal."""
        if self.is_playback:
            super().restart()
        elif self.game.is_over and not self.director.busy:
            self.deal_again(None)
        else:
            self.router.close(then=partial(self._order, Order.RESTART))

    def count_tiles(self) -> None:
        """Brings the HUD up to the tiles that are on show."""
        self.counts.show(self._kinds_on_show())
        self.left.roll_to(len(self.tray.views))
        self.ladder.show(len(self.tray.views), self._paid)

    def settle(self) -> None:
        game, replay = self.game, self.launch.replay
        self.purse.roll_to(self.wallet.coins)
        if replay and len(game.history) < len(replay.record.moves):
            return
        if game.is_over:
            self._paid = self.wallet.paid_for(game) * (not self.is_playback)
            self.director.finish()
            self.show_result(result_of(self, self._coins_won, self._place))
        elif not self.is_playback:
            self.adviser.look_round(is_new_here=not self.profile.bests(self.table(self.choices)))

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

    def _keep(self, moves: Sequence[Move]) -> tuple[Event, ...]:
        """Makes moves and saves them, coins and all, in one transaction. Returns the events of the last."""
        with self.context.store.transaction():
            for move in moves:
                events, self._coins_won = self._play(move)
            self.adviser.move_on()
            self.save(over=self.game.is_over)
            self._place = self.submit(self.game.left) if self.game.is_over else None
        return events

    def _play(self, move: Move) -> Played:
        if self.is_playback:
            return Played(self.game.play(move))
        return self.wallet.play(self.game, move, self.table(self.choices))

    def _kinds_on_show(self) -> Counter[int]:
        return Counter(view.kind for view in self.tray.views.values())

    def _is_players_turn(self, policy: Policy | None = None) -> bool:
        return not self.is_playback and not self.game.is_over and self.director.admit(policy)

    def _offer_tools(self) -> None:
        for order, button in self._tools.items():
            button.enabled = self.game.is_legal(order)

    def _order(self, order: Order) -> None:
        if self.is_playback or not self.game.is_legal(order):
            self.kit.audio.play("refuse")
            return
        self.director.finish()
        self.router.close_all()  # Finishing the last move of a game has opened its result.
        self.make(order)

    def _open(self, route: str, **arguments: object) -> None:
        if self._is_players_turn(Policy.FINISH):
            self.router.open(route, game=self, **arguments)

    def _shop(self, kind: int | None = None) -> None:
        self._open("tray.shop:ShopOverlay", kind=kind or next(iter(self.game.position.short_kinds()), 1))

    def _hint(self) -> None:
        if self._is_players_turn(Policy.FINISH):
            self.picker.select(None)
            self.adviser.hint()

    def _can_pick(self, cell: Cell) -> bool:
        return self._is_players_turn() and self.tray.view_at(cell) is not None

    def _press(self, cell: Cell) -> None:
        if self.rack.picked:
            self.rack.choose(cell)
        else:
            self.picker.press(cell)

    def _point(self, cell: Cell | None) -> None:
        if cell and not self.director.busy:
            view = self.tray.view_at(cell)
            piece = food_name(self.kit, view.kind) if view else self.kit.phrase("tray.empty")
            self.caption(
                self.kit.phrase("common.cell", piece=piece, row=cell.row + 1, column=cell.column + 1)
            )

    def _hold_spare(self, kind: int) -> None:
        self.picker.select(None)
        self.caption(self.kit.phrase("tray.choose_column", food=food_name(self.kit, kind)))
        if self.kit.shows_focus and self.router.top is self:
            self.focus.give_to(self.tray)

    def _swap(self, first: Cell, second: Cell) -> None:
        if self.game.is_legal(swap := Swap(first, second)):
            self.make(swap)
        else:
            self.caption(self.kit.phrase("tray.alike" if self.game.setup.free_swaps else "tray.no_line"))
            self.perform([refusal_beat(self.tray, first, second)])

    def _drop(self, drop: Drop) -> None:
        if self.game.is_legal(drop):
            self.make(drop)
        else:
            self.caption(self.kit.phrase("tray.column_full"))
            top = Cell(0, drop.column)
            self.perform([refusal_beat(self.tray, top, top)])


SCREEN = TrayScreen
