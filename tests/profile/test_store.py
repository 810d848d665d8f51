import json
import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

import pytest

from game.content.campaign.tuning import Boost
from game.content.catalog.catalog import Catalog
from game.content.stage import find_stage
from game.profile import schema
from game.profile.attempts import StageResult, read_attempts
from game.profile.campaign import CampaignProfile
from game.profile.settings import Settings, load_settings
from game.profile.store import SavedGame, Store, data_folder
from game.rules.campaign import Outcome, Special
from game.rules.record import Record
from tests.support.records import restore
from tests.support.sessions import SESSIONS, open_session

VERSION_1 = Path(__file__).parents[1] / "fixtures/saves/version-1.sqlite3"
GAME = SavedGame(Record("2048", 1, {"size": 4}, 2**70, ("left", "up")), {"name": "Nối Đèn"})


def contents(folder):
    return {path.name: (path.stat().st_size, path.stat().st_mtime_ns) for path in folder.iterdir()}


def test_the_folder_is_the_platforms_unless_one_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PHO_LOGIC_HOME", "")
    assert data_folder().name == "pho-logic"
    monkeypatch.setenv("PHO_LOGIC_HOME", "~/saves")
    assert data_folder() == Path.home() / "saves"
    monkeypatch.setenv("PHO_LOGIC_HOME", str(tmp_path / "a/b"))
    with closing(Store.open()) as store:
        store.set_value("coins", 3)
    assert store.folder == tmp_path / "a/b"
    assert Store.snapshot().value("coins") == 3


def test_everything_survives_a_restart(store, open_store):
    store.set_value("best", {"4×4": [1, 2.5, None, "phở\udc80"]})
    store.save_game("2048", GAME)
    store.save_game("tray", GAME)
    store.drop_game("tray")
    store.add_entry("rounds", 2)
    store.add_entry("others", 9)
    store.add_entry("rounds", 1)
    store.close()

    store = open_store()
    assert store.value("best") == {"4×4": [1, 2.5, None, "phở\udc80"]}
    assert store.value("absent") is None
    assert store.saved_game("2048") == GAME
    assert store.saved_game("tray") is None
    assert store.entries("rounds") == [2, 1]
    assert store.take_notices() == []
    assert store.is_saving


