"""Playing by ear: what is said, with a transcript in place of a voice."""

import re

import pytest

from game.content.games import GAMES
from game.content.stage import find_stage
from game.content.ui.strings import LANGUAGES
from game.profile.settings import load_settings
from game.rules.grid import Cell
from game.screens.campaign.screenshot_states import play_out
from game.session.launch import Launch
from tests.support.campaign_moves import EVERY_OBSTACLE, open_stage
from tests.support.listener import Listener
from tests.support.screens import SCREENS, moves_of, replay_of, start

SMALL = (320, 180)


@pytest.fixture
def listener(open_game):
    player = open_game(SMALL)
    player.show("menu")
    return Listener(player)


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_is_announced_and_every_control_has_a_name(listener, name):
    player = listener.player
    listener.heard()
    SCREENS[name](player)
    assert listener.heard()
    for control in player.top.focus.controls:
        description = control.describe()
        assert description.name or description.role == "board", control


def test_a_control_says_its_name_role_and_value_and_then_only_what_changes(listener):
    player = listener.player
    player.router.open("settings")
    assert listener.heard().endswith("Settings. Language, choice, English.")
    assert listener.press("arrow_down") == "Music, switch, On."
    assert listener.press("enter") == "Off."
    assert listener.press("arrow_down") == "Music volume, slider, 80%."
    assert listener.press("arrow_left") == "70%."
    assert listener.press("f") == "70%."


def test_a_locked_stage_says_so_and_a_countdown_is_not_read_each_second(listener):
    player = listener.player
    player.click("boost")
    assert "unavailable" in listener.heard()
    player.wait(3, step=0.25)
    assert listener.heard() == ""
    player.show("journey_map")
    assert listener.press("enter").endswith("1, Kilometre Zero, button, Easy, up next.")
    assert listener.press("tab").endswith("locked.")


def test_the_help_is_read_an_entry_at_a_time(listener):
    listener.press("f1")
    entries = [listener.press("arrow_down") for _ in range(3)]
    assert len(set(entries)) == 3
    assert listener.press("arrow_up") == entries[1]
    assert listener.press("home") == "How to play."
    listener.press("end")
    assert "F2 turns speech on and off" in listener.press(*["arrow_up"] * 30)


def test_a_key_interrupts_and_a_later_announcement_waits_its_turn(listener):
    player, lines = listener.player, listener.transcript
    listener.heard()
    player.router.notices.post("Later")
    player.wait()
    assert lines.lines == ["Later."]
    player.router.notices.post("Overtaken")
    player.tap("g")
    player.wait()
    assert (lines.lines[1], list(filter(None, lines.lines))) == (None, ["Later.", "Pho Logic, menu."])


def test_the_keys_read_the_goals_a_row_a_column_and_a_cell(listener):
    screen = open_stage(listener.player, EVERY_OBSTACLE, 1)
    screen.board.put_cursor(Cell(3, 3))
    assert listener.press("arrow_left") == "Banh mi, on a current going right, row 4, column 3."
    assert listener.press("v").endswith("Pho on a current going down, Rau muong, 2 Banh xeo, Goi cuon.")
    assert listener.press("c").startswith("Column 3: Pho wrapped, Banh mi, Three steamers, ")
    assert listener.press("g").startswith("Moves left: 30. To go: 9 Lamps, 3 Steamer, 1 Tiffin")
    assert ", picked, row 4" in listener.press("enter")
    assert "picked" not in listener.press("escape")


def test_a_cascade_is_one_summary_which_is_the_caption_too(open_game):
    player = open_game(SMALL, captions=True, hints=False)
    screen = open_stage(player, EVERY_OBSTACLE, 1)
    listener = Listener(player)
    listener.press("b")
    player.tap("m")
    caption = screen.label("caption").text
    assert caption.startswith("12 cleared in 3 waves. Steamers off: 3.")
    heard = listener.heard()
    assert (heard.startswith(f"{caption} Moves left: 29."), heard.count("cleared")) == (True, 1)


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]], ids=["wide", "tall"])
@pytest.mark.parametrize("game", GAMES)
def test_every_move_that_is_read_is_legal_and_can_be_made(open_game, game, size):
    player = open_game(size, language=LANGUAGES[size != SMALL])
    choices = {"level": "expert"} if game == "link" else {}
    screen = player.show(game, launch=Launch(seed=3, choices=choices))
    listener = Listener(player)
    for turn in range(3):
        moves = screen.reader.moves()
        assert all(screen.game.is_legal(spoken.move) for spoken in moves)
        said = listener.press("n", "b")
        assert re.search(rf"\b{len(moves)} \w+ {len(moves)}\.$", said)
        assert "{" not in said + listener.press("g", "v", "c")
        assert listener.press("m")
        player.wait(1, step=0.25)
        assert sum("wait" not in move for move in screen.session.replay().record.moves) == turn + 1
    moves_of(game).assert_scene_is_the_rules(screen)


def test_a_move_is_not_made_twice_or_unheard(listener):
    screen = start(listener.player, "campaign")
    assert listener.press("m") == "N reads the next move, and M makes it."
    listener.press("n", "m", "m")
    assert len(screen.game.history) == 1


def test_a_listener_need_not_wait_for_an_animation(listener):
    screen = start(listener.player, "campaign")
    listener.press("n", "m", "n", "m", "n", "m")
    assert len(screen.game.history) == 3


