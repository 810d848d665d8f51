import pytest

from game.content.campaign.draft import Draft
from game.content.catalog.share_code import decode, encode
from game.content.stage import find_stage, load_stage
from game.playtest.estimate import estimate_win_rate
from game.rules.campaign import Food
from game.rules.grid import VOID, Cell
from game.session.campaign import best_move
from tests.support.campaign_moves import EVERY_OBSTACLE, click_move, make_a_move, open_stage


@pytest.fixture
def player(open_game):
    player = open_game()
    player.show("menu")
    player.click("workshop")
    player.settle()
    player.look()
    return player


def games_played(editor):
    return editor.state.estimate.totals.games


def test_a_drag_paints_and_is_undone_as_one(player):
    editor = player.screen
    blank, before = editor.draft, player.pixels_in(player.picture(), Cell(0, 1), 40)
    player.click(editor.switches["mirrors_across"])
    player.drag(Cell(0, 0), Cell(0, 1), Cell(0, 2))
    assert editor.draft.setup.board[0] == (VOID, VOID, VOID, 0, 0, VOID, VOID, VOID)
    assert abs(player.pixels_in(player.picture(), Cell(0, 1), 40) - before).mean() > 10
    player.click("undo")
    assert editor.draft == blank


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_current_is_drawn_with_confirm_held(player, device):
    editor, confirm = player.screen, {"keyboard": "enter", "gamepad": "face_a"}[device]
    start = editor.board.cursor
    player.act("previous", "previous", device=device)
    player.app.translator.button(device, confirm, down=True)
    player.act("right", "down", device=device)
    player.app.translator.button(device, confirm, down=False)
    player.act("down", device=device)
    assert editor.draft.setup.currents == ((start, start.step(0, 1), start.step(1, 1)),)


def test_the_advice_follows_the_brush_and_a_notice_is_not_repeated(player):
    player.click(player.screen.palette.swatches["current"])
    assert "water" in player.screen.label("fault").text
    player.click("paste", "paste", "save")
    notices = player.router.notices
    player.wait_until(lambda: "Saved as" in notices.label.text, limit=10, step=0.5)


def test_a_fault_marks_its_cells_and_stops_play(player):
    editor = player.screen
    player.click(editor.palette.swatches["pho"])
    player.drag(Cell(2, 1), Cell(2, 3))
    player.wait(0.2)
    assert editor.board.marks["fault"] == (Cell(2, 1), Cell(2, 2), Cell(2, 3))
    assert "already match" in editor.label("fault").text
    player.click("play")
    player.settle()
    assert player.screen is editor


def test_typing_takes_letters_that_are_actions_and_marks_and_paste(player, clipboard):
    editor = player.screen
    player.click("details")
    player.type("Phoo\b\bơ\u0309 wasd zpe ")
    clipboard.append("Hà\tNo\u0323\u0302i\r\n")
    player.chord("v")
    assert player.top.LAYOUT == "editor_details"
    assert editor.draft.stage.name == dict.fromkeys(("en", "vi"), "Phở wasd zpe Hà Nội")
    player.tap("tab")
    player.type("Khác")
    player.act("back", "undo")
    assert editor.draft.stage.name["vi"] == "My Stage"


def test_a_mouse_alone_types_a_name(player):
    player.click("details")
    field = player.top.focus.current.bounds
    player.click((field.x + field.width / 2 - 40, field.y))
    player.click("shift")
    player.click(*(player.top.keys[letter] for letter in "phơả"), "done")
    assert player.screen.draft.stage.name["en"] == "Phở"


def test_numbers_are_typed_and_typing_a_size_cuts_nothing_on_the_way(player):
    editor = player.screen
    player.click(Cell(7, 7))
    editor.focus.give_to(editor.nodes["rows"])
    player.type("10")
    assert (len(editor.draft.setup.board), editor.draft.setup.board[7][7]) == (10, VOID)
    player.click("goals")
    player.top.focus.give_to(player.top.goals[Food.BANH_MI])
    player.type("25")
    assert editor.draft.setup.goals[Food.BANH_MI] == 25


