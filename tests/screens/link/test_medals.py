"""Medals, helped games and the book of pictures, through the real scene."""

import shutil
from pathlib import Path

import pytest

from game.content.common.medals import Medal
from game.rules.link import Hint, Link, Outcome, Rearrange, Wait
from game.session.launch import Launch
from tests.support.link_moves import assert_scene_is_the_rules, make_a_move, start

PICTURE = Path(__file__).parents[2] / "fixtures" / "link" / "picture-version-1.yaml"


def clear_in(session, milliseconds):
    while session.game.pairs_left > 1:
        session.play(Link(*next(session.game.pairs())))
    session.play(Link(*next(session.game.pairs()), milliseconds))


@pytest.mark.parametrize(
    ("asked", "milliseconds", "medal"),
    [
        (None, 38_000, Medal.GOLD),
        (None, 38_001, Medal.SILVER),
        (None, 54_001, Medal.BRONZE),
        (Hint(), 1000, Medal.SILVER),
        (Rearrange(), 1000, Medal.SILVER),
    ],
)
def test_a_medal_is_for_the_time_and_help_rules_out_gold(open_game, asked, milliseconds, medal):
    session = start(open_game(), clock="relaxed").session
    if asked:
        session.play(asked)
    assert not session.profile.medals()
    clear_in(session, milliseconds)
    assert session.profile.medals() == {"easy": medal}
    assert [best.helped for best in session.records()] == [bool(asked)]


def test_running_out_of_time_earns_none(open_game):
    session = start(open_game()).session
    session.play(Link(*next(session.game.pairs())))
    session.play(Wait(session.game.deadline))
    assert (session.game.outcome, session.profile.medals()) == (Outcome.TIMED_OUT, {})


def test_the_medal_in_reach_counts_down_unless_the_game_is_relaxed(open_game):
    player = open_game()
    screen = start(player)
    assert screen.label("medal_time").text == "0:38"
    player.act("hint")
    assert screen.label("medal_time").text == "0:54"
    make_a_move(player)
    player.wait(55, step=1)
    assert not screen.nodes["medal_plate"].shown
    assert not start(player, clock="relaxed").nodes["medal_plate"].shown


def test_a_picture_is_chosen_won_and_followed_by_the_next(open_game):
    player = open_game()
    start(player, tiles="fall").choose_game()
    player.click("levels")
    player.click(player.top.cards[1])
    player.settle()
    screen = player.screen
    assert (screen.label("level").text, screen.game.setup.fall) == ("Crescent Moon", True)
    player.act("hint")
    while not screen.game.is_over:
        make_a_move(player)
    player.wait_until(lambda: player.top is not screen, step=0.1)
    assert "New: Silver medal! · With help" in player.texts()
    player.act("confirm")
    player.settle()
    assert player.screen.label("level").text == "Coffee Cup"


def test_a_saved_picture_outlasts_its_file(open_game, tmp_path):
    path = Path(shutil.copy(PICTURE, tmp_path))
    player = open_game()
    screen = start(player, str(path), tiles="fall")
    assert screen.medal_goals(screen.session.level)[1]() == "Clear it in 0:24"
    make_a_move(player)
    rows = screen.game.rows
    path.unlink()
    screen = open_game().show("link", launch=Launch())
    assert (screen.game.rows, len(screen.board.cells)) == (rows, 16)
    assert_scene_is_the_rules(screen)


def test_a_watched_picture_is_dealt_again_when_it_is_redrawn(open_game, tmp_path):
    path = Path(shutil.copy(PICTURE, tmp_path))
    player = open_game(watch=True)
    screen = start(player, str(path))
    path.write_text(path.read_text(encoding="utf-8").replace("o o . . o o", "o o o o o o"), encoding="utf-8")
    player.wait_until(lambda: len(screen.board.cells) == 18, step=0.25)
    assert_scene_is_the_rules(screen)
