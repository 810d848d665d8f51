"""Lessons, hints, boosters and help."""

from itertools import combinations_with_replacement

import pytest

from game.content.stage import find_stage
from game.content.ui.help import HELP, load_help
from game.rules.campaign import Booster, Special
from game.rules.grid import Cell
from game.scene.widgets.diagram import Diagram
from game.scene.widgets.label import Label
from game.screens.campaign.help import cleared_by
from game.screens.campaign_data import campaign_profile
from game.session.launch import Launch
from tests.support.campaign_moves import assert_scene_is_the_rules, make_a_move, open_board, open_stage

BOARD = "Sooo oooo oHoo oooo"


@pytest.fixture
def stocked(open_game):
    player = open_game()
    assert campaign_profile(player.context).claim_boost()
    open_board(player, BOARD)
    return player


def stock(player):
    return campaign_profile(player.context).inventory()[Special.FIRECRACKER]


@pytest.mark.parametrize("way", ["drag", "mouse", "keyboard", "gamepad"])
def test_a_booster_is_placed_for_no_move(stocked, way):
    screen = stocked.screen
    slot = screen.belt.slots[Special.FIRECRACKER]
    if way == "drag":
        stocked.drag(slot, Cell(1, 1), Cell(3, 3))
    else:
        stocked.choose(slot, way)
        assert set(screen.board.marks["target"]) == screen.board.cells - {Cell(0, 0), Cell(2, 1)}
        stocked.choose(Cell(3, 3), way)
    stocked.settle()
    assert screen.game.history == [Booster(Special.FIRECRACKER, Cell(3, 3))]
    assert (stock(stocked), slot.count, screen.game.moves_left) == (1, 1, 20)
    assert screen.board.marks["target"] == ()
    assert_scene_is_the_rules(screen)


@pytest.mark.parametrize("target", [Cell(0, 0), Cell(2, 1), (-900, 0)], ids=["scooter", "special", "outside"])
def test_a_bad_drop_goes_back_unspent(stocked, target):
    screen = stocked.screen
    stocked.drag(screen.belt.slots[Special.FIRECRACKER], target)
    stocked.wait(0.5)
    assert (screen.game.history, stock(stocked), screen.belt.picked) == ([], 2, None)
    assert screen.flight_layer.children == []


def test_a_booster_is_refused_while_a_turn_plays(stocked):
    make_a_move(stocked)
    stocked.drag(stocked.screen.belt.slots[Special.FIRECRACKER], Cell(3, 3))
    assert (stock(stocked), len(stocked.screen.game.history)) == (2, 1)


def test_losing_the_focus_drops_a_dragged_booster(stocked):
    stocked.move_to(stocked.screen.belt.slots[Special.FIRECRACKER])
    stocked.mouse(down=True)
    stocked.move_to(Cell(3, 3))
    stocked.app.set_focus(False)
    assert (stocked.screen.belt.picked, stock(stocked)) == (None, 2)


def test_boost_counts_down_on_its_button_and_fills_the_belt(open_game):
    player = open_game()
    screen = open_stage(player, 1)
    player.click("pause", "boost", "boost")
    assert "Boost in 45 s" in player.texts()
    player.click("resume")
    assert [slot.count for slot in screen.belt.slots.values()] == [2] * 5


def test_each_lesson_is_given_once(open_game):
    player = open_game()

    def lessons_at(stage):
        tutorial = player.show("campaign", launch=Launch(stage=find_stage(stage), seed=1)).tutorial
        given = []
        while tutorial.lesson:
            given.append(tutorial.lesson.name)
            player.click("understood")
        return given

    assert lessons_at("1") == ["swap"]
    assert lessons_at("21") == ["arena", *(special.name.lower() for special in Special)]
    assert lessons_at("22") == ["scooter"]
    player = open_game()
    assert lessons_at("21") == lessons_at("22") == []


@pytest.mark.parametrize("wanted", [True, False])
def test_a_hint_comes_after_a_while_if_it_is_wanted(open_game, wanted):
    player = open_game(hints=wanted)
    screen = open_stage(player, 1)
    player.wait(5, step=0.2)
    assert screen.tutorial.hinted is None
    player.wait(3, step=0.2)
    assert bool(screen.tutorial.hinted) == wanted
    player.act("hint")
    assert screen.game.is_legal(screen.tutorial.hinted)
    assert set(screen.board.marks["hint"]) == set(screen.tutorial.hinted)


def test_captions_name_the_cell_and_what_happened(open_game):
    player = open_game(captions=True)
    open_board(player, BOARD)
    player.steer_to(Cell(2, 1))
    assert "Row Popper, row 3, column 2" in player.texts()
    player.act("confirm", "right", "confirm")
    player.wait(0.3)
    assert any("Row Popper fired." in text for text in player.texts())


def test_help_pictures_every_special_and_combination_with_a_legal_move():
    pages = load_help(HELP / "campaign.yaml")
    specials = sorted(special.name.lower() for special in Special)
    shown = set()
    for entry in pages.entries.values():
        if entry.move:
            models, picked = pages.models(entry), [Cell(*cell) for cell in entry.move]
            assert cleared_by(models, picked)
            shown.add(tuple(sorted(models[r][c] for r, c in picked if models[r][c] in specials)))
    assert shown >= {*combinations_with_replacement(specials, 2), *((name,) for name in specials)}


def test_help_scrolls_to_its_end_by_wheel_keys_and_a_click(open_game):
    player = open_game()
    player.show("menu")
    player.click("help")
    scroller = player.top.scroller
    assert any(isinstance(node, Diagram) and node.marked for node in scroller.walk())
    player.move_to(scroller)
    player.mouse(down=True, name="wheel_down")
    by_wheel = scroller.offset
    player.act("down")
    assert 0 < by_wheel < scroller.offset
    bounds = scroller.bounds
    player.click((bounds.x + bounds.width / 2 - 5, bounds.y + bounds.height / 2 - 2))
    player.wait(0.3)
    assert scroller.offset == scroller.farthest
    assert any(isinstance(node, Label) and node.text in player.texts() for node in scroller.rows[-1].walk())


def test_a_page_that_is_turned_while_held_is_not_dragged_on(open_game):
    player = open_game()
    player.show("menu")
    player.tap("f1")
    player.move_to(player.top.scroller)
    player.mouse(down=True)
    player.act("right")
    player.move_to((0, -100))
    player.router.remove()
    assert player.kit.clock.task_count == 0
