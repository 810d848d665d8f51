"""What must hold on every screen: nothing clipped, overlapping or unreachable, and stillness when asked."""

import re
from itertools import combinations

import pytest

from game.content.games import GAMES
from game.content.paths import DATA
from game.content.reader.library import Library
from game.content.stage import campaign_paths, load_stage
from game.content.ui.strings import FOLDER, LANGUAGES, Strings
from game.scene.render.art import load_font
from game.scene.widgets.control import Control
from game.scene.widgets.label import Label
from game.scene.widgets.scroller import Scroller
from tests.support.campaign_moves import open_stage
from tests.support.player import DIRECTIONS
from tests.support.screens import SCREENS, moves_of, start

SIZES = [(480, 640), (640, 480), (720, 1280), (1000, 1000), (1280, 720), (3440, 1000), (3840, 2160)]


def ancestors(node):
    while node := node.parent:
        yield node


def parts_of(screen):
    """Controls, and the texts that are not part of one."""
    shown = [
        node
        for node in screen.body.walk()
        if isinstance(node, Control) or (isinstance(node, Label) and node.text)
    ]
    return [node for node in shown if not any(isinstance(above, Control) for above in ancestors(node))]


def overflowing(screen):
    labels = [node for node in screen.walk() if isinstance(node, Label)]
    for scroller in (node for node in screen.walk() if isinstance(node, Scroller)):
        labels += [node for row in scroller.rows for node in row.children if isinstance(node, Label)]
    return [label.text for label in labels if label.overflows]


@pytest.mark.parametrize("name", SCREENS)
def test_nothing_is_clipped_or_overlaps_at_any_size(open_game, name):
    player = open_game(captions=True)
    player.kit.sprites.request_bake = lambda *_: None  # Sharper sprites are slow to bake, and move nothing.
    SCREENS[name](player)
    for size in SIZES:
        player.resize(*size)
        visible, parts = player.kit.viewport.visible, parts_of(player.top)
        assert parts
        for part in parts:
            box = part.bounds
            assert abs(box.x) + box.width / 2 <= visible.width / 2 + 0.5, (size, part, box)
            assert abs(box.y) + box.height / 2 <= visible.height / 2 + 0.5, (size, part, box)
        for first, second in combinations(parts, 2):
            assert not first.bounds.overlaps(second.bounds), (size, first, second)


@pytest.mark.parametrize("name", SCREENS)
def test_no_text_overflows_in_either_language_at_any_text_size(open_game, name):
    player = open_game(captions=True)
    SCREENS[name](player)
    scales = player.kit.theme.text_scales
    for size in ((640, 360), (360, 640)):
        player.resize(*size)
        for language in LANGUAGES:
            for scale in (1, max(scales)):
                player.context.change_settings(language=language, text_scale=scale)
                assert overflowing(player.top) == [], (size, language, scale)


@pytest.mark.parametrize("size", [(640, 360), (360, 640)])
def test_every_stage_name_and_lesson_fits(open_game, size):
    player = open_game(size)
    screen = open_stage(player, 1)
    texts = [("name", name) for path in campaign_paths() for name in load_stage(path).name.values()]
    strings = player.kit.strings
    texts += [
        ("lesson", strings.text(key, language, {}))
        for key in strings.keys("lessons")
        for language in LANGUAGES
    ]
    for label, text in texts:
        screen.label(label).set_text(text)
        assert not screen.label(label).overflows, text
    world = player.show("map")
    for language in LANGUAGES:
        player.context.change_settings(language=language)
        for step in (1, 1, 1, 1, -1, -1, -1, -1):
            world.turn_page(step)
            assert overflowing(world) == []


@pytest.mark.parametrize("name", [name for name in SCREENS if name != "2048"])
@pytest.mark.parametrize("size", [(640, 360), (360, 640)], ids=["wide", "tall"])
def test_the_directions_alone_reach_every_control(open_game, name, size):
    player = open_game(size)
    SCREENS[name](player)
    controls = player.top.focus.controls
    assert controls
    for control in controls:
        player.steer_to(control, "gamepad")
        assert player.top.focus.current is control


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_in_2048_the_directions_slide_and_every_button_is_reached_another_way(open_game, device):
    player = open_game()
    screen = start(player, "2048")
    names = {name for name, node in screen.nodes.items() if node in screen.focus.controls}
    assert names == {*DIRECTIONS, "undo", "hint", "new_game", "pause", "sizes"}

    for direction in DIRECTIONS:
        expected = [*screen.game.history, *[direction] * (direction in screen.game.legal_slides())]
        player.act(direction, device=device)
        assert list(screen.game.history) == expected
        assert screen.focus.current is screen.board

    rows = screen.game.rows
    player.act("undo", device=device)
    assert screen.game.rows != rows
    player.act("hint", device=device)
    assert screen.session.is_thinking or screen.board.hinted
    player.act("special", device=device)
    assert player.top.LAYOUT == "question"
    player.act("back", "pause", device=device)
    player.choose("options", device)  # The same overlay as `sizes`.
    assert player.top.LAYOUT == "stall_front"


@pytest.mark.parametrize("name", SCREENS)
def test_with_reduced_motion_an_idle_screen_is_perfectly_still_and_leaves_no_task_behind(open_game, name):
    player = open_game((320, 180), reduced_motion=True, hints=False)
    SCREENS[name](player)
    player.wait(3, step=0.1)
    before = player.picture()
    player.wait(7, step=0.1)
    assert not player.app.window.has_changed
    assert (player.picture() == before).all()
    player.router.remove()
    assert player.kit.clock.task_count == 0


def test_every_string_that_the_code_names_exists():
    strings = Strings(Library())
    named = {
        key
        for path in (DATA / "game").rglob("*.py")
        for key in re.findall(r'phrase\(\s*"(\w+\.\w+)"', path.read_text(encoding="utf-8"))
    }
    assert len(named) > 30
    assert {key for key in named if not strings.has(key)} == set()


def test_the_font_has_every_letter_of_every_string(open_game):
    kit = open_game().kit
    keys = [key for path in FOLDER.glob("*.yaml") for key in kit.strings.keys(path.stem)]
    letters = {
        letter for key in keys for language in LANGUAGES for letter in kit.strings.text(key, language, {})
    }
    font = load_font(False)
    invalid = font.get_glyph(ord("★")).this
    assert {letter for letter in letters - {"\n"} if font.get_glyph(ord(letter)).this == invalid} == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_move_shows_on_the_very_next_frame(open_game, game):
    player = open_game((320, 180), reduced_motion=True, hints=False)
    board = start(player, game).board
    player.wait(1, step=0.1)
    before = player.pixels_in(player.picture(), board, board.box.height)
    moves_of(game).make_a_move(player)
    player.wait()
    assert (player.pixels_in(player.picture(), board, board.box.height) != before).any()
