"""Whole stages, and every special, through the real scene with pointer events."""

from itertools import combinations_with_replacement

import pytest

from game.rules.campaign import SCOOTER, CampaignGame, Cleared, Outcome, Special
from game.rules.grid import Cell
from game.scene.board import Marks
from game.scene.particles import Particles
from game.scene.pop import Pop
from game.screens.campaign.actors import DragonFly
from game.screens.campaign.obstacles.scooter import Scooter
from game.session.campaign import best_move
from tests.support.campaign_moves import assert_scene_is_the_rules, open_board, open_stage, with_pair


class EventRecorder:
    """Notes the events of each turn, and the effects that really appear in the scene graph."""

    def __init__(self, player, monkeypatch):
        self.player = player
        self.events, self.effects, self.beats = [], {}, []
        play = CampaignGame.play

        def noting(game, move):
            events = play(game, move)
            self.events += events
            return events

        monkeypatch.setattr(CampaignGame, "play", noting)
        player.each_frame.append(self._look)
        player.screen.director.beat_began.connect(self.beats.append)

    def turn(self, *cells):
        self.events.clear()
        self.effects.clear()
        screen = self.player.screen
        self.player.click(*cells)
        self.player.wait_until(lambda: screen.director.is_idle or self.player.top is not screen, step=0.04)
        assert_scene_is_the_rules(screen)
        passes = [event for event in self.events if isinstance(event, Cleared)]
        assert sorted(self.marked) == sorted(
            cell for p in passes for blast in p.blasts for cell in blast.area
        )
        assert self.cells_of(Pop) == sorted(tile.cell for p in passes for tile in popped(p))
        assert len(self.cells_of(Scooter)) == sum(len(p.scooters) for p in passes)
        flights = [blast for p in passes for blast in p.blasts if blast.effect is Special.DRAGON_FLY]
        flies = [effect for effect in self.effects if isinstance(effect, DragonFly)]
        for fly, blast in zip(flies, flights, strict=True):
            assert Cell(round(-fly.path.get_z()), round(fly.path.get_x())) in blast.area

    @property
    def marked(self):
        return [cell for effect in self.effects if isinstance(effect, Marks) for cell in effect.cells]

    def cells_of(self, kind):
        return sorted(cell for effect, cell in self.effects.items() if isinstance(effect, kind))

    def _look(self):
        board = self.player.screen.board
        for effect in (*board.above.children, *board.below.children):
            self.effects.setdefault(effect, Cell(round(-effect.path.get_z()), round(effect.path.get_x())))
            for item in getattr(effect, "items", ()):
                self.effects.setdefault(item, Cell(*map(round, item.place)))


def popped(event):
    """Tiles that make a special slide into it, a Dragon Fly that fires flies, and a scooter drives."""
    gathered = {cell for made in event.made for cell in made.pattern}
    flown = {tile for tile in event.spent if tile.kind == Special.DRAGON_FLY}
    return [t for t in event.removed if t.cell not in gathered and t not in flown and t.kind != SCOOTER]


def worst_move(game):
    return min(game.legal_swaps(), key=game.outlook)


@pytest.mark.parametrize(
    ("stage", "choose", "outcome", "overlay"),
    [(21, best_move, Outcome.WON, "win"), (25, worst_move, Outcome.LOST, "lose")],
)
def test_a_whole_stage_shows_what_the_rules_do(open_game, monkeypatch, stage, choose, outcome, overlay):
    player = open_game()
    screen = open_stage(player, stage)
    recorder = EventRecorder(player, monkeypatch)
    while screen.game.outcome is Outcome.PLAYING:
        assert screen.label("moves").text == str(screen.game.moves_left)
        recorder.turn(*choose(screen.game))
    assert screen.game.outcome is outcome
    assert overlay == player.top.LAYOUT
    assert all(chip.left == chip.unclaimed for chip in screen.goals.chips.values())
    assert overlay in player.sounds()


PAIRS = [*((special, "P") for special in "HVRFD"), *combinations_with_replacement("HVRFD", 2)]


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
@pytest.mark.parametrize("festival", [False, True], ids=["plain", "festival"])
def test_every_special_shows_its_own_cells_and_is_quick(open_game, monkeypatch, pair, festival):
    player = open_game((320, 200))
    board, swap = with_pair(*pair)
    screen = open_board(player, board.replace("ooooooo", "oDoHoFV", 1), more=f"festival_combos: {festival}")
    recorder = EventRecorder(player, monkeypatch)
    began = []
    screen.director.beat_began.connect(lambda _: began.append(player.kit.clock.now))
    screen.director.settled.connect(lambda: began.append(player.kit.clock.now))
    recorder.turn(*swap)
    assert recorder.beats[2] == "fall"
    assert began[3] - began[0] <= 1.6


def test_the_longest_plain_match_hands_back_control_within_800_ms(open_game):
    player = open_game()
    screen = open_board(
        player, "ooo ooo .o. .o. .o. .o. .o. Poo Poo MPo", more="refill: [goi_cuon, rau_muong, banh_xeo]"
    )
    began = []
    screen.director.beat_began.connect(lambda _: began.append(player.kit.clock.now))
    screen.director.settled.connect(lambda: began.append(player.kit.clock.now))
    player.click(Cell(9, 1), Cell(9, 0))
    player.settle(step=0.01)
    assert 0.6 < began[3] - began[0] <= 0.8


