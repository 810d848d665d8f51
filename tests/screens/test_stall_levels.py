"""Every stall treats a designer's level files alike."""

import shutil

import pytest

from game.content.faults import ContentError
from game.content.games import STALLS
from game.errors import UserError
from game.session.launch import Launch
from tests.support.screens import moves_of

pytestmark = pytest.mark.parametrize("game", STALLS)


def add_level(folder, name):
    shutil.copy(min(folder.iterdir()), folder / name)
    return folder / name


def test_a_new_level_is_offered_and_a_broken_one_closes_only_itself(open_game, stall_levels, game):
    shipped = {path.stem for path in (stall_levels / game).glob("*.yaml")}
    add_level(stall_levels / game, "Ngõ Nhỏ.YML")
    (stall_levels / game / "odd.yaml").write_text("version: 1\nname: [\n")
    (stall_levels / game / "._odd.yaml").write_bytes(b"\0\5")
    player = open_game()
    screen = player.show(game, launch=Launch(level="ngõ nhỏ"))
    assert set(screen.session.options()["level"]) == {*shipped, "ngo_nho"}
    assert screen.session.choices["level"] == "ngo_nho"
    assert "odd.yaml" in player.router.notices.label.text
    with pytest.raises(ContentError, match=r"odd\.yaml"):
        player.show(game, launch=Launch(level="odd"))
    with pytest.raises(UserError, match=r"no level 'ngo_no'.*ngo_nho"):
        player.show(game, launch=Launch(level="ngo_no"))


def test_a_saved_game_outlives_its_level(open_game, stall_levels, game):
    path = add_level(stall_levels / game, "mine.yaml")
    player = open_game()
    screen = player.show(game, launch=Launch(level="mine", seed=1))
    moves_of(game).make_a_move(player)
    rows = screen.game.rows
    path.unlink()

    player = open_game()
    screen = player.show(game, launch=Launch(pauses=False))
    screen.files_changed([])
    assert screen.game.rows == rows


def test_a_stall_with_no_level_names_its_folder(open_game, stall_levels, game):
    shutil.rmtree(stall_levels / game)
    with pytest.raises(UserError, match=f"{game}: there is no level"):
        open_game().show(game)
