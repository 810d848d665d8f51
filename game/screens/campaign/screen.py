"""A campaign stage being played."""

from functools import partial
from typing import ClassVar

from game.content.ui.controls import Action
from game.flow.beats import deal_beat, refusal_beat
from game.flow.screen import Overlay
from game.rules.campaign import Booster, CampaignGame, Move, Outcome, Swap, Tap
from game.rules.grid import FIRST_SPECIAL, Cell
from game.scene.board import BoardView
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.scenery import Backdrop
from game.scene.swap_picker import SwapPicker
from game.scene.widgets.plate import Plate
from game.screens.announcer import joined
from game.screens.campaign.beats import TurnScene
from game.screens.campaign.board import CampaignBoard
from game.screens.campaign.booster_belt import BoosterBelt
from game.screens.campaign.estimate import Estimate
from game.screens.campaign.help import cards
from game.screens.campaign.hud import Goals, MovesCounter, StarsInReach
from game.screens.campaign.obstacles import views_for
from game.screens.campaign.places import AnyPlace, place_of
from game.screens.campaign.reader import CampaignReader
from game.screens.campaign.results import LoseOverlay, WinOverlay
from game.screens.campaign.turn import ENDING, Turn
from game.screens.campaign.tutorial import Tutorial
from game.screens.game import GameScreen
from game.session.campaign import CampaignSession


