"""The list of saved replays, and the controls that every game has while it shows one."""

import pytest

from game.content.games import GAMES
from game.session.launch import Launch
from tests.support.screens import moves_of, replay_of


@pytest.fixture
def player(open_game):
    return open_game((320, 180))


def bar(player, name):
    return player.screen.replay_bar.nodes[name]


def played(player):
    return len(player.screen.game.history)


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_replay_is_listed_stepped_both_ways_and_left_for_the_list(player, game):
    replay_of(player, game)
    player.screen.pause()
    player.click("export")
    saved = player.context.store.saved_game(game)
    total = len(saved.record.moves)
    player.click(player.show("replays").cards[0])
    player.wait_until(lambda: game == player.screen.LAYOUT)
    player.act("confirm")
    player.settle()
    start, rows = played(player), player.screen.game.rows
    player.wait(5, step=0.25)
    assert played(player) == start < 2

    player.act("next", "next", device="gamepad")
    player.wait(5, step=0.25)
    assert bar(player, "position").text == f"{start + 2} / {total}"
    moves_of(game).assert_scene_is_the_rules(player.screen)
    player.click(bar(player, "back"))
    player.act("confirm")
    assert (played(player), player.screen.game.rows) == (start, rows)
    moves_of(game).assert_scene_is_the_rules(player.screen)

    player.choose(bar(player, "play"), "keyboard")
    player.wait_until(lambda: player.screen.session.next_move is None, step=0.1)
    player.act("pause")
    player.click("leave")
    player.settle()
    assert player.screen.LAYOUT == "replays"
    assert player.context.store.saved_game(game).record.moves[:3] == saved.record.moves[:3]


@pytest.mark.parametrize("game", ["campaign", "scoops"])
def test_speed_shortens_a_replay_and_play_starts_it_again_at_its_end(player, game):
    replay, seconds = replay_of(player, game), []
    for presses in (0, 2):
        screen = player.router.show(game, launch=Launch(replay=replay))
        player.act(*["special"] * presses)
        seconds.append(player.wait_until(lambda screen=screen: screen.session.next_move is None))
    assert bar(player, "speed").label.text == "×4"
    assert seconds[1] == pytest.approx(seconds[0] / 4, rel=0.3)
    player.click(bar(player, "play"))
    player.wait_until(lambda: player.screen is not screen)
    assert played(player) < 2


def test_an_empty_list_says_how_to_fill_it_and_a_broken_file_says_why(player):
    player.show("replays")
    assert any("Save replay" in text for text in player.texts())
    folder = player.context.store.folder / "replays"
    folder.mkdir()
    (folder / "odd {name}.yaml").write_bytes(b"\xff\0\1")
    screen = player.show("replays")
    assert "odd {name}.yaml" in player.texts()
    player.click(screen.cards[0])
    player.settle()
    assert (player.screen, "odd {name}.yaml:1" in player.router.notices.label.text) == (screen, True)
