"""From screen to screen, as a player goes."""

import pytest

from game.content.replay import load_replay
from game.content.stage import find_stage
from game.content.ui.controls import Action
from game.profile.attempts import read_attempts
from game.rules.campaign import Outcome
from game.screens.campaign_data import campaign_profile
from game.session.campaign import best_move
from game.session.launch import Launch
from tests.support.campaign_moves import make_a_move, open_stage, stage_text
from tests.support.wins import winning_seed


def play_to_the_end(player, device="mouse"):
    screen = player.screen
    while screen.game.outcome is Outcome.PLAYING:
        for cell in best_move(screen.game):
            player.choose(cell, device)
        player.settle(step=0.2)


@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_from_the_menu_through_a_stage_and_back(open_game, monkeypatch, device):
    monkeypatch.setattr("random.randrange", lambda limit: winning_seed(1) % limit)
    player = open_game()
    player.show("menu")

    def choose(target, arrives_at):
        player.choose(target, device)
        player.settle()
        assert arrives_at == player.top.LAYOUT

    choose("settings", "settings")
    choose("captions", "settings")
    choose("close", "menu")
    choose("play", "map")
    choose("progress", "progress")
    choose("close", "map")
    choose(player.top.lanterns[0], "campaign")
    choose("pause", "pause")
    choose("resume", "campaign")
    play_to_the_end(player, device)
    assert player.top.LAYOUT == "win"
    assert player.top.focus.current.focused == (device != "mouse")
    choose("map", "map")
    choose("home", "menu")
    assert player.context.settings.captions
    assert campaign_profile(player.context).results()["campaign/01"].gold


@pytest.mark.parametrize(("stage", "leads_to"), [(20, "campaign"), (25, "finale")])
def test_a_win_leads_on_through_25_to_the_finale(open_game, stage, leads_to):
    player = open_game()
    open_stage(player, stage, winning_seed(stage))
    play_to_the_end(player)
    player.click("next")
    player.settle()
    assert leads_to == player.top.LAYOUT
    assert leads_to == "finale" or player.screen.session.listing[1].number == stage + 1

    player.show("map")
    player.click("progress")
    assert player.top.nodes["finale"].shown == (leads_to == "finale")


def test_quitting_in_mid_turn_loses_nothing(open_game):
    player = open_game()
    player.show("menu")
    assert not player.top.nodes["continue"].shown
    game = open_stage(player, 7).game
    make_a_move(player)

    player = open_game()
    player.show("menu")
    player.click("continue")
    player.settle()
    resumed = player.screen.game
    assert (player.screen.session.listing[1].number, resumed.rows) == (7, game.rows)
    swap = best_move(game)
    assert resumed.play(swap) == game.play(swap)


def test_restart_deals_the_same_stage_afresh(open_game):
    player = open_game()
    open_stage(player, 3)
    make_a_move(player)
    player.act("pause")
    player.click("restart", "end")
    player.settle()
    assert (player.screen.session.listing[1].number, player.screen.game.history) == (3, [])


def test_an_exported_game_plays_back_and_saves_nothing(open_game, own_home):
    player = open_game()
    played = open_stage(player, 2, winning_seed(2)).game
    play_to_the_end(player)
    player.click("export")
    (file,) = (own_home / "replays").iterdir()

    screen = player.show("campaign", launch=Launch(replay=load_replay(file)))
    player.wait_until(lambda: player.top is not screen, limit=200, step=0.2)
    assert (screen.game.rows, screen.game.outcome) == (played.rows, Outcome.WON)
    assert len(read_attempts(player.context.store)) == 1


def test_the_map_has_five_places_and_points_at_the_first_stage_not_won(open_game):
    player = open_game()
    open_stage(player, 1, winning_seed(1))
    play_to_the_end(player)
    screen = player.show("map")
    assert screen.focus.current.entry.number == 2
    seen = []
    for _ in range(6):
        seen.append((screen.label("place").text, tuple(lantern.entry.number for lantern in screen.lanterns)))
        player.click("next")
    assert len({place for place, _ in seen}) == 5
    assert [key for _, keys in seen[:5] for key in keys] == list(range(1, 26))


def test_dropped_in_stages_are_on_the_map_and_a_broken_one_says_why(open_game, own_home):
    folder = own_home / "stages"
    folder.mkdir()
    (folder / "a.yaml").write_text(stage_text("oooo oooo oooo"))
    (folder / "b.YML").write_text(stage_text("oooo ooo oooo"))
    player = open_game()
    screen = player.show("map")
    player.act(*["next"] * 5)
    good, broken = screen.lanterns
    player.click(broken)
    player.settle()
    assert player.top is screen
    assert "b.YML:" in player.router.notices.label.text
    player.click(good)
    player.settle()
    assert player.screen.session.stage_id == "own/a"


def test_a_stage_that_has_changed_does_not_break_the_game_left_on_it(open_game, own_home):
    path = own_home / "mine.yaml"
    path.write_text(stage_text("oooo oooo oooo"))
    player = open_game()
    rows = open_stage(player, path).game
    make_a_move(player)
    path.unlink()
    player = open_game()
    assert player.show("campaign").game.rows == rows.rows


def test_the_language_changes_at_once_and_is_kept(open_game):
    player = open_game()
    player.show("campaign", launch=Launch(stage=find_stage("1")))
    player.click("pause", "settings", "language")
    assert {"Cài đặt", "Lượt đi", "Màn 1"} <= set(player.texts())
    player = open_game()
    player.show("menu")
    assert "Chơi" in player.texts()


def test_any_key_can_be_remapped_and_no_action_is_left_without_one(open_game):
    player = open_game()
    player.show("menu")
    player.click("settings", "keys")
    player.click(next(c for c in player.top.focus.controls if c.label.text.startswith("Hint")))
    player.tap("p")
    player = open_game()
    translator = player.app.translator
    assert (list(translator.keys_for(Action.HINT)), list(translator.keys_for(Action.PAUSE))) == (["p"], ["t"])
    screen = open_stage(player, 1)
    player.tap("p")
    assert screen.tutorial.hinted


def test_a_damaged_save_is_told_and_play_goes_on(open_game, own_home):
    open_game().context.store.close()
    for file in own_home.glob("*.sqlite*"):
        file.write_bytes(b"not a database" * 100)
    player = open_game()
    open_stage(player, 1)
    assert "damaged" in player.router.notices.label.text
    make_a_move(player)
    assert len(player.screen.game.history) == 1
