import pytest

from game.rules.grid import Cell
from game.rules.scoops import Gift
from game.screens.scoops.board import cells_entered
from tests.support.player import KEYS, PAD
from tests.support.scoops_moves import assert_scene_is_the_rules, pose, wait_for_the_lock
from tests.support.scoops_rounds import path, snake

ROW = snake(5)
BENT = path((4, 2), (4, 3), (3, 4))


@pytest.fixture
def player(open_game):
    return open_game((480, 270))


def hold(player, *cells):
    player.move_to(cells[0])
    player.mouse(down=True)
    for cell in cells[1:]:
        player.move_to(cell)


def test_a_stroke_enters_cells_only_near_their_centres():
    assert cells_entered((0, 0), (0, 0.59), 0.4) == []
    assert cells_entered((0, 0), (0, 0.61), 0.4) == [(0, 1)]
    assert cells_entered((0, 0.39), (2, 0.39), 0.4) == [(1, 0), (2, 0)]
    assert cells_entered((0, 0.41), (2, 0.41), 0.4) == []
    assert cells_entered((3, 3.2), (0, 0.2), 0.4) == [(2, 2), (1, 1), (0, 0)]


def test_a_drag_picks_up_skipped_scoops_backtracks_and_shows_its_gift(player):
    screen = pose(player, dict.fromkeys(ROW, 5))
    hold(player, ROW[0], ROW[-1])
    assert (screen.board.chain, screen.ribbon.tag.gift) == (ROW, Gift.BOMB)
    player.move_to(ROW[3])
    assert (screen.board.chain, screen.ribbon.tag.gift) == (ROW[:4], Gift.LINE)
    player.mouse(down=False)
    player.wait(0.6)
    assert (screen.game.score, screen.game.tile_at(ROW[3]).kind, screen.ribbon.tag) == (4, Gift.LINE, None)
    assert_scene_is_the_rules(screen)


def test_the_pitch_climbs_and_the_ribbon_is_drawn(player):
    screen = pose(player, dict.fromkeys(ROW, 5))
    joint = screen.board.space.point_of(9, 0.5)
    hold(player, ROW[0])
    player.wait(0.3)
    before = player.pixels_in(player.picture(), joint, 12).mean()
    for cell in ROW[1:]:
        player.move_to(cell)
        player.wait(0.05)
    assert [step for effect, step in player.kit.audio.history if effect == "chain"] == [0, 1, 2, 3, 4]
    assert player.pixels_in(player.picture(), joint, 12).mean() > before + 20


def test_a_short_chain_shakes_and_costs_nothing(player):
    screen = pose(player, dict.fromkeys(ROW, 5))
    player.drag(*ROW[:2])
    player.wait(0.05)
    assert screen.board.view_at(ROW[0]).turn != 0
    assert (screen.board.chain, screen.game.history, screen.session.now) == ((), [], 0)
    player.drag(*ROW[:3])
    assert screen.game.score == 3


def test_no_chain_sticks_outside_the_window_or_without_the_focus(player):
    screen = pose(player, dict.fromkeys(ROW, 5))
    hold(player, *ROW)
    player.app.set_focus(False)
    assert (screen.board.chain, screen.game.score) == ((), 0)
    player.act("back")
    hold(player, *ROW[:3])
    player.app.translator.move_pointer((-1e5, -1e5))
    player.mouse(down=False)
    assert (screen.board.chain, screen.game.score) == ((), 3)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_one_device_builds_a_chain_press_by_press_and_places_a_gift(player, device):
    screen = pose(player, dict.fromkeys([*BENT, *ROW], 5))
    screen.game.bar = 149
    for cell in (*BENT, BENT[-1]):
        assert screen.game.score == 0
        player.choose(cell, device)
    assert screen.game.score == 3
    player.wait(0.8)
    assert screen.slot.gift == screen.game.slot is not None
    player.choose(screen.slot, device)
    player.wait(0.4)
    assert screen.game.slot is None
    assert_scene_is_the_rules(screen)


@pytest.mark.parametrize(("device", "buttons"), [("keyboard", KEYS), ("gamepad", PAD)])
def test_holding_confirm_and_steering_is_a_drag(player, device, buttons):
    screen = pose(player, dict.fromkeys(BENT, 5))
    player.app.translator.button(device, buttons["confirm"], down=True)
    player.act("right", "right", "right", "up", device=device)
    assert screen.board.chain == BENT
    player.app.translator.button(device, buttons["confirm"], down=False)
    player.wait()
    assert screen.game.score == 3


def test_undo_drops_a_scoop_and_back_drops_the_chain(player):
    screen = pose(player, dict.fromkeys(ROW, 5))
    player.click(*ROW)
    player.act("undo")
    assert screen.board.chain == ROW[:4]
    player.act("back")
    assert (screen.board.chain, player.top) == ((), screen)


def test_gifts_are_tapped_selected_combined_and_previewed(player):
    first, second, lone = path((4, 1), (5, 2), (9, 0))
    pieces = {first: "L", second: "C", lone: "B"}
    screen = pose(player, pieces)
    hold(player, lone)
    assert len(screen.board.marks["scoops_area"]) == 4
    player.mouse(down=False)
    assert screen.game.score == 4

    screen = pose(player, pieces)
    player.click(first)
    assert (screen.game.score, len(screen.board.marks["scoops_area"])) == (0, 5)
    player.move_to(second)
    assert len(screen.board.marks["scoops_area"]) == 22
    player.click(second)
    assert screen.game.score == 22

    screen = pose(player, pieces)
    player.click(first, first)
    assert screen.game.score == 5


@pytest.mark.parametrize(
    "settings", [{"animation_speed": 0.5}, {"animation_speed": 2}, {"reduced_motion": True}]
)
def test_the_lock_is_the_same_whatever_the_animation_settings(open_game, settings):
    player = open_game((480, 270), **settings)
    screen = pose(player, dict.fromkeys([*ROW, (0, 0), (0, 1), (0, 2)], 5))
    player.drag(*path((0, 0), (0, 1), (0, 2)))
    player.wait(0.37, step=0.01)
    player.drag(*ROW)
    assert screen.game.matches == 1
    player.wait(0.02, step=0.01)
    player.drag(*ROW)
    assert screen.game.matches == 2
    player.settle()
    assert_scene_is_the_rules(screen)


def test_a_press_that_is_held_through_the_lock_starts_a_chain(player):
    screen = pose(player, dict.fromkeys([*ROW, (0, 0), (0, 1), (0, 2)], 5))
    player.drag(*path((0, 0), (0, 1), (0, 2)))
    hold(player, ROW[0])
    assert screen.board.chain == ()
    wait_for_the_lock(player)
    player.wait()
    assert screen.board.chain == (Cell(9, 0),)


def test_the_mouse_can_back_out_of_a_gift_or_a_clicked_chain(player):
    pose(player, {(4, 1): "B"})
    screen, far_off = player.screen, (-800, 0)
    player.drag(Cell(4, 1), far_off)
    assert (screen.game.matches, screen.board.chain) == (0, ())
    player.click(Cell(0, 0))
    assert screen.board.chain
    player.click(far_off)
    assert screen.board.chain == ()
