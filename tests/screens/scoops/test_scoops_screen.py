import pytest

from game.content.replay import dump_replay, load_replay
from game.content.scoops.tuning import ScoopsTuning
from game.rules.scoops import Gift
from game.rules.scoops.pieces import PAIRS
from game.scene.sprite import Sprite
from game.screens.scoops.blasts import tier_of
from game.screens.scoops.customer import Mood
from game.screens.scoops.matrix import MatrixOverlay
from game.session.launch import Launch
from tests.support.scoops_moves import assert_scene_is_the_rules, make_a_move, pose
from tests.support.scoops_rounds import path, setup, snake

SIZE = (480, 270)


@pytest.fixture
def player(open_game):
    return open_game(SIZE)


def play(player, moves, pause=0.5):
    for _ in range(moves):
        make_a_move(player)
        player.wait(pause, step=0.1)


def test_a_whole_round_through_the_scene(player):
    screen = player.show("scoops", launch=Launch(seed=5))
    player.wait(3, step=0.25)
    assert screen.label("timer").text == "2:00"
    seen, heard = set(), set()
    while player.top is screen:
        play(player, 1, pause=0.1)
        player.settle(step=0.1)
        player.wait(2, step=0.25)
        player.settle(step=0.1)  # The final blast may have begun.
        assert_scene_is_the_rules(screen)
        seen |= {*player.texts(), screen.find("timer_plate", object).style}
        heard |= set(player.sounds())
    assert (screen.game.now, screen.label("timer").text) == (120_000, "0:00")
    assert {"×5", "Hurry!", "scoops_alarm", f"{screen.game.score} points", "A new best!"} <= seen
    assert {"serve", "gift", "streak", "bar_full", "tick", "time_up"} <= heard
    assert (screen.session.profile.bests("classic"), player.context.store.saved_game(screen.LAYOUT)) == (
        [screen.game.score],
        None,
    )


def test_the_clocks_stand_still_and_the_board_hides_under_every_overlay(player):
    screen = player.show("scoops", launch=Launch(seed=5))
    play(player, 2)
    before = screen.session.now, screen.streak.window.share, screen.customer.pose
    router = player.router
    for overlays in (
        [screen.pause],
        [screen.pause, lambda: router.open("settings"), lambda: router.open("keys")],
        [lambda: router.open("help"), lambda: router.push(MatrixOverlay(player.context))],
        [screen.choose_game],
    ):
        for open_overlay in overlays:
            open_overlay()
            player.wait(5, step=1)
        assert not screen.board.tile_layer.shown
        player.router.close_all()
    player.app.set_focus(False)
    player.wait(5, step=1)
    assert (screen.session.now, screen.streak.window.share, screen.customer.pose) == before
    player.act("back")
    player.wait(1, step=0.25)
    assert screen.session.now == before[0] + 1000


def test_closing_the_window_keeps_the_round_and_its_time(open_game):
    player = open_game(SIZE)
    screen = player.show("scoops", launch=Launch(seed=5))
    play(player, 6)
    player.wait(0.7, step=0.1)
    left = screen.session.now, screen.game.score, screen.game.tiles
    player = open_game(SIZE)
    screen = player.show("scoops")
    assert (screen.session.now, screen.game.score, screen.game.tiles) == left
    assert player.top.LAYOUT == "pause"
    player.click("restart", "end")
    player.settle()
    assert (
        player.screen.session.now,
        player.screen.game.score,
        player.context.store.saved_game(screen.LAYOUT),
    ) == (0, 0, None)


def test_a_replay_plays_back_at_its_own_pace_and_saves_nothing(player, tmp_path):
    screen = player.show("scoops", launch=Launch(seed=5))
    play(player, 7, pause=0.9)
    played, file = screen.game, tmp_path / "round.yaml"
    file.write_text(dump_replay(screen.session.replay()), encoding="utf-8")
    watched = player.show("scoops", launch=Launch(replay=load_replay(file)))
    saved = player.context.store.saved_game(screen.LAYOUT)
    player.wait(2, step=0.1)
    player.act("pause", "pause")
    player.wait_until(lambda: len(watched.board.chain) > 1)
    player.drag(*watched.board.chain[:2])
    seconds = player.wait_until(lambda: watched.game.matches == played.matches, step=0.05)
    assert 2 < seconds < 4
    player.wait(3, step=0.1)
    assert (watched.game.tiles, watched.game.score) == (played.tiles, played.score)
    assert player.context.store.saved_game(screen.LAYOUT) == saved


def test_a_relaxed_round_has_no_clock_and_its_own_records(player):
    screen = player.show("scoops", launch=Launch(level="relaxed", seed=5))
    play(player, 1)
    player.wait(600, step=60)
    assert (screen.label("timer").text, player.top) == ("49", screen)
    screen.game.matches = 49
    play(player, 1)
    player.wait_until(lambda: player.top is not screen, step=0.1)
    assert player.top.LAYOUT == "stall_result"
    assert (screen.session.profile.bests("relaxed"), screen.session.profile.bests("classic")) == (
        [screen.game.score],
        [],
    )


