"""The first game of a stall teaches by doing."""

import pytest

from game.content.ui.strings import LANGUAGES
from game.session.launch import Launch
from tests.support.scoops_moves import wait_for_the_lock
from tests.support.screens import moves_of


def begin(player, game, seed=1):
    return player.show(game, launch=Launch(seed=seed, fresh=True))


@pytest.mark.parametrize("seed", range(3))
def test_following_the_hand_through_scoop_rush_costs_no_time(open_game, seed):
    player = open_game((320, 180), lessons=True)
    screen, said = begin(player, "scoops", seed), []
    while step := screen.lesson.step:
        said.append(step.text())
        player.wait(20, step=1)
        wait_for_the_lock(player)
        if len(step.path) > 2:
            player.drag(*step.path[:2])  # Too short.
            assert screen.board.marks["hint"] == step.path
        player.drag(*step.path)
        player.settle()
    assert [
        words in text for words, text in zip(("Drag", "diagonal", "leaves a gift", "fire"), said, strict=True)
    ] == [True] * 4
    assert (screen.game.matches, screen.session.now < 5000) == (4, True)
    player.wait(10, step=1)
    assert screen.session.now > 10_000
    assert not begin(player, "scoops").lesson.is_running


def test_swiping_as_the_hand_does_merges_lanterns(open_game):
    player = open_game((320, 180), lessons=True)
    screen = begin(player, "2048")
    while screen.lesson.step.path:
        player.drag(*(screen.board.space.point_of(*place) for place in screen.lesson.step.path))
        player.settle()
    assert screen.game.score > 0
    assert "corner" in screen.label("lesson").text
    moves_of("2048").make_a_move(player)
    player.settle()
    assert not screen.nodes["coach"].shown


@pytest.mark.parametrize("game", ["scoops", "2048"])
@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_a_skipped_lesson_returns_only_when_the_settings_ask(open_game, game, device):
    player = open_game((320, 180), lessons=True)
    screen = begin(player, game)
    assert screen.nodes["coach"].shown
    player.click("understood") if device == "mouse" else player.act("back", device=device)
    assert (screen.nodes["coach"].shown, player.top, screen.focus.current) == (False, screen, screen.board)
    assert not begin(player, game).nodes["coach"].shown
    player.router.open("settings")
    player.click("lessons")
    assert begin(player, game).nodes["coach"].shown


@pytest.mark.parametrize("game", ["scoops", "2048"])
def test_every_step_fits_the_bubble(open_game, game):
    player = open_game(lessons=True, text_scale=1.3)
    label, strings = begin(player, game).label("lesson"), player.kit.strings
    keys = [key for key in strings.keys(game) if ".lesson_" in key]
    assert len(keys) == 4
    for size in ((640, 360), (360, 640)):
        player.resize(*size)
        for text in (strings.text(key, language, {}) for key in keys for language in LANGUAGES):
            label.set_text(text)
            assert not label.overflows, text
