"""Obstacles, taps and grand combinations through the real scene."""

import shutil

import pytest

from game.content.paths import STAGES
from game.content.ui.help import HELP, load_help
from game.rules.campaign import Combination, Outcome, Tap
from game.rules.campaign.obstacles import OBSTACLES
from game.rules.grid import Cell
from game.screens.campaign.help import cleared_by
from game.session.campaign import best_move
from game.session.launch import Launch
from tests.support.campaign_moves import (
    EVERY_OBSTACLE,
    assert_scene_is_the_rules,
    click_move,
    make_a_move,
    open_board,
    open_stage,
    with_pair,
)
from tests.support.wins import winning_seed

SMALL = (320, 200)
GRAND = "grand_combos: true"
NAMES = [obstacle.name for obstacle in OBSTACLES]
EXAMPLES = [STAGES / "examples" / f"{name}.yaml" for name in (*NAMES, "grand-combos") if name != "scooter"]


def play_to_a_win(player, end_turn):
    screen = player.screen
    while not screen.game.is_over:
        played = len(screen.game.history)
        make_a_move(player)
        assert len(screen.game.history) == played + 1
        end_turn()
        assert_scene_is_the_rules(screen)
    assert (screen.game.outcome, player.top.LAYOUT) == (Outcome.WON, "win")
    assert not any(chip.left for chip in screen.goals.chips.values())