class CampaignScreen(GameScreen[CampaignSession, CampaignGame]):
    LAYOUT = "campaign"
    LIVE_MODELS = ("dragon_fly", "scooter")
    ENDINGS: ClassVar[tuple[str, ...]] = ("win", "lose")
    SKIPPABLE = ENDING
    HIDDEN_IN_REPLAY = ("belt_plate", "hint")
    EMPTY_BELT_LESSON: ClassVar[str] = "no_boosters"

    session_type = CampaignSession
    reader_type = CampaignReader
    help_cards = staticmethod(cards)
    reader: CampaignReader

    @property
    def place(self) -> AnyPlace:
        listing = self.session.listing
        return place_of(self.kit, *listing) if listing else self.session.tuning.own_stages

    @property
    def music(self) -> str:
        return self.place.music

    def ending(self) -> Overlay:
        return WinOverlay(self) if self.game.outcome is Outcome.WON else LoseOverlay(self)

    def leave(self) -> None:
        route, arguments = self.session.launch.back or ("map", {"near": self.session.stage_id})
        self.router.go(route, **arguments)

    def make_board(self) -> BoardView:
        # A stranger's pack may name a style that this version lacks.
        place = self.place if self.place.board in self.kit.theme.boards else self.session.tuning.own_stages
        board = CampaignBoard(self.kit, self.game.setup, place.board)
        self.obstacles = views_for(board, self.game)
        self._scene = TurnScene(board, self.obstacles, self.session.tuning, self.game.setup.grand_combos)
        return board

    def wire_game(self) -> None:
        kit, session, watching = self.kit, self.session, self.context.watching
        self.label("number").set_text(self.heading())
        self.label("name").set_text(lambda: session.title[kit.preferences.language])
        self.moves = MovesCounter(self.label("moves"), self.game.moves_left, session.tuning.low_moves)
        self._show_place()
        self._show_stars()
        self.goals = self.find("goals", Node).add(Goals(kit, self.game.still_needed))
        self.picker = self.add(SwapPicker(self.board, self._can_pick))
        self.tutorial = self.add(
            Tutorial(session, self.nodes, self.board, self.director, teaches=not watching)
        )
        self.belt = self.find("belt", Node).add(BoosterBelt(self.board, self.flight_layer, self._can_place))
        self.find("estimate_plate", Plate).shown = watching
        if watching:
            self.add(Estimate(self.label("estimate"), session))
        self.button("hint", self._hint)

        self.listen(self.tutorial.dismissed, self._resume_play)
        self.listen(self.board.cell_pressed, self._press)
        self.listen(self.board.cell_pointed, lambda _: self._preview())
        self.listen(self.picker.swapped, self._swap)
        self.listen(self.picker.tapped, self._tap)
        self.listen(self.picker.selection_changed, self._preview)
        self.listen(self.belt.placed, self.play)
        self.listen(self.belt.pick_changed, self._hold_booster)
        self.listen(self.belt.found_empty, partial(self.tutorial.show_lesson, self.EMPTY_BELT_LESSON))

    def begin(self) -> None:
        self.belt.set_counts(self.session.profile.inventory())
        self.perform([deal_beat(self.board)])

    def play(self, move: Move) -> None:
        self.tutorial.move_on()
        self.picker.select(None)
        self.belt.pick(None)
        events = self.session.play(move)
        self.announcer.caption(self.reader.summary(events))
        if not self.game.is_over:
            self.kit.announcements.post(joined(self.reader.status()))
        if isinstance(move, Booster):
            self.belt.set_counts(self.session.profile.inventory())
        turn = Turn(
            self._scene,
            self.game.setup,
            self.flight_layer,
            self.announcer,
            self.goals,
            self.moves,
            self.session.finale(),
        )
        self.perform(turn.beats(move, events))

    def settle(self) -> None:
        for obstacle in self.obstacles.values():
            obstacle.rest(self.game)
        self.belt.set_counts(self.session.profile.inventory())
        if self.game.is_over and self.session.next_move is None:
            self.director.finish()
            self.router.push(self.ending())
        elif self.session.is_interactive:
            self.tutorial.start_turn()

    def command(self, action: Action) -> None:
        if action is Action.BACK and (self.picker.selected or self.belt.picked):
            self.picker.select(None)
            self.belt.pick(None)
        elif action is Action.HINT:
            self._hint()
        elif action is Action.SPECIAL and (cell := self.board.pointed or self.picker.selected):
            self._tap(cell)
        elif action in (Action.NEXT, Action.PREVIOUS) and self.session.is_interactive:
            self.belt.cycle(1 if action is Action.NEXT else -1)
        else:
            super().command(action)

    def _show_place(self) -> None:
        backdrop, tuning = self.nodes.get("backdrop"), self.session.tuning
        if isinstance(backdrop, Backdrop) and self.place.backdrop != tuning.own_stages.backdrop:
            backdrop.picture = self.place.backdrop
            backdrop.path.set_color_scale(tuning.backdrop_tint)

    def _show_stars(self) -> None:
        """What a win with the next move would give."""
        session, plate = self.session, self.moves.label.parent

        def in_reach() -> int:
            return session.stars or session.stars_with(self.game.moves_left - 1)

        if session.star_thresholds and plate:
            self.stars = plate.add(StarsInReach(self.kit, in_reach()))
            self.listen(self.moves.changed, lambda _: self.stars.set_earned(in_reach()))

    def heading(self) -> Phrase:
        session, listing = self.session, self.session.listing
        if not session.is_interactive:
            return self.kit.phrase("campaign.replay")
        if session.is_arena:
            return self.kit.phrase("campaign.arena", number=listing[1].number if listing else "")
        if listing:
            return self.kit.phrase("campaign.stage", number=listing[1].number)
        return self.kit.phrase("campaign.own")

    def _resume_play(self) -> None:
        self.focus.give_to(self.board)
        self.settle()

    def _can_pick(self, cell: Cell) -> bool:
        return self.may_move() and self.game.can_move(cell)

    def _can_place(self, booster: Booster) -> bool:
        return self.may_move() and self.game.is_legal(booster)

    def _kind_at(self, cell: Cell) -> int:
        return self.game.rows[cell.row][cell.column]

    def _press(self, cell: Cell) -> None:
        if not self.may_move():
            return
        self.tutorial.stop_hinting()
        if self.belt.picked:
            self.belt.place(cell)
            return
        self.picker.press(cell)
        if not (self.director.busy or self.game.can_move(cell)):
            self.perform([refusal_beat(self.board, cell, cell)])

    def _preview(self) -> None:
        """With a special in the swap, or about to be tapped, marks what it would clear."""
        first, second = self.picker.selected, self.board.pointed
        cells: tuple[Cell, ...] = ()
        if first and second and any(self._kind_at(cell) >= FIRST_SPECIAL for cell in (first, second)):
            cells = self.game.cells_cleared_by(Tap(first) if first == second else Swap(first, second))
        self.board.mark("preview", cells)

    def _hint(self) -> None:
        if self.may_move():
            self.picker.select(None)
            self.belt.pick(None)
            self.tutorial.ask_for_hint()

    def _hold_booster(self) -> None:
        self.tutorial.warn_of_booster(self.belt.picked is not None)
        if self.belt.picked is None:
            return
        self.picker.select(None)
        self.tutorial.stop_hinting()
        name = self.kit.phrase(f"pieces.{self.belt.picked.name.lower()}")
        self.announcer.describe("speech.holding", piece=name)
        if self.kit.shows_focus:
            self.focus.give_to(self.board)

    def _tap(self, cell: Cell) -> None:
        if self.may_move() and not self.belt.picked and self.game.is_legal(Tap(cell)):
            self.play(Tap(cell))

    def _swap(self, first: Cell, second: Cell) -> None:
        if self.game.is_legal(swap := Swap(first, second)):
            self.play(swap)
        else:
            self.announcer.describe("campaign.no_match")
            self.perform([refusal_beat(self.board, first, second)])
