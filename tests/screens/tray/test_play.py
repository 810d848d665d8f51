import time
from pathlib import Path

import pytest

from game.content.replay import load_replay
from game.profile.disk import Disk
from game.rules.grid import Cell
from game.rules.tray import Buy, Drop, Order
from game.screens.help_cards import Card
from game.session.launch import Launch
from tests.support.tray_moves import assert_scene_is_the_rules, heaviest_moment, make_a_move, open_tray, play

REPLAY = Path(__file__).parents[2] / "fixtures" / "tray" / "replay-version-1.yaml"
SIZE = (320, 180)


@pytest.fixture
def player(open_game):
    return open_game(SIZE)


def play_out(player, swaps):
    for swap in swaps:
        play(player, swap)
        player.settle()


def ask(player, device="keyboard"):
    player.act("hint", device=device)
    while player.screen.session.is_thinking:
        time.sleep(0.01)
        player.wait()
    return player.screen.hint_panel


def get_stuck(player):
    game = player.screen.game
    while moves := game.legal_swaps() or game.position.drops():
        play_out(player, moves[-1:])


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_hints_win_a_game_with_one_device(player, device):
    screen = open_tray(player)
    while not screen.game.is_over:
        if device == "mouse":
            player.click("hint")
        else:
            player.act("hint", device=device)
        assert set(screen.board.marks["hint"]) == set(screen.hint_panel.hinted)
        play(player, screen.hint_panel.hinted, device)
        player.settle()
    assert player.top.result.won
    assert (
        screen.session.wallet.coins,
        screen.session.profile.bests("small/off"),
        player.context.store.saved_game(screen.LAYOUT),
    ) == (
        3,
        [0],
        None,
    )


def test_a_stuck_game_says_so_and_hints_lead_back_and_on_to_a_win(player):
    screen = open_tray(player, seed=482913)
    get_stuck(player)
    assert player.top is screen
    assert screen.label("offer_text").text.startswith("No moves left")
    assert screen.nodes["finish"].shown
    assert_scene_is_the_rules(screen)
    made, offer = len(screen.game.plays), ask(player).offer
    assert "can't be cleared" in screen.label("offer_text").text
    player.choose("go_back", "gamepad")
    player.settle()
    assert len(screen.game.plays) == made - offer
    while not screen.game.is_over:
        play_out(player, [screen.hint_panel.hinted or ask(player).hinted])
    assert player.top.result.won


def test_a_move_while_it_thinks_drops_the_question(player):
    screen = open_tray(player, "feast")
    play_out(
        player, [swap for swap in screen.game.legal_swaps() if swap not in screen.game.deal.solution][:1]
    )
    player.act("hint")
    assert screen.session.is_thinking
    player.act("undo")
    assert not screen.session.is_thinking
    assert not player.context.jobs.busy


def test_undo_and_redo_never_wait_for_an_animation(player):
    screen = open_tray(player, "feast", 3)
    play_out(player, screen.game.deal.solution[:10])
    play(player, screen.game.deal.solution[10])
    for action in ["undo"] * 7 + ["redo"] * 7:
        player.wait(0.1, 0.05)
        player.act(action)
    player.wait(2, 0.1)
    assert len(screen.game.plays) == 11
    assert screen.game.position.spares
    assert_scene_is_the_rules(screen)


def test_giving_up_pays_once_and_can_be_undone(player):
    screen = open_tray(player)
    play_out(player, screen.game.deal.solution[:-1])
    for said in ("You earn 1 coin", "already paid"):
        player.click("give_up")
        player.settle()
        assert said in player.top.label("details").text
        player.act("undo")
        player.settle()
        assert (player.top, screen.session.wallet.coins, screen.hud.purse.value) == (screen, 1, 1)
    assert screen.session.profile.bests("small/off") == [screen.game.left]
    assert player.context.store.saved_game(screen.LAYOUT).record == screen.session.replay().record


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_a_spare_is_bought_previewed_and_dropped(player, device, monkeypatch):
    player.context.store.set_value("tray.coins", 3)
    screen = open_tray(player)
    play_out(player, screen.game.deal.solution[:1])
    commits, commit = [], Disk.commit
    monkeypatch.setattr(Disk, "commit", lambda disk, writes: commits.append(commit(disk, writes)))
    player.choose("shop", device)
    player.choose(player.top.slots[2], device)
    assert (len(commits), screen.session.wallet.coins, screen.rack.picked) == (1, 1, 2)

    landing = screen.game.position.landing(screen.game.position.drops()[0].column)
    below = Cell(4, landing.column)
    player.move_to(below) if device == "mouse" else player.steer_to(below, device)
    assert (screen.board.ghost.cell, screen.board.ghost.kind) == (landing, 2)
    player.choose(below, device)
    player.settle()
    assert screen.game.history[-2:] == [Buy(2), Drop(2, landing.column)]
    assert screen.board.ghost is None
    assert_scene_is_the_rules(screen)

    player.act("special", device="gamepad")
    player.choose(player.top.slots[1], device)
    assert (player.top.LAYOUT, screen.session.wallet.coins) == ("tray_shop", 1)


