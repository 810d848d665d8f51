import pytest


@pytest.fixture
def edited(tmp_path):
    """Makes a copy of a file, with the first `old` replaced."""

    def copy(original, old, new):
        text = original.read_text(encoding="utf-8")
        assert old in text
        path = tmp_path / original.name
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return path

    return copy