@pytest.mark.parametrize("game", ["scoops", "link"])
def test_a_listener_is_dealt_a_game_with_no_clock(open_game, game):
    player = open_game(SMALL)
    assert start(player, game).game.deadline is not None
    Listener(player)
    assert player.show(game, launch=Launch(fresh=True)).game.deadline is None


def test_the_reading_keys_do_nothing_while_speech_is_off(open_game):
    player = open_game(SMALL)
    screen = start(player, "campaign")
    cursor = screen.board.cursor
    player.tap("n", "m")
    assert (screen.game.history, screen.board.cursor) == ([], cursor)


def test_with_no_service_the_game_says_why_and_goes_on(open_game):
    player = open_game(SMALL)
    player.show("menu")
    player.tap("f2")
    assert any("no screen reader or system voice answers" in text for text in player.texts())
    assert not load_settings(player.context.store).speech
    player.click("settings")
    assert player.top.LAYOUT == "settings"


def test_a_swap_is_heard_from_its_column(open_game):
    player = open_game(SMALL)
    screen, pans = start(player, "campaign"), {}
    player.kit.audio.play = lambda effect, step=0, pan=0: pans.setdefault(effect, pan)
    move = max(screen.game.legal_swaps(), key=lambda swap: swap.first.column)
    player.click(*move)
    player.settle()
    assert pans["select"] == pytest.approx(move.first.column / 3 - 1)
    assert (pans["match"] > 0, pans["land"]) == (True, 0)


def test_a_move_counts_its_dishes_and_not_the_obstacles_beside_them(listener):
    screen = open_stage(listener.player, EVERY_OBSTACLE, 1)
    listener.press("n", "m")
    assert re.match(r"[23] Pho, 3 for the goals\. Row 2, column 4", listener.press("n"))
    assert len(screen.game.cells_cleared_by(screen.reader.chosen.move)) == 5


def test_an_undo_does_not_bring_back_the_move_that_was_read(listener):
    start(listener.player, "2048")
    listener.press("n", "m", "z")
    assert listener.press("m") == "N reads the next move, and M makes it."


def test_a_lesson_takes_the_cursor_to_its_move(listener):
    screen = listener.player.show("journey", launch=Launch(seed=1, fresh=True))
    assert listener.heard().endswith("Try row 3, column 4, then down.")
    listener.press("enter", "arrow_down", "enter")
    assert [set(move) for move in screen.game.history] == [{Cell(2, 3), Cell(3, 3)}]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_an_envelope_says_what_it_holds_once(open_game, reduced_motion):
    player = open_game(SMALL, reduced_motion=reduced_motion)
    player.show("journey_map")
    listener = Listener(player)
    listener.heard()
    holds = "It holds Row Popper, 5 more moves."
    assert f"Page 1 of 10. Stars to the next red envelope: 6. {holds}" in listener.press("enter")
    for stage in "123456":
        play_out(player.router, Launch(stage=find_stage(stage, "journey"), seed=1), win=True, route="journey")
        if player.screen.session.gifts:
            break
        listener.heard()
    player.wait(3, step=0.25)
    assert listener.heard().count(f"A red envelope! {holds}") == 1


def test_progress_says_what_its_numbers_count(listener):
    SCREENS["progress"](listener.player)
    assert "Won: 0 of 25, Gold lanterns: 0." in listener.heard()
    cards = {
        card.name: card.value for card in (each.describe() for each in listener.player.top.focus.controls)
    }
    assert cards["The Journey"] == "0 of 300 stars, 0 of 100 stages won"
    assert cards["2048"] == "0 of 12 stars, Gold medal: 0, Silver medal: 0, Bronze medal: 0"


def test_the_calendar_says_whole_dates(listener):
    SCREENS["daily"](listener.player)
    assert "Mon." not in listener.heard()
    assert re.match(r"\d+ March 2026, button, 0 of 5 done", listener.press("arrow_left"))


def test_the_editor_reads_a_cell_and_what_is_painted_on_it(listener):
    SCREENS["editor"](listener.player)
    assert "9 Lamps" in listener.heard()
    listener.player.top.board.put_cursor(Cell(3, 3))
    cell = listener.press("arrow_left")
    assert cell.endswith(", on a current going right, row 4, column 3.")
    assert "No cell, row 4, column 3." in listener.press("enter")
    assert cell in listener.press("z")


def test_a_new_key_names_the_action_that_lost_it(listener):
    listener.player.router.open("keys")
    listener.press("enter")
    assert listener.press("n") == "Up: N. Next move: Up arrow / W / K."
    assert listener.press("enter").startswith("Up: press a key")


def test_a_stall_under_its_options_reads_no_cell(listener):
    listener.heard()
    listener.player.show("scoops", launch=Launch(from_menu=True))
    heard = listener.heard()
    assert ("Your best. None yet. Start, button." in heard, "column" in heard) == (True, False)


def test_scoop_rush_says_when_time_runs_low(open_game):
    player = open_game(SMALL)
    screen = start(player, "scoops")
    listener = Listener(player)
    listener.press("n", "m")
    player.wait_until(lambda: screen.game.setup.round_ms - screen.session.now < 5000, limit=200, step=0.5)
    assert re.findall(r"Seconds left: \d+", listener.heard()) == ["Seconds left: 10"]


def test_a_replay_says_so_and_takes_no_move(listener):
    player = listener.player
    replay = replay_of(player, "2048")
    listener.heard()
    player.router.show("2048", launch=Launch(replay=replay))
    assert "This is a replay." in listener.heard()
    assert listener.press("n", "m").count("This is a replay.") == 1