def test_the_save_is_plain_sqlite_in_wal_mode(store, folder):
    store.set_value("coins", 3)
    store.close()
    assert set(contents(folder)) == {"save.sqlite3", "save.good.sqlite3", "save.lock"}
    with closing(sqlite3.connect(folder / "save.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchall() == [("wal",)]
        assert database.execute("SELECT name, json FROM value").fetchall() == [("coins", "3")]


def test_nothing_is_saved_until_the_outermost_transaction_ends(store, folder):
    with store.transaction():
        with store.transaction():
            store.set_value("coins", 3)
        assert store.value("coins") == 3
        assert Store.snapshot(folder).value("coins") is None
    assert Store.snapshot(folder).value("coins") == 3


def test_an_exception_undoes_its_own_transaction_only(store, folder):
    def spend_and_fail():
        with store.transaction():
            store.set_value("coins", 0)
            store.save_game("2048", GAME)
            raise KeyError

    with store.transaction():
        store.set_value("coins", 3)
        with pytest.raises(KeyError):
            spend_and_fail()
    with pytest.raises(KeyError):
        spend_and_fail()
    store.set_value("later", True)
    for view in (store, Store.snapshot(folder)):
        assert (view.value("coins"), view.saved_game("2048")) == (3, None)


def test_a_closed_store_works_on_and_saves_nothing(store, folder):
    store.close()
    store.set_value("coins", 3)
    store.close()
    assert (store.value("coins"), store.is_saving, store.take_notices()) == (3, False, [])
    assert Store.snapshot(folder).value("coins") is None


def test_a_snapshot_of_nothing_creates_nothing(folder):
    snapshot = Store.snapshot(folder)
    snapshot.set_value("coins", 3)
    snapshot.keep_good_copy()
    snapshot.close()
    assert snapshot.value("coins") == 3
    assert not folder.exists()


@pytest.mark.parametrize("running", [True, False])
def test_a_snapshot_touches_nothing(store, folder, running):
    store.set_value("coins", 3)
    if not running:
        store.close()
    before = contents(folder)
    snapshot = Store.snapshot(folder)
    assert snapshot.value("coins") == 3
    snapshot.set_value("coins", 4)
    snapshot.close()
    assert contents(folder) == before


def test_snapshots_of_a_busy_game_are_whole_and_never_go_back(store, folder):
    seen, done = [], threading.Event()

    def watch():
        while not done.is_set():
            snapshot = Store.snapshot(folder)
            seen.append((snapshot.value("moves") or 0, len(snapshot.entries("moves"))))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        moves = 0
        while watcher.is_alive() and (moves < 500 or len(seen) < 10):  # The log starts afresh many times.
            moves += 1
            with store.transaction():
                store.set_value("moves", moves)
                store.add_entry("moves", "x" * 200)
    finally:
        done.set()
        watcher.join()
    assert len(seen) >= 10
    assert all(count == logged for count, logged in seen)
    assert seen == sorted(seen)


@pytest.fixture
def old_folder(folder):
    folder.mkdir()
    shutil.copyfile(VERSION_1, folder / "save.sqlite3")
    return folder


def test_a_version_1_save_opens_whole(old_folder, open_store):
    store = open_store()
    assert store.take_notices() == []
    assert load_settings(store) == Settings(
        language="vi", music_volume=0.25, reduced_motion=True, keys={"confirm": ("raw-e", "face_a")}
    )
    assert store.value("tray.coins") == 5
    assert store.saved_game("2048") == SavedGame(GAME.record, {**GAME.about, "in_progress": True})

    profile = CampaignProfile(store, Boost(grant=2, wait_seconds=45, cap=99), now=lambda: 1010.0)
    assert profile.inventory() == {**dict.fromkeys(Special, 2), Special.FIRECRACKER: 1}
    assert profile.boost_wait() == 35
    assert profile.taught() == {"first_swap"}
    assert profile.results() == {
        "campaign/01": StageResult(Outcome.LOST, won=True, gold=True, best_moves_left=4, attempts=2)
    }
    assert [(one.stage, one.number, one.outcome, one.why_lost) for one in read_attempts(profile.store)] == [
        ("campaign/01", 1, "won", None),
        ("campaign/01", 2, "lost", "goals"),
        ("campaign/02", 1, "abandoned", None),
    ]
    session = open_session("campaign", store)
    assert (session.stage_id, session.title) == ("campaign/02", {"en": "Lotus", "vi": "Hoa Sen"})
    assert (session.game.moves_left, session.game.tally.boosters) == (19, 1)
    session.play(session.game.legal_swaps()[0])
    session.abandon()
    assert (read_attempts(profile.store)[-1].number, len(read_attempts(profile.store)[-1].progress)) == (2, 2)
    assert restore(profile.last_game().record).outcome is Outcome.LOST


def test_a_released_save_with_a_game_of_each_kind_is_migrated_once_and_whole(folder, open_store):
    folder.mkdir()
    for name in ("save.sqlite3", "save.good.sqlite3"):
        shutil.copyfile(VERSION_1.with_name("version-1-all-games.sqlite3"), folder / name)
    (folder / "stages").mkdir()
    shutil.copyfile(find_stage("1"), folder / "stages" / "mine.yaml")
    with closing(sqlite3.connect(folder / "save.sqlite3")) as database:
        games, values = (
            {n: json.loads(t) for n, t in database.execute(f"SELECT name, json FROM {table}")}
            for table in ("game", "value")
        )
    assert set(games) == set(SESSIONS)

    for _ in range(2):
        with closing(open_store()) as store:
            for name, saved in games.items():
                session = open_session(name, store)
                record = session.replay().record
                assert session.in_progress
                assert (record.seed, list(record.moves)) == (
                    saved["record"]["seed"],
                    saved["record"]["moves"],
                )
                released = {
                    key: value for key, value in saved["record"]["setup"].items() if value is not None
                }
                assert released.items() <= record.setup.items()
                assert not any(record.setup[key] for key in record.setup.keys() - released.keys())
            assert all(
                store.value(name) == value for name, value in values.items() if "campaign." not in name
            )
            results = open_session("campaign", store).profile.results()
            assert {stage: result.won for stage, result in results.items()} == {
                "campaign/01": True,
                "own/mine": True,
            }
            assert all(map(Catalog(folder / "stages").find, results))
            assert store.take_notices() == []
    for name, version in (("save.sqlite3", schema.VERSION), ("save.version-1.sqlite3", 1)):
        with closing(sqlite3.connect(folder / name)) as database:
            assert database.execute("PRAGMA user_version").fetchone() == (version,)


def test_a_released_save_with_a_garbled_result_gives_way_to_its_good_copy(old_folder, open_store):
    shutil.copyfile(VERSION_1, old_folder / "save.good.sqlite3")
    (old_folder / "save.sqlite3").write_bytes(
        VERSION_1.read_bytes().replace(b'"latest":"lost"', b'"latest":"lnst"')
    )
    store = open_store()
    assert [notice.kind for notice in store.take_notices()] == ["restored"]
    assert store.value("campaign.results")["campaign/01"]["latest"] == "lost"


def test_a_move_writes_as_little_in_a_long_game_as_in_a_short_one(store, folder):
    written = []
    for length in (10, 20_000):
        for moves in (length, length + 1):
            store.keep_good_copy()  # The log then starts afresh.
            before = (folder / "save.sqlite3-wal").read_bytes()
            store.save_game("2048", SavedGame(replace(GAME.record, moves=("left",) * moves), {}))
        after = (folder / "save.sqlite3-wal").read_bytes()
        written.append(sum(old != new for old, new in zip_longest(before, after)))
        assert len(Store.snapshot(folder).saved_game("2048").record.moves) == length + 1
    assert max(written) < 3 * 4096
