"""The market that stars light up on the menu."""

import pytest

from game.content.common.medals import Medal
from game.content.ui.market import MarketTuning
from game.content.ui.strings import LANGUAGES
from game.profile.stalls import StallProfile
from game.scene.widgets.label import Label
from tests.support.stars import give_stars

PIECES = MarketTuning.load().pieces
WIDE, TALL = (640, 360), (360, 640)


def open_menu(player, stars):
    """It waits until every piece has lit up."""
    give_stars(player.context.store, stars)
    menu = player.show("menu")
    player.wait(4 + 2.2 * sum(piece.stars <= stars for piece in PIECES.values()), step=0.1)
    return menu


def plate(player):
    texts = player.texts()
    return texts[texts.index("Next to light up") + 1 :] if "Next to light up" in texts else None


def changed_share(player, before, after, name):
    """Of the pixels round a piece's centre."""
    x, y, width = getattr(PIECES[name], player.kit.viewport.shape)
    return (abs(player.pixels_in(after - before, (x, y), 0.4 * width)).max(2) > 20).mean()


@pytest.mark.parametrize(
    ("stars", "shown"),
    [(0, ["Star lantern", "0/3"]), (2, ["Star lantern", "2/3"]), (3, ["Fruit boat", "3/6"]), (600, None)],
)
def test_the_plate_names_the_next_piece_and_its_stars(open_game, stars, shown):
    player = open_game()
    open_menu(player, stars)
    assert plate(player) == shown


def test_the_medals_of_shipped_levels_add_to_the_journeys_stars(open_game):
    player = open_game()
    store = player.context.store
    StallProfile(store, "2048").award("4x4", Medal.GOLD)
    StallProfile(store, "scoops").award("classic", Medal.BRONZE)
    StallProfile(store, "scoops").award("own/scoops/easy", Medal.GOLD)
    open_menu(player, 4)
    assert plate(player) == ["Phở stall", "8/10"]


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_every_piece_shows_first_as_an_outline_and_then_lit(open_game, size):
    player = open_game(size, reduced_motion=True)
    pictures = []
    for stars in (0, *(piece.stars for piece in PIECES.values())):
        give_stars(player.context.store, stars)
        menu = player.show("menu")
        player.wait(5, step=0.1)
        pictures.append(player.picture())
        labels = [node for node in menu.walk() if isinstance(node, Label)]
        for language in LANGUAGES[::-1]:
            player.context.change_settings(language=language, text_scale=1.3 if language == "vi" else 1)
            assert [label.text for label in labels if label.overflows] == []
    for index, name in enumerate(PIECES):
        outlined, lit = pictures[index : index + 2]
        assert changed_share(player, outlined, lit, name) > 0.02, name
        assert not index or changed_share(player, pictures[index - 1], outlined, name) > 0.005, name


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_new_piece_lights_up_once_with_a_sound(open_game, reduced_motion):
    player = open_game(reduced_motion=reduced_motion)
    give_stars(player.context.store, 7)
    player.show("menu")
    player.wait_until(lambda: {"Now lit!", "Star lantern"} <= set(player.texts()), step=0.1)
    assert player.sounds().count("lamp_lit") == 1

    for sounds in (1, 0):  # The game was closed before the second piece had lit up.
        player = open_game(reduced_motion=reduced_motion)
        open_menu(player, 7)
        assert player.sounds().count("lamp_lit") == sounds
        assert plate(player) == ["Phở stall", "7/10"]


def test_the_first_frame_does_not_wait_for_the_market(open_game):
    player = open_game(reduced_motion=True)
    open_menu(player, 10)
    lit = player.picture()
    player.show("menu")
    player.app.step(0)
    assert changed_share(player, player.picture(), lit, "fruit_boat") > 0.2
    player.wait(1)
    assert (player.picture() == lit).all()


def test_at_rest_a_full_market_takes_no_more_draw_calls_than_an_empty_one(open_game):
    player = open_game()
    open_menu(player, 0)
    empty = player.draw_calls()
    open_menu(player, 600)
    assert player.draw_calls() <= empty <= 40


@pytest.mark.parametrize("quality", ["low", "high"])
def test_the_market_follows_the_window_to_another_shape(open_game, quality):
    player = open_game(TALL, reduced_motion=True, quality=quality)
    open_menu(player, 10)
    tall = player.picture()
    player = open_game(WIDE, reduced_motion=True, quality=quality)
    open_menu(player, 10)
    player.resize(*TALL)
    for name in ("fruit_boat", "pho_stall", "carp_lantern"):
        assert changed_share(player, tall, player.picture(), name) == 0


def test_a_fault_in_the_markets_file_is_shown_and_the_menu_still_works(open_game, tmp_path, monkeypatch):
    monkeypatch.setattr(MarketTuning, "PATH", tmp_path / "market.yaml")
    MarketTuning.PATH.write_text("version: 1\npieces: 7\n", encoding="utf-8")
    player = open_game()
    player.show("menu")
    player.wait(0.2)
    assert any("market.yaml" in text for text in player.texts())
    player.click("play")
    player.settle()
    assert player.screen.LAYOUT == "map"


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_no_control_stands_on_a_piece_on_the_river(open_game, size):
    player = open_game(size)
    controls = player.show("menu").focus.controls
    for name, piece in PIECES.items():
        x, y, _ = getattr(piece, player.kit.viewport.shape)
        assert y < 0 or not any(control.is_hit((x, y)) for control in controls), name
