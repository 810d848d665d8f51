import shutil
import time
from contextlib import closing

import numpy as np
import pytest
from panda3d.core import NodePath

from game.content.paths import MODELS
from game.scene.render import prebaked
from game.scene.render.baking import SPRITE_SPAN, Baker
from game.scene.render.prebaked import read_prebaked
from game.scene.render.window import Window
from game.screens.bake_worker import BakeWorker

NAMES = sorted(path.stem for path in MODELS.glob("*.glb"))


def texels(texture):
    return np.frombuffer(bytes(texture.get_ram_image()), np.uint8).astype(int)


def painted(kit, image):
    """The texels of an image, as the atlas would hold them."""
    canvas = NodePath("canvas")
    image.paint(canvas)
    return texels(kit.baker.paint(canvas, image.width, image.height))


@pytest.fixture
def copied_models(tmp_path, monkeypatch):
    (tmp_path / "sprites").mkdir()
    shutil.copy(MODELS / "pho.glb", tmp_path)
    shutil.copy(prebaked.FOLDER / "pho.sprite", tmp_path / "sprites")
    monkeypatch.setattr(prebaked, "MODELS", tmp_path)
    monkeypatch.setattr(prebaked, "FOLDER", tmp_path / "sprites")
    return tmp_path


def test_every_model_has_a_current_sprite_and_no_sprite_is_left_over():
    stale = [name for name in NAMES if read_prebaked(name) is None]
    assert not stale, f"Run: python -m models.sculpt.prebake {' '.join(stale)}"
    assert sorted(path.stem for path in prebaked.FOLDER.glob("*.sprite")) == NAMES


def test_what_ships_is_what_the_baker_makes(opengl):
    shipped = read_prebaked("banh_mi")
    with closing(Window((16, 16), offscreen=True)) as window:
        for half, baked in enumerate(Baker(window).bake("banh_mi", shipped.largest)):
            kept = np.frombuffer(shipped.texels(shipped.largest, half), np.uint8)
            assert abs(kept - texels(baked)).mean() < 0.5


@pytest.mark.parametrize("pixels", [30, 40, 60, 80, 100])
def test_a_small_sprite_looks_like_one_baked_at_that_size(open_game, pixels):
    kit = open_game().app.kit
    sprite = kit.sprites.of("rau_muong", pixels)
    size = sprite.colours.width
    assert 1.2 <= size / (pixels * SPRITE_SPAN) <= 1.8
    for found, baked in zip((sprite.colours, sprite.normals), kit.baker.bake("rau_muong", size), strict=True):
        assert abs(painted(kit, found) - texels(baked)).mean() < 2.5


@pytest.mark.parametrize("file", ["pho.glb", "sprites/pho.sprite"])
@pytest.mark.parametrize(
    "change", [lambda data: data[:-1], lambda data: data[:5] + b"?" + data[6:], bytes.upper]
)
def test_a_sprite_is_not_used_once_it_or_its_model_has_changed(copied_models, file, change):
    assert read_prebaked("pho")
    path = copied_models / file
    path.write_bytes(change(path.read_bytes()))
    assert read_prebaked("pho") is None


def test_a_model_with_no_sprite_is_baked(open_game, copied_models):
    (copied_models / "sprites" / "pho.sprite").write_bytes(b"")
    kit = open_game().app.kit
    assert painted(kit, kit.sprites.of("pho", 40).colours)[3::4].max() == 255


def test_a_large_sprite_shows_at_once_and_is_sharpened_by_another_process(open_game, monkeypatch):
    player = open_game()
    player.show("menu")
    kit = player.app.kit
    worker = player.router.add(BakeWorker(kit, player.app.cache))
    monkeypatch.setattr(Baker, "bake", lambda _, name, size: pytest.fail(f"{name} was baked in the game"))
    sprite = kit.sprites.of("star_fruit", 200)
    placeholder = painted(kit, sprite.colours)
    assert placeholder[3::4].max() == 255
    while worker.busy:
        time.sleep(0.02)
        player.wait(0.1, step=0.1)
    sharp = painted(kit, sprite.colours)
    assert 0 < abs(sharp - placeholder).mean() < 2.5

    player.show("menu")
    assert (painted(kit, kit.sprites.of("star_fruit", 200).colours) == sharp).all()
    assert not worker.busy
