"""A control takes no input until it can be seen, nor from a gesture that began before."""

from itertools import cycle, islice

import pytest

from game.session.launch import Launch
from tests.support.screens import moves_of, start


@pytest.fixture
def hasty(open_game):
    player = open_game((960, 540))
    player.is_hasty = True
    return player


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_swipes_that_go_on_after_the_end_of_2048_press_nothing(hasty, reduced_motion):
    hasty.context.change_settings(reduced_motion=reduced_motion)
    screen = hasty.show("2048", launch=Launch(level="3x3", seed=4))
    x, y = hasty.kit.viewport.to_design((480, 332))
    for right, down in islice(cycle([(-30, 0), (0, -30), (30, 0), (0, 30)]), 45):
        hasty.drag((x, y), (x + right, y + down))
        hasty.wait(1 / 3, 1 / 12)
    assert (hasty.top.LAYOUT, hasty.screen, screen.game.is_over) == ("2048_ending", screen, True)
    assert hasty.top.nodes["again"].bounds.contains((x, y))
    hasty.click("again")
    assert hasty.screen.game.history == []


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_double_click_does_not_answer_a_question(hasty, reduced_motion):
    hasty.context.change_settings(reduced_motion=reduced_motion)
    screen = start(hasty, "2048")
    hasty.act("left", "down", "special")
    hasty.wait(0.3, 0.1)
    hasty.click("end")
    assert (hasty.top.LAYOUT, hasty.screen) == ("question", screen)
    hasty.wait(0.2, 0.1)
    hasty.click("end")
    assert hasty.screen is not screen


def test_a_press_that_began_too_early_does_not_count_when_it_ends(hasty):
    screen = start(hasty, "campaign")
    hasty.act("pause")
    hasty.move_to("leave")
    hasty.mouse(down=True)
    hasty.wait(1, 0.1)
    hasty.mouse(down=False)
    assert (hasty.screen, hasty.router.leaving) == (screen, False)


def test_a_key_that_was_held_before_an_overlay_does_not_walk_through_it(hasty):
    start(hasty, "campaign")
    hasty.app.translator.button("keyboard", "arrow_down", down=True)
    hasty.screen.pause()
    hasty.wait(2, 0.05)
    assert hasty.top.focus.current is hasty.top.nodes["resume"]


def test_a_screen_takes_no_press_while_it_fades_in(hasty):
    hasty.show("menu")
    hasty.click("play")
    hasty.wait_until(lambda: hasty.top.LAYOUT == "map")
    hasty.act("confirm")
    assert not hasty.router.leaving
    hasty.wait(0.2)
    hasty.act("confirm")
    assert hasty.router.leaving


def test_escape_closes_a_pause_at_once(hasty):
    screen = start(hasty, "campaign")
    hasty.act("back", "back")
    assert hasty.top is screen


def test_hands_that_are_still_playing_do_not_dismiss_a_timed_result(hasty):
    screen = hasty.show("scoops", launch=Launch(seed=1))
    moves_of("scoops").make_a_move(hasty)
    hasty.wait_until(lambda: hasty.top is not screen, limit=130, step=0.25)
    hasty.wait(0.5, step=0.1)
    hasty.act("confirm", "back")
    assert not hasty.router.leaving
    hasty.wait(0.5, step=0.1)
    hasty.act("confirm")
    assert hasty.router.leaving