@pytest.mark.parametrize("stage", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_played_to_a_win(open_game, stage):
    player = open_game(SMALL)
    open_stage(player, stage, winning_seed(stage))
    play_to_a_win(player, lambda: player.settle(step=0.2))


@pytest.mark.parametrize("way", ["watching", "skipping", "reduced motion"])
def test_every_obstacle_at_once_is_shown_as_the_rules_have_it(open_game, way):
    player = open_game(SMALL, reduced_motion=way == "reduced motion", captions=True, language="vi")
    screen = open_stage(player, EVERY_OBSTACLE, winning_seed(EVERY_OBSTACLE))

    def end_turn():
        player.wait(0.1 * (len(screen.game.history) % 12), step=0.1)
        screen.director.finish() if way == "skipping" else player.settle(step=0.1)

    play_to_a_win(player, end_turn)


def test_a_game_that_is_closed_in_mid_turn_comes_back_with_its_obstacles(open_game):
    player = open_game(SMALL)
    screen = open_stage(player, EVERY_OBSTACLE, winning_seed(EVERY_OBSTACLE))
    for _ in range(6):
        screen.director.finish()
        make_a_move(player)
    before = screen.game
    assert before.layers != before.setup.layers
    player = open_game(SMALL)
    screen = player.show("campaign")
    assert (screen.game.tiles, screen.game.layers) == (before.tiles, before.layers)
    assert_scene_is_the_rules(screen)
    play_to_a_win(player, screen.director.finish)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_picking_a_special_twice_fires_it_only_with_grand_combos(open_game, device):
    player = open_game(SMALL)
    for more, history in ((GRAND, [Tap(Cell(1, 1))]), ("", [])):
        screen = open_board(player, "oooo oHoo oooo", more=more)
        player.choose(Cell(1, 1), device)
        player.choose(Cell(1, 1), device)
        player.settle()
        assert (screen.game.history, screen.picker.selected) == (history, None)
        assert screen.label("moves").text == str(20 - len(history))


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_the_special_button_fires_the_special_under_the_cursor(open_game, device):
    player = open_game(SMALL)
    screen = open_board(player, "oooo oHoo oooo", more=GRAND)
    for cell in (Cell(0, 0), Cell(1, 1)):
        player.steer_to(cell, device)
        player.act("special", device=device)
    assert screen.game.history == [Tap(Cell(1, 1))]


def test_a_drag_that_finds_no_partner_is_no_tap(open_game):
    player = open_game(SMALL)
    screen = open_board(player, "oSoo oHoo oooo oooo", more=GRAND)
    player.click(Cell(1, 1))
    player.drag(Cell(1, 1), Cell(0, 1))
    assert screen.game.history == []


def test_the_preview_shows_a_tap_and_a_pair(open_game):
    player = open_game(SMALL)
    board, (first, second) = with_pair("H", "H")
    screen = open_board(player, board, more=GRAND)
    row, column = {Cell(3, at) for at in range(7)}, {Cell(at, 4) for at in range(8)}
    player.click(first)
    assert set(screen.board.marks["preview"]) == row
    player.move_to(second)
    assert set(screen.board.marks["preview"]) == row | column


PAIRS = {
    "HV": Combination.CROSS,
    "FH": Combination.BARRAGE,
    "FF": Combination.BIG_BANG,
    "DF": Combination.AIRLIFT,
    "VD": Combination.AIRLIFT,
    "DD": Combination.SWARM,
    "RH": Combination.CONVERSION,
    "FR": Combination.CONVERSION,
    "RD": Combination.CONVERSION,
    "RR": Combination.FULL_BOARD,
}


@pytest.mark.parametrize("caught", ["ooooooo", "oDRHoFV"], ids=["alone", "with a chain"])
@pytest.mark.parametrize("pair", PAIRS)
def test_a_grand_combination_is_over_in_about_two_seconds(open_game, pair, caught):
    player = open_game(SMALL)
    board, swap = with_pair(*pair)
    screen = open_board(player, board.replace("ooooooo", caught, 1), more=GRAND)
    began = {}
    screen.director.beat_began.connect(lambda name: began.setdefault(name, player.kit.clock.now))
    player.click(*swap)
    player.wait_until(lambda: "fall" in began, step=0.04)
    assert began["fall"] - began[PAIRS[pair]] <= (2.1 if caught == "ooooooo" else 2.7)
    screen.director.finish()
    assert_scene_is_the_rules(screen)


def test_no_swapped_tile_stays_above_the_bud_and_the_arrows(open_game):
    player = open_game(SMALL)
    screen = open_board(player, "PPMP oooo oooo", more="refill: [goi_cuon, banh_xeo, rau_muong]")
    player.click(Cell(0, 2), Cell(0, 3))
    player.settle()
    assert screen.game.history
    assert not any(view.is_raised for view in screen.board.views.values())


@pytest.mark.parametrize("step", [0.02, 0.1, 0.17, 0.25])
def test_a_wrap_opens_even_while_other_tiles_slide_across_it(open_game, step):
    player = open_game(SMALL)
    more = "wraps: |\n  .w..\n  ....\n  ....\nrefill: [goi_cuon, banh_xeo, rau_muong]"
    screen = open_board(player, "PPMP ooPo oooo", more=more)
    player.click(Cell(1, 2), Cell(0, 2))
    player.settle(step=step)
    assert screen.game.obstacles["wrap"] == ()
    assert_scene_is_the_rules(screen)


def test_an_overgrown_board_says_why_it_was_lost(open_game, tmp_path):
    path = tmp_path / "stage.yaml"
    path.write_text(
        "version: 1\nname: Pond\ndifficulty: easy\nmoves: 9\ngoals: {pho: 99}\nboard: PPMPY\n"
        "legend: {P: pho, M: banh_mi, Y: hyacinth}\nrefill: [goi_cuon, banh_xeo, rau_muong]\n"
    )
    player = open_game(SMALL)
    open_stage(player, path)
    make_a_move(player)
    player.settle()
    assert player.kit.phrase("results.overrun_text")() in player.texts()


@pytest.mark.parametrize("language", ["en", "vi"])
def test_each_obstacle_has_a_lesson_a_caption_and_a_help_card(open_game, language):
    player = open_game(SMALL, language=language, captions=True)
    screen = player.show("campaign", launch=Launch(stage=EVERY_OBSTACLE, seed=1))
    given = []
    while lesson := screen.tutorial.lesson:
        assert player.kit.phrase(f"lessons.{lesson.name}")().partition("{")[0] in "".join(player.texts())
        assert not any("{" in text for text in player.texts())
        given.append(lesson.name)
        player.click("understood")
    assert given == ["swap", *NAMES, "firecracker", "tap"]

    for cell, names in (((2, 0), "steamer lamp"), ((0, 0), "wrap"), ((4, 3), "current lamp")):
        player.move_to(Cell(*cell))
        caption = screen.label("caption").text
        assert all(player.kit.phrase(f"pieces.{name}")() in caption for name in names.split())

    player.router.open("help", game="campaign")
    scroller, read = player.top.scroller, set()
    while scroller.offset < scroller.farthest:
        scroller.scroll_to(scroller.offset + scroller.box.height)
        player.wait(0.25, step=0.25)
        read.update(player.texts())
    assert read >= {
        player.kit.phrase(f"obstacles_help.{name}")() for name in (*NAMES[1:], "tap", *Combination)
    }
    assert not any("{" in text for text in read)


def test_every_pictured_move_of_the_help_is_legal():
    pages = load_help(HELP / "obstacles.yaml")
    for entry in (entry for entry in pages.entries.values() if entry.move):
        assert cleared_by(pages.models(entry), [Cell(*cell) for cell in entry.move], grand=True)


def test_the_help_marks_the_tiffin_that_its_move_delivers():
    pages = load_help(HELP / "obstacles.yaml")
    entry = pages.entries["tiffin"]
    assert Cell(0, 1) in cleared_by(pages.models(entry), [Cell(*cell) for cell in entry.move], grand=True)


def test_a_watched_stage_shows_an_edited_layer_and_outlasts_a_broken_one(open_game, tmp_path):
    path = shutil.copy(EVERY_OBSTACLE, tmp_path / "stage.yaml")
    player = open_game(SMALL, watch=True)
    open_stage(player, path)

    def save(old, new):
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        player.wait(0.5, step=0.05)
        player.settle()

    save("w w w . . . . .", "w . . . . . . w .")
    assert any("this row of wraps has 9 cells" in text for text in player.texts())
    save("w . . . . . . w .", "w . w . . . w .")
    assert player.screen.game.obstacles["wrap"] == (Cell(0, 0), Cell(0, 2), Cell(0, 6), Cell(1, 1))
    assert_scene_is_the_rules(player.screen)


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_board_with_every_obstacle_rests_in_forty_draw_calls(open_game, quality):
    player = open_game(quality=quality, badges=True, captions=True)
    screen = open_stage(player, EVERY_OBSTACLE)
    click_move(player, best_move(screen.game))
    player.wait_until(lambda: screen.director.is_idle, step=0.25)
    player.act("hint")
    assert 2 < player.draw_calls() <= 40
