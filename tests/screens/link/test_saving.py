"""Saves, replays and edited files."""

import pytest

from game.content.replay import dump_replay, load_replay
from game.session.launch import Launch
from tests.support.link_moves import make_a_move, start


@pytest.fixture
def levels(stall_levels):
    return stall_levels / "link"


def edit(player, path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    player.wait(0.5, step=0.05)


def test_closing_loses_no_time_no_hint_and_no_level(open_game, levels):
    player = open_game()
    screen = start(player, "medium", tiles="fall")
    make_a_move(player)
    assert player.context.store.saved_game(screen.LAYOUT).record == screen.session.replay().record
    player.act("hint")
    player.wait(1.75, step=0.25)
    assert player.context.store.saved_game(screen.LAYOUT).record.moves[-1] == "wait@1000"
    (levels / "medium.yaml").unlink()

    player = open_game()
    again = player.show("link")
    player.wait(3, step=0.25)
    assert player.top.LAYOUT == "pause"
    assert (again.session.now, again.game.rows, again.board.hinted) == (
        1750,
        screen.game.rows,
        screen.board.hinted,
    )
    assert again.session.choices == {"level": "medium", "tiles": "fall", "clock": "standard"}


def test_a_game_that_was_given_up_does_not_come_back(open_game):
    player = open_game()
    start(player)
    make_a_move(player)
    player.click("pause", "restart", "end")
    player.settle()
    assert not open_game().show("link").session.resumed


def test_a_replay_plays_back_and_saves_nothing(open_game, tmp_path):
    player = open_game()
    screen = start(player, tiles="fall", clock="strict")
    for action in ("hint", "special"):
        make_a_move(player)
        player.wait(0.5, step=0.25)
        player.act(action)
    player.wait_until(lambda: player.top is not screen, limit=100, step=0.25)
    path = tmp_path / "game.yaml"
    path.write_text(dump_replay(screen.session.replay()), encoding="utf-8")

    watched = player.show("link", launch=Launch(replay=load_replay(path)))
    make_a_move(player)
    player.act("hint", "special")
    player.wait_until(lambda: player.top is not watched, step=0.05)
    assert (watched.session.replay().record, watched.game.score) == (screen.session.replay().record, 30)
    assert watched.session.profile.bests("easy/fall/strict") == [30]


def test_watching_follows_a_level_and_outlives_a_broken_one(open_game, levels):
    player = open_game(watch=True)
    screen = start(player)
    make_a_move(player)
    edit(player, levels / "easy.yaml", "rows: 6", "rows: six")
    assert screen.game.pairs_taken == 1
    edit(player, levels / "easy.yaml", "rows: six", "rows: 4")
    assert (screen.board.rows, screen.game.seed, screen.label("time").text) == (4, 1, "1:30")


def test_levels_are_offered_by_size(open_game, levels):
    text = (levels / "easy.yaml").read_text(encoding="utf-8")
    (levels / "Ngõ Nhỏ.yml").write_text(text.replace("rows: 6", "rows: 2"), encoding="utf-8")
    player = open_game()
    assert list(start(player, "ngõ nhỏ").session.options()["level"]) == [
        "ngo_nho",
        "easy",
        "medium",
        "hard",
        "expert",
    ]