@pytest.mark.parametrize(("vertical", "first"), [(True, "row"), (False, "column")])
def test_a_combination_plays_in_its_order(open_game, monkeypatch, vertical, first):
    player = open_game()
    board, swap = with_pair("H", "V", vertical=vertical)
    open_board(player, board)
    recorder = EventRecorder(player, monkeypatch)
    recorder.turn(*swap)
    earliest = recorder.marked[:7]
    assert len({getattr(cell, first) for cell in earliest}) == 1


@pytest.mark.parametrize("other", ["F", "H", "V"])
def test_a_dragon_fly_hits_before_the_special_that_it_leads(open_game, monkeypatch, other):
    player = open_game()
    board, swap = with_pair("D", other)
    screen = open_board(player, board)
    recorder = EventRecorder(player, monkeypatch)
    taken, take = [], screen.board.take
    monkeypatch.setattr(screen.board, "take", lambda tile: (taken.append(tile), take(tile)))
    player.click(*swap)
    player.settle(step=0.005)
    fly, blast = next(event for event in recorder.events if isinstance(event, Cleared)).blasts
    assert fly.effect is Special.DRAGON_FLY
    assert max(map(taken.index, fly.victims)) < min(map(taken.index, blast.victims))


def test_large_clears_throw_fewer_particles_for_each_tile(open_game, monkeypatch):
    def particles_a_pop(first, second):
        player = open_game()
        board, swap = with_pair(first, second)
        open_board(player, board)
        recorder = EventRecorder(player, monkeypatch)
        recorder.turn(*swap)
        crumbs = [e for e in recorder.effects if isinstance(e, Particles) and e.spray.picture in FOODS_OWN]
        return sum(effect.count for effect in crumbs) / len(recorder.cells_of(Pop))

    assert particles_a_pop("R", "R") < particles_a_pop("D", "P") / 1.5


FOODS_OWN = {"crumb", "chili", "crepe", "shrimp", "coffee", "foam", "herb", "broth", "noodle", "leaf"}


def test_an_illegal_swap_goes_there_and_back_and_costs_nothing(open_game):
    player = open_game()
    screen = open_board(player, "PMPMP MPMPM ooooo ooooo ooPPo oPooP")
    before = set(screen.game.tiles)
    view = screen.board.view_at(Cell(0, 0))
    player.click(Cell(0, 0), Cell(0, 1))
    player.wait(0.2)
    assert view.cell == Cell(0, 1)
    player.settle()
    assert screen.board.tiles == set(screen.game.tiles) == before
    assert screen.game.moves_left == 20
    assert "refuse" in player.sounds()


def test_picking_dragging_and_the_lock(open_game):
    player = open_game()
    screen = open_stage(player, 1)
    player.click(Cell(0, 0), Cell(5, 5))
    assert screen.picker.selected == Cell(5, 5)
    player.click(Cell(5, 5))
    assert screen.picker.selected is None

    swap = best_move(screen.game)
    player.drag(*swap)
    assert screen.game.history == [swap]
    player.click(*best_move(screen.game))
    assert screen.game.history == [swap]
    assert screen.picker.selected is None


def test_a_selected_special_marks_what_it_would_clear(open_game):
    player = open_game()
    board, (special, partner) = with_pair("V", "P")
    screen = open_board(player, board)
    player.click(special)
    player.move_to(partner)
    assert {Cell(row, 4) for row in range(8)} <= set(screen.board.marks["preview"])
    player.move_to(Cell(0, 0))
    assert screen.board.marks["preview"] == ()


def test_a_dead_board_is_shuffled_behind_a_notice_of_one_and_a_half_seconds(open_game):
    player = open_game()
    screen = open_board(player, "PPMP oo.. oo..", moves=200)
    seen = []
    player.each_frame.append(lambda: seen.append(screen.nodes["banner"].shown))
    while not screen.game.tally.shuffles:
        player.click(*best_move(screen.game))
        player.settle(step=0.05)
    assert sum(seen) * 0.05 == pytest.approx(1.5, abs=0.06)
    assert_scene_is_the_rules(screen)


def test_resizing_in_mid_turn_disturbs_nothing(open_game):
    player = open_game()
    board, swap = with_pair("R", "F")
    screen = open_board(player, board)
    player.click(*swap)
    for size in ((300, 640), (900, 300), (500, 500)):
        player.wait(0.3)
        player.resize(*size)
    player.settle()
    assert_scene_is_the_rules(screen)
    swap = best_move(screen.game)
    player.click(*swap)
    assert screen.game.history[-1] == swap


def test_moves_left_over_go_up_as_fireworks_that_can_be_skipped(open_game):
    player = open_game()
    board, swap = with_pair("R", "P")
    screen = open_board(player, board, goals="{pho: 1}")
    player.click(*swap)
    player.wait_until(lambda: "firework" in player.sounds())
    assert 0 < screen.moves.moves < 19
    assert player.top is screen
    player.click(Cell(0, 0))
    assert player.top.LAYOUT == "win"
    assert screen.moves.moves == 0
