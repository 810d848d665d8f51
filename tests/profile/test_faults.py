"""Real faults of real files. In each, play goes on and the player is told once."""

import os
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from game.profile import schema
from game.profile.attempts import read_attempts
from game.profile.campaign import CampaignProfile
from game.profile.notices import Notice, NoticeKind
from game.profile.store import Store
from game.rules.campaign import CampaignGame
from tests.support.bit_flips import BitFlips
from tests.support.boards import random_move
from tests.support.disks import posix_only, room_for
from tests.support.saves import ECONOMY, SETUP
from tests.support.sessions import session_on

SAVE, GOOD_COPY = "save.sqlite3", "save.good.sqlite3"
NOBODY = 65534


def save_coins(folder, coins):
    with closing(Store.open(folder)) as store:
        store.set_value("coins", coins)


def saved_coins(folder):
    return Store.snapshot(folder).value("coins")


def told(store):
    return [notice.kind for notice in store.take_notices()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def edit(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def assert_play_goes_on(store):
    profile = CampaignProfile(store, ECONOMY)
    profile.claim_boost()
    before = len(read_attempts(profile.store))
    game, rng = CampaignGame(SETUP, 1), Random(1)
    session = session_on(game, store, stage="1")
    while game.legal_swaps():
        session.play(random_move(game, rng, boosters=0))
    assert len(read_attempts(profile.store)) == before + 1
    assert profile.results()["1"].latest == game.outcome


def rewritten(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


DAMAGE = {
    "emptied": rewritten(lambda data: b""),
    "one byte": rewritten(lambda data: b"S"),
    "cut short": rewritten(lambda data: data[: len(data) // 2]),
    "zeroed": rewritten(lambda data: bytes(len(data))),
    "noise": rewritten(lambda data: Random(1).randbytes(len(data))),
    "one bad page": rewritten(lambda data: data[:4096] + b"\xff" * 4096 + data[8192:]),
    "a table gone": lambda path: edit(path, "DROP TABLE log"),
    "not JSON": lambda path: edit(path, "UPDATE value SET json = '{'"),
    "no version": lambda path: edit(path, "PRAGMA user_version = 0"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_good_copy_restored(folder, open_store, damage):
    save_coins(folder, 3)
    DAMAGE[damage](folder / SAVE)
    before = contents(folder)
    assert saved_coins(folder) == 3
    assert contents(folder) == before

    store = open_store()
    [notice] = store.take_notices()
    assert (notice.kind, notice.path.read_bytes()) == (NoticeKind.RESTORED, before[SAVE])
    assert store.value("coins") == 3
    store.set_value("coins", 4)
    store.close()
    store = open_store()
    assert (store.value("coins"), told(store)) == (4, [])


def test_with_no_good_copy_it_starts_afresh_and_deletes_nothing(folder, open_store):
    folder.mkdir()
    for round_ in range(2):
        (folder / SAVE).write_text(f"save {round_}")
        (folder / GOOD_COPY).write_text(f"copy {round_}")
        with closing(open_store()) as store:
            [notice] = store.take_notices()
            assert (notice.kind, notice.path.read_text()) == (NoticeKind.RESET, f"save {round_}")
            assert store.value("coins") is None
            store.set_value("coins", 1)
        assert saved_coins(folder) == 1
    assert {path.read_text() for path in folder.glob("damaged-*")} == {"save 0", "copy 0", "save 1", "copy 1"}


def test_a_save_that_has_vanished_is_restored(folder, open_store):
    save_coins(folder, 3)
    (folder / SAVE).unlink()
    store = open_store()
    assert (store.value("coins"), told(store)) == (3, ["restored"])


def test_the_good_copy_has_every_finished_game(store, folder, tmp_path):
    assert_play_goes_on(store)
    shutil.copy(folder / GOOD_COPY, tmp_path)
    assert len(read_attempts(Store.snapshot(tmp_path))) == 1


def test_a_flipped_bit_changes_nothing_or_restores_the_good_copy(tmp_path):
    """`python -m tests.benchmarks.bit_flips` tries far more of them."""
    sweep = BitFlips(tmp_path)
    # The header and the tables' definitions, which no row's checksum covers, and then the rows.
    bits = [*range(16 * 8, 20 * 8), *range(60 * 8, 64 * 8), *Random(3).sample(sweep.bits_in_use, 150)]
    outcomes = Counter(map(sweep.outcome, bits))
    assert set(outcomes) == {"unchanged", "restored"}


@pytest.mark.parametrize(
    ("old", "new"), [(b'"latest":"won"', b'"latest":"wnn"'), (b'"board":[[-1,', b'"board":[[71,')]
)
def test_a_changed_value_that_is_still_json_never_spoils_the_good_copy(tmp_path, old, new):
    sweep = BitFlips(tmp_path)
    assert old in sweep.sound
    assert sweep.outcome_of(sweep.sound.replace(old, new)) == "restored"


@pytest.mark.parametrize("cut", [0, 1, 4096, 4120, 5000])
def test_a_torn_log_loses_only_its_last_transaction(store, folder, tmp_path, open_store, cut):
    for coins in (1, 2):
        with store.transaction():
            store.set_value("coins", coins)
            store.add_entry("coins", coins)
    shutil.copy(folder / SAVE, tmp_path)
    log = (folder / f"{SAVE}-wal").read_bytes()
    (tmp_path / f"{SAVE}-wal").write_bytes(log[: len(log) - cut] + bytes(cut // 2) + b"\1" * (cut % 2))
    survivor = open_store(tmp_path)
    expected = (1, [1], []) if cut else (2, [1, 2], [])
    assert (survivor.value("coins"), survivor.entries("coins"), told(survivor)) == expected


@posix_only
def test_damage_that_a_write_runs_into_loses_nothing(folder, open_store):
    save_coins(folder, 3)
    store = open_store()
    DAMAGE["noise"](folder / SAVE)
    store.set_value("best", 9)
    [notice] = store.take_notices()
    assert (notice.kind, notice.path.name, notice.path.exists()) == ("restored", "damaged-1.sqlite3", True)
    assert (saved_coins(folder), Store.snapshot(folder).value("best"), store.is_saving) == (3, 9, True)


@posix_only
def test_damage_that_sqlites_cache_hides_loses_nothing(store, folder, open_store):
    store.set_value("coins", 3)
    store.keep_good_copy()
    DAMAGE["noise"](folder / SAVE)
    store.set_value("coins", 4)
    store.close()
    notices = told(store)
    store = open_store()
    assert (store.value("coins"), notices + told(store)) == (4, ["restored"])


@posix_only
@pytest.mark.parametrize("remove", [shutil.rmtree, lambda folder: (folder / SAVE).unlink()])
def test_a_save_deleted_in_mid_game_is_written_again(store, folder, remove):
    store.set_value("coins", 3)
    remove(folder)
    store.set_value("best", 9)
    assert (saved_coins(folder), Store.snapshot(folder).value("best"), told(store)) == (3, 9, [])


@pytest.mark.parametrize("crashed", [False, True])
@pytest.mark.parametrize("change", ["ALTER TABLE value ADD COLUMN extra", "DROP TABLE game"])
def test_a_newer_save_is_untouched(folder, tmp_path, open_store, change, crashed):
    """A newer game that crashed may have its version in the log alone."""
    newer = tmp_path / "newer"
    save_coins(newer, 3)
    with closing(sqlite3.connect(newer / SAVE)) as database:
        database.executescript(f"{change}; PRAGMA user_version = 1000")
        if not crashed:
            database.close()
        shutil.copytree(newer, folder, ignore=shutil.ignore_patterns("*-shm"))
    before = contents(folder)
    store = open_store()
    assert store.value("coins") == 3
    assert_play_goes_on(store)
    assert store.trouble == "newer"
    store.close()
    assert store.take_notices() == [Notice(NoticeKind.NEWER, folder / SAVE)]
    assert contents(folder) == before


def test_a_second_window_claims_the_save_once_the_first_has_closed(store, folder, open_store):
    store.set_value("coins", 3)
    second = open_store()
    assert (second.value("coins"), second.claim(), second.is_saving) == (3, False, False)
    store.set_value("coins", 4)
    store.close()
    assert (second.claim(), second.value("coins")) == (True, 4)
    second.set_value("best", 9)
    assert (saved_coins(folder), Store.snapshot(folder).value("best"), told(store), told(second)) == (
        4,
        9,
        [],
        [],
    )


def test_a_save_that_another_program_holds_is_saved_to_later(folder, open_store):
    save_coins(folder, 3)
    with closing(sqlite3.connect(folder / SAVE)) as other:
        other.execute("BEGIN IMMEDIATE")
        store = open_store()
        store.set_value("best", 9)
        assert told(store) == ["second_copy"]
    store.set_value("coins", 4)
    assert (saved_coins(folder), Store.snapshot(folder).value("best")) == (4, 9)


@contextmanager
def read_only(folder, mode=0o444):
    """Root may write anywhere, so it becomes another user for the time being."""
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    paths = list(folder.iterdir())
    for path in paths:
        path.chmod(mode)
    folder.chmod(0o555)
    if as_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if as_root:
            os.seteuid(0)
        for path in (folder, *paths):
            path.chmod(0o755)


@pytest.fixture
def public_folder():
    """Unlike tmp_path, other users can reach it. A game is played first, so that all imports are done."""
    with tempfile.TemporaryDirectory() as name:
        assert_play_goes_on(Store.snapshot(Path(name)))
        save_coins(Path(name), 3)
        yield Path(name)


def test_a_read_only_folder_is_read_and_saved_to_once_it_can_be(public_folder):
    before = contents(public_folder)
    with read_only(public_folder):
        store = Store.open(public_folder)
        assert store.value("coins") == 3
        store.set_value("coins", 4)
        assert_play_goes_on(store)
    assert store.take_notices() == [Notice(NoticeKind.READ_ONLY, public_folder)]
    assert contents(public_folder) == before
    store.close()
    assert saved_coins(public_folder) == 4


def test_what_another_copy_saved_meanwhile_is_not_overwritten(public_folder):
    with read_only(public_folder):
        store = Store.open(public_folder)
    save_coins(public_folder, "x" * 9000)
    store.set_value("coins", 4)
    store.close()
    assert (saved_coins(public_folder), told(store)) == ("x" * 9000, ["read_only", "second_copy"])


def test_a_damaged_save_in_a_read_only_folder_waits_to_be_set_aside(public_folder):
    (public_folder / SAVE).write_text("noise")
    with read_only(public_folder):
        store = Store.open(public_folder)
    assert (store.value("coins"), told(store)) == (3, ["restored", "read_only"])
    store.close()
    assert (public_folder / "damaged-1.sqlite3").read_text() == "noise"
    assert saved_coins(public_folder) == 3


@posix_only
def test_a_save_that_cannot_be_read_is_never_replaced(public_folder):
    with read_only(public_folder, mode=0):
        store = Store.open(public_folder)
    store.set_value("coins", 0)
    store.close()
    assert (told(store), saved_coins(public_folder)) == (["read_only"], 3)


def test_a_file_in_place_of_the_folder(folder, open_store):
    folder.write_text("mine")
    store = open_store()
    assert_play_goes_on(store)
    assert (told(store), folder.read_text()) == (["read_only"], "mine")


@posix_only
@pytest.mark.parametrize("size", [0, 100, 9000])
@pytest.mark.parametrize("since", ["before the first save", "before opening", "mid-game"])
def test_a_full_disk_is_told_once_and_saving_resumes(folder, open_store, since, size):
    if since != "before the first save":
        save_coins(folder, 3)
    store = open_store() if since == "mid-game" else None
    with room_for(size):
        store = store or open_store()
        assert_play_goes_on(store)
        store.set_value("coins", 4)
    assert (told(store), store.is_saving) == (["disk_full"], False)
    assert saved_coins(folder) == (None if since == "before the first save" else 3)

    store.set_value("best", 9)
    assert (told(store), store.is_saving, saved_coins(folder)) == ([], True, 4)
    assert len(read_attempts(Store.snapshot(folder))) == 1


@posix_only
def test_closing_on_a_full_disk_keeps_what_was_saved(store, folder, open_store):
    store.set_value("coins", 3)
    with room_for(0):
        store.set_value("coins", 4)
        store.close()
        store = open_store()
    assert (store.value("coins"), told(store)) == (3, ["disk_full"])
    store.close()
    assert (saved_coins(folder), list(folder.glob("damaged*"))) == (3, [])


@pytest.mark.parametrize("writes_again", [False, True])
def test_ctrl_c_during_a_write_leaves_no_gap_in_the_save(folder, store, monkeypatch, writes_again):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(schema, "write_changes", interrupt)
        store.add_entry("log", 0)
    if writes_again:
        store.add_entry("log", 1)
    store.close()
    with closing(Store.open(folder)) as again:
        assert (told(again), again.entries("log")) == ([], [0, 1] if writes_again else [0])
