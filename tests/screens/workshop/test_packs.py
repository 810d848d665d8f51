import shutil

from game.content.catalog.share_code import encode
from game.content.stage import find_stage, load_stage
from game.rules.grid import Cell
from game.session.launch import Launch
from tests.support.campaign_moves import make_a_move
from tests.support.wins import winning_seed


def press(player, *targets):
    for target in targets:
        player.click(target)
        player.settle()


def test_a_pack_is_made_from_nothing_and_exported(open_game):
    player = open_game()
    player.show("menu")
    press(player, "packs", "new", "name")
    player.chord("a")
    player.type("Chợ Đêm")
    press(player, "new_stage", Cell(0, 0), "to_pack", "play", "export")
    assert "unsaved changes" in player.router.notices.label.text
    press(player, "edit", "save", "to_pack", "add_chapter", "place", "add_stage", "source")
    press(player, player.top.cards[0], "export")
    pack = player.screen.document.pack
    assert ([stage.chapter for stage in pack.stages], pack.chapters[1].place) == ([0, 1], "old_quarter")
    assert [path.name for path in (player.context.store.folder / "exports").iterdir()] == ["cho-dem.zip"]


def test_a_code_fills_a_packs_blank_stage_but_replaces_no_other(open_game, clipboard):
    player = open_game()
    player.show("packs")
    press(player, "new", "new_stage")
    for number in "78":
        clipboard.append(encode(load_stage(find_stage(number)), ""))
        press(player, "paste", "save")
    press(player, "to_pack")
    assert [load_stage(stage.path) for stage in player.screen.document.pack.stages] == [
        load_stage(find_stage("7"))
    ]


def test_a_new_pack_stays_only_if_something_was_done_to_it(open_game):
    player = open_game()
    player.show("packs")
    press(player, "new", "home")
    assert player.screen.packs == []
    press(player, "new", "name")
    player.type("!")
    press(player, "home")
    assert [pack.name["en"] for pack in player.screen.packs] == ["My Pack!"]


def test_a_plain_zip_gets_a_map_with_next_and_keeps_its_progress(open_game, own_home, tmp_path):
    for name in ("1", "2"):
        shutil.copy(find_stage("1"), tmp_path / f"{name}.yaml")
    (own_home / "stages").mkdir()
    path = shutil.make_archive(str(own_home / "stages" / "{Kites} %s"), "zip", tmp_path)
    (own_home / "stages" / "bad.zip").write_text("no")
    player = open_game()
    player.show("packs")
    assert {"{Kites} %s", "Won: 0 of 2"} < set(player.texts())
    assert any(text.startswith("bad.zip: this is not a zip") for text in player.texts())
    press(player, player.screen.rows[0].play)
    assert [lantern.entry.number for lantern in player.screen.lanterns] == [1, 2]
    player.show("campaign", launch=Launch(stage=player.screen.lanterns[0].entry.path, seed=winning_seed(1)))
    while player.top is player.screen:
        make_a_move(player)
        player.settle(step=0.25)
    press(player, "next")
    assert player.screen.label("number").text == "Stage 2"
    player.screen.leave()
    player.settle()
    press(player, "home")
    assert "Won: 1 of 2" in player.texts()

    aside = shutil.move(path, tmp_path)
    assert player.show("packs").rows == []
    shutil.move(aside, path)
    player.app.set_focus(False)
    player.app.set_focus(True)
    assert "Won: 1 of 2" in player.texts()


def test_a_pasted_code_is_kept_once_and_played(open_game, own_home, clipboard):
    clipboard.append(encode(stage := load_stage(find_stage("7")), ""))
    player = open_game()
    for _ in range(2):
        player.show("packs")
        press(player, "paste")
        assert player.screen.game.setup == stage.setup
    assert [load_stage(path) for path in (own_home / "stages").iterdir()] == [stage]