def test_a_spare_can_be_dragged_but_not_into_a_full_column(player):
    player.context.store.set_value("tray.coins", 2)
    screen = open_tray(player)
    screen.play(Buy(1))
    player.drag(screen.rack.slots[1], Cell(2, 2))
    player.settle()
    assert (screen.game.history, player.sounds()[-1]) == ([Buy(1)], "refuse")
    player.act("back")
    play_out(player, screen.game.deal.solution[:1])
    drop = screen.game.position.drops()[0]
    player.drag(screen.rack.slots[1], Cell(4, drop.column))
    assert screen.game.history[-1] == drop


def test_closing_the_window_loses_no_move_spare_or_redo(open_game):
    player = open_game(SIZE)
    player.context.store.set_value("tray.coins", 2)
    screen = open_tray(player, "medium")
    screen.play(Buy(3))
    player.act("back")
    play_out(player, screen.game.deal.solution[:3])
    player.act("undo")
    again = open_game(SIZE).show("tray", launch=Launch(from_menu=True))
    assert (again.game.line, again.session.wallet.coins) == (screen.game.line, 0)
    assert again.game.is_legal(Order.REDO)
    assert_scene_is_the_rules(again)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad", "digits"])
def test_a_deal_number_can_be_entered(player, device):
    open_tray(player, "medium")
    player.choose("deal", "mouse" if device == "digits" else device)
    if device == "digits":
        player.tap("4", "0", "9", "backspace", "enter")
    else:
        for key in ("4", "0", "9", "erase"):
            player.choose(player.top.keys[key], device)
        player.choose("start", device)
    player.settle()
    assert (player.screen.game.seed, player.screen.session.choices["level"]) == (40, "medium")
    assert player.context.store.saved_game(player.screen.LAYOUT).record.seed == 40
    assert player.context.translator.typing is None


def test_restart_keeps_the_deal_and_the_result_offers_both(player):
    screen = open_tray(player)
    make_a_move(player)
    player.act("pause")
    player.click("restart")
    player.settle()
    assert (player.top, screen.game.rows) == (screen, screen.game.deal.rows)
    assert_scene_is_the_rules(screen)
    seeds = []
    for icon in ("bowl", "restart", "restart"):
        player.click("give_up")
        player.settle()
        player.click(player.top.buttons[icon])
        player.settle()
        seeds.append(player.screen.game.seed)
    assert seeds[0] == 7
    assert seeds[1:] != [7, 7]


def test_free_swaps_keep_their_own_records_and_pay_nothing(player):
    screen = open_tray(player, free_swaps="on")
    idle = next(swap for swap in screen.game.legal_swaps() if not screen.game.position.allows(swap))
    play_out(player, [idle, idle, *screen.game.deal.solution])
    assert (screen.session.profile.bests("small/on"), screen.session.profile.bests("small/off")) == ([0], [])
    assert screen.session.wallet.coins == 0


def test_a_replay_plays_past_giving_up_and_saves_nothing(player):
    screen = player.show("tray", launch=Launch(replay=load_replay(REPLAY)))
    player.wait_until(lambda: player.top is not screen, step=0.1)
    assert player.top.result.won
    assert (
        screen.session.wallet.coins,
        player.context.store.saved_game(screen.LAYOUT),
        screen.session.profile.bests("small/off"),
    ) == (
        0,
        None,
        [],
    )


def test_the_weave_is_drawn_and_reduced_motion_is_perfectly_still(open_game):
    player = open_game((640, 360), reduced_motion=True)
    screen = open_tray(player)
    play_out(player, screen.game.deal.solution[:4])
    ask(player)
    player.wait(1.5, 0.1)
    before = player.picture()
    player.wait(0.7, 0.1)
    assert (player.picture() == before).all()
    empty = next(cell for cell in sorted(screen.board.cells) if not screen.board.view_at(cell))
    assert player.pixels_in(before, empty, 70)[..., 0].std() > 6


def test_the_heaviest_moment_ends_in_step(player):
    heaviest_moment(player)()
    player.settle()
    assert player.screen.game.left == 72
    assert_scene_is_the_rules(player.screen)


def test_the_help_marks_what_its_moves_clear(player):
    open_tray(player)
    player.router.open("help", game="tray")
    pictures = [row.picture for row in player.top.scroller.rows if isinstance(row, Card)]
    assert [len(picture.marked) for picture in pictures if getattr(picture, "marked", None)] == [3, 4, 3]


def test_levels_are_watched(open_game, stall_levels):
    folder = stall_levels / "tray"
    (folder / "mine.yaml").write_text("version: 1\nname: Mine\nrows: 4\ncolumns: 7\nkinds: 3\n")
    player = open_game(SIZE, watch=True)
    screen = open_tray(player, "mine")
    assert list(screen.session.options()["level"]) == ["small", "mine", "medium", "large", "feast"]
    for rows, wanted in (("6", 42), ("[", 42), ("3", 21)):
        (folder / "mine.yaml").write_text(
            f"version: 1\nname: Mine {wanted}\nrows: {rows}\ncolumns: 7\nkinds: 3\n"
        )
        player.wait(0.5, 0.05)
        assert (screen.game.left, screen.game.seed) == (wanted, 7)
    (folder / "mine.yaml").unlink()
    player.wait(0.5, 0.05)
    make_a_move(player)
    assert screen.game.left < 21
