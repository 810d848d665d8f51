import pytest
from panda3d.core import Texture

from game.scene.render.texture_cache import TextureCache


@pytest.fixture
def fetch(tmp_path):
    source = tmp_path / "source"
    source.write_text("1")

    def make():
        fetch.made += 1
        texture = Texture()
        texture.setup_2d_texture(2, 1, Texture.T_unsigned_byte, Texture.F_rgb)
        texture.set_ram_image(source.read_bytes()[:1] * 6)
        return texture

    def fetch():
        return bytes(TextureCache(tmp_path / "cache").texture("name", [source], make).get_ram_image())

    fetch.made = 0
    return fetch


def test_a_texture_is_made_once_and_again_when_its_source_changes(fetch, tmp_path):
    assert (fetch(), fetch(), fetch.made) == (b"111111", b"111111", 1)
    (tmp_path / "source").write_text("22")
    assert (fetch(), fetch.made) == (b"222222", 2)


@pytest.mark.parametrize("kept", [0, 3, 8])
def test_one_that_was_cut_short_is_made_again(fetch, tmp_path, kept):
    fetch()
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(file.read_bytes()[:kept])
    assert (fetch(), fetch.made) == (b"111111", 2)


def test_a_folder_that_cannot_be_made_costs_only_time(fetch, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    assert (fetch(), fetch(), fetch.made) == (b"111111", b"111111", 2)
