"""What the stalls share: books of levels, files from anywhere, records and medals."""

import shutil
import zipfile
from dataclasses import replace

import pytest

from game.content.checking import check_file
from game.content.common.medals import Medal
from game.content.faults import ContentError
from game.content.paths import STAGES
from game.content.reader.document import Document
from game.errors import UserError
from game.profile.market import market_stars
from game.profile.stalls import Best, StallProfile
from game.rules.scoops import ScoopsGame, Serve, Wait
from game.rules.twenty48 import Direction, Request
from tests.support.scoops_rounds import setup
from tests.support.sessions import open_session, session_on

LEVEL = "version: 1\nname: {name}\nsize: 2\ngoal: 16\nstarting_tiles: 0\nboard: [[{tile}, {tile}], [0, 0]]\n"


def write(path, name="Mine", tile=2):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(LEVEL.format(name=name, tile=tile), encoding="utf-8")
    return path


def test_a_book_is_in_the_order_of_its_files_and_read_only_when_asked_for(store, stall_levels, monkeypatch):
    for number in range(1, 101):
        write(stall_levels / "2048" / "Book" / f"{number}.yaml")
    (stall_levels / "2048" / "Book" / "10.yaml").write_text("size: [")
    read, validate = [], Document.validate
    monkeypatch.setattr(Document, "validate", lambda *given: read.append(given[0].file) or validate(*given))
    levels = open_session("2048", store, level="book/9").levels
    assert [file for file in read if "Book" in file] == [str(stall_levels / "2048" / "Book" / "9.yaml")]
    assert levels.books()["book"] == [f"book/{number}" for number in range(1, 101)]
    assert [levels.after(name) for name in ("book/9", "book/100", "4x4")] == ["book/11", None, None]
    assert "10.yaml" in str(levels.faults["book/10"])


def test_the_players_own_levels_are_found_at_any_depth_and_in_zips(store):
    own = store.folder / "stages"
    for place in ("2048/4x4", "2048/deep/b", "Tết/more/2048/c", "Tết/d", "2048/link/e", ".hidden/2048/f"):
        write(own / f"{place}.yaml")
    with zipfile.ZipFile(own / "gift.zip", "w") as archive:
        archive.writestr("2048/g.yaml", LEVEL.format(name="Zipped", tile=2))
    levels = open_session("2048", store).levels
    assert {name for name in levels if "/" in name} == {
        "own/2048/4x4",
        "own/2048/deep/b",
        "own/tet/more/2048/c",
        "own/gift/2048/g",
    }
    assert levels.name_in("own/gift/2048/g", "en") == "Zipped"
    assert [levels.require(text) for text in ("4x4", "2048/4x4", "G")] == [
        "4x4",
        "own/2048/4x4",
        "own/gift/2048/g",
    ]


def test_an_edit_to_the_players_own_level_shows_in_the_next_game(store):
    for tile in (2, 4):
        write(store.folder / "stages" / "2048" / "a.yaml", tile=tile)
        assert open_session("2048", store, level="a", fresh=True).game.largest == tile


def test_a_short_name_that_two_levels_share_is_refused_with_both(store):
    for pack in ("one", "two"):
        write(store.folder / "stages" / pack / "2048" / "a.yaml")
    with pytest.raises(UserError, match=r"several levels 'a'.*own/one/2048/a or own/two/2048/a"):
        open_session("2048", store, level="a")


def test_check_takes_a_file_in_a_stalls_folder_for_its_level(tmp_path):
    path = tmp_path / "stages" / "pack" / "2048" / "more" / "a.yaml"
    write(path).write_text("version: 1\nname: Mine\n")
    with pytest.raises(ContentError, match="size"):
        check_file(path)


def test_a_file_from_anywhere_shares_nothing_with_a_shipped_level_of_its_name(store, tmp_path):
    session = open_session("2048", store, level=str(write(tmp_path / "4x4.yaml", tile=4)))
    session.play(Direction.LEFT)
    assert (session.bests(), session.medal) == ([8], Medal.SILVER)
    assert (session.profile.bests("4x4"), market_stars(store)) == ([], 0)
    assert open_session("2048", store, level="4x4").postponed

    resumed = open_session("2048", store)
    resumed.abandon()
    assert open_session("2048", store, **vars(resumed.restart_launch())).game.rows == ((4, 4), (0, 0))