@pytest.mark.parametrize(
    ("pieces", "mood"),
    [
        (dict.fromkeys(snake(3), 5), Mood.HAPPY),
        (dict.fromkeys(snake(4), 5), Mood.DELIGHTED),
        (dict.fromkeys(snake(1), "L"), Mood.DELIGHTED),
        (dict.fromkeys(snake(2), "L"), Mood.ECSTATIC),
    ],
)
def test_the_customer_reacts_and_then_taps_her_foot(player, pieces, mood):
    screen = pose(player, pieces)
    player.drag(*pieces)
    assert (screen.customer.mood, screen.customer.pose) == (mood, f"customer_{mood}")
    assert screen.label("speech").text == player.kit.phrase(f"scoops.{mood}_1")()
    assert player.wait_until(lambda: screen.customer.pose == "customer_tap", step=0.125) == 5


def test_the_customers_picture_follows_her_pose(player):
    screen = pose(player, pieces := dict.fromkeys(snake(3), 5))
    player.context.change_settings(reduced_motion=True)
    player.wait(1)
    (sprite,) = (node for node in screen.customer.walk() if isinstance(node, Sprite))

    def texels():
        return player.pixels_in(player.picture(), sprite.bounds.centre, 0.2 * sprite.box.height).tobytes()

    idle = texels()
    player.drag(*pieces)
    assert texels() != idle
    player.wait_until(lambda: screen.customer.mood is Mood.IDLE, step=0.125)
    assert texels() == idle


def test_a_streak_shows_from_the_second_match_and_thrills_the_customer_at_four(player):
    screen = pose(player, dict.fromkeys(snake(50), 5))
    shown = []
    for row in range(4):
        player.drag(*path((row, 0), (row, 1), (row, 2)))
        shown.append((screen.label("multiplier").text, screen.customer.mood))
        player.wait(0.5, step=0.1)
    assert shown == [("", Mood.HAPPY), ("×2", Mood.HAPPY), ("×3", Mood.HAPPY), ("×4", Mood.ECSTATIC)]
    player.wait(3, step=0.1)
    assert (screen.label("multiplier").text, screen.streak.window.share) == ("", 0)


def test_scoops_fall_past_their_place_and_come_back(player):
    screen = pose(player, {**dict.fromkeys(snake(3), 5), (0, 4): "B"})
    view, rows = screen.board.view_at(path((8, 0))[0]), []
    player.each_frame.append(lambda: rows.append(view.place[0]))
    player.drag(*snake(3))
    player.wait(0.6, step=0.01)
    assert 9.1 < max(rows) < 9.2
    assert sum(row not in (8, 9) for row in rows) == pytest.approx(38, abs=1)


def test_a_dead_board_is_shuffled_on_the_screen(player):
    cells = path((0, 0), (0, 1), (0, 2))
    screen = pose(player, dict.fromkeys(cells, 5), seed=0)
    player.drag(*cells)
    player.wait(0.8, step=0.1)
    assert "No chain left. Shuffling…" in player.texts()
    player.settle()
    assert_scene_is_the_rules(screen)


def test_help_opens_the_matrix_whose_every_cell_plays(player):
    player.show("scoops")
    player.router.open("help", game="scoops")
    player.act("confirm")
    matrix = player.top
    assert isinstance(matrix, MatrixOverlay)
    for pair in PAIRS:
        player.click(matrix.entries[pair])
        player.settle(step=0.4)
        assert [tile.kind for tile in matrix.game.tiles if tile.kind in tuple(Gift)] == []
        assert matrix.showcase.tiles == set(matrix.game.tiles)
    assert (matrix.game.score, matrix.label("effect").text) == (
        100,
        "Clears the whole board, then the whole board.",
    )


def test_combinations_escalate_with_either_gift():
    tiers = [[tier_of(setup(), (first, second)) for second in Gift] for first in Gift]
    assert all(row == sorted(row) for row in tiers)
    assert {tier for row in tiers for tier in row} == {1, 2, 3, 4, 5}


def test_watch_follows_the_tuning_and_outlives_a_broken_save(open_game, tmp_path, monkeypatch):
    file = tmp_path / "tuning" / "scoops.yaml"
    file.parent.mkdir()
    text = ScoopsTuning.PATH.read_text(encoding="utf-8")
    monkeypatch.setattr(ScoopsTuning, "PATH", file)
    file.write_text(text, encoding="utf-8")
    player = open_game(SIZE, watch=True)
    screen = player.show("scoops", launch=Launch(seed=5))
    play(player, 2)
    for edit, matches in (
        (text.replace("0.13 ", "0.2 "), 2),
        ("gifts: [", 2),
        (text.replace("150", "90"), 0),
    ):
        file.write_text(edit, encoding="utf-8")
        player.wait(1, step=0.2)
        assert screen.game.matches == matches
        assert_scene_is_the_rules(screen)
    assert (screen.session.now, screen.label("bar_count").text) == (0, "0/90")


def test_the_final_blast_is_shown_and_counted_before_the_result(player):
    screen = pose(player, {(0, 0): "L", (4, 2): "F"})
    player.click(*path((0, 0)))
    player.wait(119, step=17)
    player.wait_until(lambda: "Final blast!" in player.texts(), step=0.1)
    assert screen.score.value == 5
    player.wait_until(lambda: player.top is not screen, step=0.1)
    assert_scene_is_the_rules(screen)
    assert "55 points" in player.texts()
