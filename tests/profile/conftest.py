import pytest

from game.profile.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Phở data #1 %20"


@pytest.fixture
def open_store(folder):
    """Opens stores, and closes them after the test."""
    opened = []

    def open_one(place=folder):
        opened.append(Store.open(place))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