def test_the_file_of_a_shipped_level_is_that_level(store):
    assert open_session("2048", store, level=str(STAGES / "2048" / "3x3.yaml")).level == "3x3"


@pytest.mark.parametrize("name", ["missing.yaml", "x" * 5000 + ".yaml"], ids=["missing", "too long"])
def test_a_file_that_cannot_be_read_is_named(store, tmp_path, name):
    with pytest.raises(ContentError, match=name[:3]):
        open_session("2048", store, level=f"{tmp_path}/{name}")


def test_a_remembered_level_that_has_gone_gives_way_to_the_first(store):
    path = write(store.folder / "stages" / "2048" / "a.yaml")
    open_session("2048", store, choices={"level": "own/2048/a"}, remembers=True)
    assert open_session("2048", store, fresh=True).level == "own/2048/a"
    shutil.rmtree(path.parent)
    assert open_session("2048", store, fresh=True).level == "4x4"


def test_released_records_open_and_rank_after_equal_ones_with_tiebreaks(store):
    store.set_value("tray.bests.small/off", [[0, "old"], [4, "worse"]])
    profile = StallProfile(store, "tray")
    for name, tiebreaks in (("hinted", (1, 5)), ("long", (0, 9)), ("short", (0, 7)), ("short", (2, 6))):
        profile.submit(
            "small/off", 0, game_id=name, lowest_wins=True, tiebreaks=tiebreaks, helped=tiebreaks[0] > 0
        )
    assert profile.records("small/off") == [
        Best(0, "short", (0, 7)),
        Best(0, "long", (0, 9)),
        Best(0, "hinted", (1, 5), helped=True),
        Best(0, "old"),
        Best(4, "worse"),
    ]


@pytest.mark.parametrize(("moves", "medal"), [((), Medal.GOLD), ((Request.HINT,), Medal.SILVER)])
def test_in_2048_help_puts_gold_out_of_reach(store, tmp_path, moves, medal):
    session = open_session("2048", store, level=str(write(tmp_path / "a.yaml", tile=8)))
    for move in (*moves, Direction.LEFT):
        session.play(move)
    assert (session.medal, session.medal_is_new, session.records()[0].helped) == (medal, True, bool(moves))
    session.play(Request.UNDO)
    assert list(session.profile.medals().values()) == [medal]


def test_a_medal_is_saved_with_its_result_or_not_at_all(store, monkeypatch):
    game = ScoopsGame(replace(setup(), scoop_points=200), 1)
    game.play(Serve(0, game.first_playable()))
    session = session_on(game, store, choices={"level": "classic"})
    monkeypatch.setattr(session, "save", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        session.play(Wait(game.deadline))
    assert (session.medal, session.profile.medals(), session.bests()) == (Medal.SILVER, {}, [])


def test_a_released_record_of_scoop_rush_earns_its_medal(store):
    store.set_value("scoops.bests.classic", [[1800, "old"]])
    assert open_session("scoops", store).profile.medals() == {"classic": Medal.SILVER}


@pytest.mark.parametrize(
    ("medals", "cause"),
    [
        ("{bronze: 8, silver: 4, gold: 16}", "a better medal asks for less"),
        ("{bronze: 5, silver: 8, gold: 16}", "5 is no tile"),
        ("{bronze: 2, silver: 8, gold: 16}", "without any merge"),
        ("{bronze: 8, silver: 16, gold: 64}", "no tile can pass 32"),
        ("{bronze: 8, gold: 16}", "silver"),
    ],
)
def test_medals_that_make_no_sense_are_refused_at_their_line(tmp_path, medals, cause):
    path = write(tmp_path / "a.yaml")
    path.write_text(f"{path.read_text()}medals: {medals}\n")
    with pytest.raises(ContentError, match=f"a.yaml:7: .*{cause}"):
        check_file(path)
