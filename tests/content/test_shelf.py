import os
import pickle
import shutil

import pytest

from game.content import shelf
from game.content.checking import SHIPPED, kind_of
from game.content.paths import ASSETS
from game.content.shelf import Shelf
from game.content.strings import load_strings


def never(path):
    raise AssertionError(f"{path} was read again")


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(shelf, "ASSETS", shutil.copytree(ASSETS / "strings", tmp_path / "assets"))
    return tmp_path / "assets" / "menu.yaml"


def shelve(folder, path, load=load_strings):
    first = Shelf(folder)
    value = first.get(load, path)
    first.save()
    return value


def test_every_shipped_file_comes_back_equal_and_unread(tmp_path):
    first = Shelf(tmp_path)
    values = {path: first.get(kind_of(path).load, path) for top in SHIPPED for path in top.rglob("*.yaml")}
    first.save()
    second = Shelf(tmp_path)
    assert {path: second.get(never, path) for path in values} == values


def test_an_edit_to_any_asset_empties_it(tmp_path, file):
    shelve(tmp_path, file)
    os.utime(file.with_name("map.yaml"), (1, 1))
    assert Shelf(tmp_path).get(lambda _: "read again", file) == "read again"


def test_a_damaged_shelf_is_passed_over(tmp_path, file):
    value = shelve(tmp_path, file)
    kept = tmp_path / "content.shelf"
    kept.write_bytes(kept.read_bytes().replace(b"Play", b"Pray"))
    assert Shelf(tmp_path).get(load_strings, file) == value


def test_a_players_own_file_is_always_read(tmp_path, file):
    own = shutil.copy(file, tmp_path / "own.yaml")
    shelve(tmp_path, own)
    assert Shelf(tmp_path).get(lambda _: "read again", own) == "read again"


def test_nothing_on_it_can_call_a_function(tmp_path, file):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    shelve(tmp_path, file, lambda _: Trap())
    assert Shelf(tmp_path).get(load_strings, file) == load_strings(file)
    assert not (tmp_path / "sprung").exists()
    pickle.loads(pickle.dumps(Trap()))
    assert (tmp_path / "sprung").exists(), "the trap works"
