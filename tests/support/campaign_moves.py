"""Sets up and plays the campaign through its real screen."""

import tempfile
from pathlib import Path

from game.content.stage import find_stage
from game.rules.campaign import KIND_NAMES, SCOOTER, Special
from game.rules.campaign.obstacles import OBSTACLES
from game.rules.grid import Cell
from game.screens.campaign_data import campaign_profile
from game.session.campaign import best_move
from game.session.launch import Launch

LEGEND = {"H": "row_popper", "V": "column_popper", "R": "sticky_rice", "F": "firecracker", "D": "dragon_fly"}
LEGEND |= {"P": "pho", "M": "banh_mi"}
LESSONS = ("swap", "arena", "tap", "grand_combos", *(each.name.lower() for each in (*OBSTACLES, *Special)))
EVERY_OBSTACLE = Path(__file__).parents[1] / "fixtures/stages/obstacles.yaml"


def stage_text(board, *, moves=20, goals="{pho: 500}", more=""):
    rows = "".join(f"  {row}\n" for row in board.split())
    header = f"version: 1\nname: Test\ndifficulty: easy\nmoves: {moves}\ngoals: {goals}\n{more}\n"
    legend = ", ".join(f"{letter}: {piece}" for letter, piece in LEGEND.items() if letter in board)
    return f"{header}legend: {{{legend}}}\nboard: |\n{rows}"


def open_board(player, board, seed=3, **options):
    """`board` is a stage's picture, with spaces between its rows."""
    path = Path(tempfile.mkdtemp(dir=player.context.store.folder)) / "test.yaml"
    path.write_text(stage_text(board, **options), encoding="utf-8")
    return open_stage(player, path, seed)


def open_stage(player, stage, seed=1):
    for lesson in LESSONS:
        campaign_profile(player.context).mark_taught(lesson)
    return player.show("campaign", launch=Launch(stage=find_stage(str(stage)), seed=seed))


def with_pair(first, second, *, vertical=False):
    """A full board with two pieces in its middle, and the swap of them."""
    rows = [["o"] * 7 for _ in range(8)]
    cells = Cell(3, 3), Cell(4, 3) if vertical else Cell(3, 4)
    for cell, letter in zip(cells, (first, second), strict=True):
        rows[cell.row][cell.column] = letter
    return " ".join(map("".join, rows)), cells


def assert_scene_is_the_rules(screen):
    game = screen.game
    assert screen.board.tiles == set(game.tiles)
    assert all(view.place == tuple(view.cell) for view in screen.board.views.values())
    assert all(view.piece == KIND_NAMES[view.kind] for view in screen.board.views.values())
    _assert_obstacles_are_the_rules(screen)
    for kind, chip in screen.goals.chips.items():
        assert chip.unclaimed == (game.scooters_left if kind == SCOOTER else game.needed[kind])


def _assert_obstacles_are_the_rules(screen):
    game, views = screen.game, screen.obstacles
    wrapped = {view.cell for view in screen.board.views.values() if view.overlay}
    assert wrapped == set(game.obstacles.get("wrap", ()))
    for (row, column), panel in views["lamp"].panels.items() if "lamp" in views else ():
        assert panel.piece == ("lamp_lit", "lamp", "lamp_2")[game.layers["lamp"][row][column]]
    if "hyacinth" in views:
        bud = views["hyacinth"].bud
        assert (bud and bud.cell) == (None if game.is_over else game.next_growth.get("hyacinth"))


def click_move(player, move):
    """A tap is two clicks on one cell."""
    player.click(move[0], move[-1])


def make_a_move(player):
    if move := best_move(player.screen.game):
        click_move(player, move)


def heaviest_moment(player):
    """Like each game's, it returns the input that sets the moment off."""
    board, swap = with_pair("R", "R")
    open_board(player, board, goals="{pho: 30, banh_mi: 30}")
    player.click(swap[0])
    return lambda: player.click(swap[1])


def turn_among_obstacles(player):
    """Returns what makes a three-pass move on the board with every obstacle."""
    screen = open_stage(player, EVERY_OBSTACLE, 1)
    return lambda: player.click(*max(screen.game.legal_moves()))
