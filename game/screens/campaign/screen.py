"""A campaign stage being played."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.content.controls import Action
from game.content.replay import Replay
from game.flow.beats import deal_beat, refusal_beat
from game.flow.context import Context
from game.rules.campaign import SCOOTER, Booster, CampaignGame, Move, Outcome, Swap, parse_move
from game.rules.campaign.pieces import PIECE_NAMES
from game.rules.grid import FIRST_SPECIAL, Cell
from game.scene.board import BoardView
from game.scene.node import Node
from game.scene.swapping import SwapPicker
from game.scene.widgets.plate import Plate
from game.screens.boost import campaign_profile, campaign_tuning
from game.screens.campaign.belt import Belt
from game.screens.campaign.coach import Coach
from game.screens.campaign.estimate import Estimate
from game.screens.campaign.hud import Goals, MovesCounter, still_needed
from game.screens.campaign.sitting import begin
from game.screens.campaign.turn import Turn
from game.screens.game import GameScreen
from game.screens.launch import Launch


class CampaignScreen(GameScreen):
    GAME = LAYOUT = "campaign"
    HAS_BOOST = True
    LIVE_MODELS = ("dragon_fly", "scooter")
    ENDINGS = ("win", "lose")
    EXIT = "map"
    SKIPPABLE = "ending"

    def __init__(self, context: Context, launch: Launch | None = None) -> None:
        super().__init__(context, launch)
        self.profile = campaign_profile(context)
        self.sitting = begin(self.launch, self.profile, self.kit.library, self.new_seed())
        self.launch = replace(self.launch, stage=self.launch.stage or self.sitting.path)

    @property
    def game(self) -> CampaignGame:
        return self.sitting.game

    def make_board(self) -> BoardView:
        board = BoardView(self.kit, self.game.setup.board, PIECE_NAMES)
        board.fill(self.game.tiles)
        return board

    def wire_game(self) -> None:
        kit, sitting = self.kit, self.sitting
        self.tuning = campaign_tuning(kit)
        heading = (
            "replay"
            if self.is_playback
            else "arena"
            if sitting.arena
            else "stage"
            if sitting.number
            else "own"
        )
        self.label("number").say(kit.phrase(f"campaign.{heading}", number=sitting.number or ""))
        self.label("name").say(lambda: sitting.name[kit.preferences.language])
        self.moves = MovesCounter(self.label("moves"), self.game.moves_left, self.tuning.low_moves)
        self.goals = self.find("goals", Node).add(Goals(kit, still_needed(self.game)))
        self.picker = self.add(SwapPicker(self.board, self._can_pick))
        self.coach = self.add(Coach(self, sitting, self.profile, self.tuning.hint_after))
        self.belt = self.find("belt", Node).add(Belt(self.board, self.over_all, self._can_place))
        self.find("belt_plate", Plate).shown = not self.is_playback
        self.add(Estimate(self, sitting, self.tuning.estimate_games))
        self.button("hint", self._hint).shown = not self.is_playback

        self.listen(self.board.cell_pressed, self._press)
        self.listen(self.board.cell_pointed, self._point)
        self.listen(self.picker.swapped, self._swap)
        self.listen(self.picker.selection_changed, self._preview)
        self.listen(self.belt.placed, self._play)
        self.listen(self.belt.picked_up, self._hold_booster)
        self.listen(self.belt.found_empty, partial(self.coach.say, "no_boosters"))

    def enter(self) -> None:
        waiting = self.profile.waiting() if self.launch.fresh and not self.is_playback else None
        if waiting and waiting.about["stage"] == self.sitting.key:
            self.profile.abandon()
        self.belt.stock(self.profile.inventory())
        self.perform([deal_beat(self.board)])

    def files_changed(self, paths: list[Path]) -> None:
        if self.launch.stage in paths:
            # The same seed, so that the designer sees the edit and not a new deal.
            launch = replace(self.launch, fresh=True)
            self.sitting = begin(launch, self.profile, self.kit.library, self.game.seed)
            self.router.close_all()
        self.profile = campaign_profile(self.context)
        super().files_changed(paths)

    def replay(self) -> Replay:
        return self.sitting.replay()

    def play_text(self, move: str) -> None:
        self._play(parse_move(move))

    def settle(self) -> None:
        self.belt.stock(self.profile.inventory())
        if self.game.outcome is not Outcome.PLAYING:
            self.director.finish()
            self.router.open("win" if self.game.outcome is Outcome.WON else "lose", game=self)
        elif not self.is_playback:
            self.coach.look_round(teaches=not self.context.watching)

    def command(self, action: Action) -> None:
        if action is Action.BACK and (self.picker.selected or self.belt.picked):
            self.picker.select(None)
            self.belt.pick(None)
        elif action is Action.HINT:
            self._hint()
        elif action in (Action.NEXT, Action.PREVIOUS) and not self.is_playback:
            self.belt.cycle(1 if action is Action.NEXT else -1)
        else:
            super().command(action)

    def _is_players_turn(self) -> bool:
        return not self.is_playback and self.game.outcome is Outcome.PLAYING and self.director.admit()

    def _can_pick(self, cell: Cell) -> bool:
        return self._is_players_turn() and cell in self.board.cells and self._kind_at(cell) != SCOOTER

    def _can_place(self, booster: Booster) -> bool:
        return self._is_players_turn() and self.game.is_legal(booster)

    def _kind_at(self, cell: Cell) -> int:
        return self.game.rows[cell.row][cell.column]

    def _press(self, cell: Cell) -> None:
        if not self._is_players_turn():
            return
        self.coach.stop_hinting()
        if self.belt.picked:
            self.belt.place(cell)
            return
        self.picker.press(cell)
        if self._kind_at(cell) == SCOOTER:
            self.perform([refusal_beat(self.board, cell, cell)])

    def _point(self, cell: Cell | None) -> None:
        self._preview()
        if cell and not self.director.busy:
            piece = self.kit.phrase(f"pieces.{PIECE_NAMES[self._kind_at(cell)]}")
            self.caption(
                self.kit.phrase("common.cell", piece=piece, row=cell.row + 1, column=cell.column + 1)
            )

    def _preview(self) -> None:
        """With a special in the swap, marks what it would clear."""
        first, second = self.picker.selected, self.board.pointed
        cells: tuple[Cell, ...] = ()
        if first and second and self.game.is_legal(swap := Swap(first, second)):
            has_special = any(self._kind_at(cell) >= FIRST_SPECIAL for cell in swap)
            cells = self.game.cells_cleared_by(swap) if has_special else ()
        self.board.mark("preview", cells)

    def _hint(self) -> None:
        if self._is_players_turn():
            self.picker.select(None)
            self.belt.pick(None)
            self.coach.hint()

    def _hold_booster(self) -> None:
        self.picker.select(None)
        self.coach.stop_hinting()
        if self.kit.shows_focus:
            self.focus.give_to(self.board)

    def _swap(self, first: Cell, second: Cell) -> None:
        if self.game.is_legal(swap := Swap(first, second)):
            self._play(swap)
        else:
            self.caption(self.kit.phrase("campaign.no_match"))
            self.perform([refusal_beat(self.board, first, second)])

    def _play(self, move: Move) -> None:
        self.coach.move_on()
        events = self.game.play(move) if self.is_playback else self.sitting.play(move, self.profile)
        if isinstance(move, Booster):
            self.belt.stock(self.profile.inventory())
        self.perform(Turn(self, self.tuning, self.goals, self.moves).beats(events))


SCREEN = CampaignScreen