def test_a_lesson_offers_the_moves_that_every_deal_allows(player):
    editor = player.screen
    player.click(editor.palette.swatches["firecracker"], Cell(0, 0), "lesson")
    player.type("Boom")
    player.choose("move", "keyboard")
    player.click("next")
    player.type("Well done")
    player.act("back")
    first, second = editor.draft.stage.lesson
    assert (Cell(0, 0) in first.move, second.text["en"], editor.draft.problems()) == (True, "Well done", [])


def test_the_win_rate_is_that_of_playtest_and_shows_what_an_edit_did(player):
    editor = player.screen
    player.await_jobs(lambda: games_played(editor) >= 30)
    before = estimate_win_rate(editor.draft.setup, games_played(editor))
    assert editor.label("rate").text == f"{100 * before.rate:.0f}%"
    editor.state.estimate.stop()
    editor.change(editor.draft.with_setup(moves=2))
    player.await_jobs(lambda: editor.label("change").text)
    assert editor.label("change").text.startswith(f"{-round(100 * before.rate)} ")
    assert editor.label("causes").text == "Short of Phở: 100%"
    plain = player.picture()
    player.act("hint")
    assert (
        abs(
            player.pixels_in(player.picture(), Cell(4, 4), 40) - player.pixels_in(plain, Cell(4, 4), 40)
        ).mean()
        > 20
    )
    player.click("watch_loss")
    player.wait_until(lambda: player.top.LAYOUT == "lose", step=0.1)
    player.act("back")
    player.settle()
    assert (player.screen.draft.setup.moves, player.screen.document.can_undo) == (2, True)


def test_play_returns_and_leaves_the_waiting_game_alone(open_game):
    player = open_game()
    open_stage(player, 3)
    make_a_move(player)
    waiting = player.context.store.saved_game("campaign")
    editor = player.show("editor")
    editor.change(editor.draft.with_setup(goals={Food.PHO: 1}))
    player.click("play")
    player.settle()
    player.act("pause")
    assert not player.top.nodes["boost"].shown
    player.click("resume")
    while player.top is player.screen:
        click_move(player, best_move(player.screen.game))
        player.settle()
    player.click("next")
    player.settle()
    assert player.screen.document is editor.document
    assert player.context.store.saved_game("campaign") == waiting


def test_tune_proposes_a_change_that_can_be_applied(open_game):
    player = open_game()
    editor = player.show(
        "editor", copy=Draft.of(load_stage(find_stage("1"))).with_setup(moves=4, goals={Food.PHO: 6})
    )
    player.click("tune")
    player.await_jobs(lambda: player.top.nodes["apply"].enabled)
    assert "Moves: from 4 to " in player.top.label("proposal").text
    player.click("apply")
    assert 0.8 <= estimate_win_rate(editor.draft.setup, 200).rate < 0.98


def test_saving_over_another_programs_change_asks_first(player):
    editor = player.screen
    player.chord("s")
    path = editor.document.key
    player.click(Cell(0, 0))
    path.write_text(theirs := path.read_text(encoding="utf-8") + "# Theirs\n", encoding="utf-8")
    player.click("save", "keep_both")
    assert path.read_text(encoding="utf-8") == theirs
    assert load_stage(editor.document.key).setup.board[0][0] == VOID


def test_a_code_is_pasted_and_shared_and_its_draft_outlasts_the_window(player, open_game, clipboard):
    player.click("paste")
    assert "not a share code" in player.router.notices.label.text
    clipboard.append(encode(stage := load_stage(EVERY_OBSTACLE), ""))
    player.chord("v")
    player = open_game()
    player.show("editor")
    player.click("share")
    assert (len(clipboard), decode(clipboard[-1])) == (3, stage)


def test_surprise_me_opens_a_generated_stage_of_the_label(player):
    editor = player.screen
    player.choose("difficulty", "keyboard")
    player.act("left", "left")
    player.click("surprise")
    player.await_jobs(lambda: player.top is editor)
    assert (editor.draft.stage.difficulty, editor.draft.problems()) == ("easy", [])
    assert editor.draft.stage.stars


def test_a_draft_with_no_cells_opens_again(open_game):
    player = open_game((320, 180))
    editor = player.show("editor")
    editor.change(editor.draft.with_setup(board=((-1,) * 4,) * 4))
    player.show("menu")
    editor = player.show("editor")
    player.act("down", "right")
    assert editor.draft.setup.board == ((-1,) * 4,) * 4
    assert player.picture().any()
