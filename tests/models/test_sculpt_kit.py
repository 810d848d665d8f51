"""The kit needs the `art` extra, so these are skipped without it."""

import numpy as np
import pytest

for library in ("scipy", "skimage", "fast_simplification", "xatlas", "trimesh", "PIL"):
    pytest.importorskip(library)

from models.sculpt.kit.build import build  # noqa: E402
from models.sculpt.kit.model import Model, Part, Piece  # noqa: E402
from models.sculpt.kit.paint import coat  # noqa: E402
from models.sculpt.kit.shapes import sphere  # noqa: E402


def small_model(part):
    return Model([Piece([part], triangles=300, map_size=128)], ink="000000", voxel=0.04)


@pytest.fixture(scope="module")
def ball():
    """Red above and blue below. Its relief leans every normal to the left."""
    paint = lambda p: coat("0000ff", ("ff0000", p[1] > 0))  # noqa: E731
    return small_model(Part(sphere(0.8), paint, relief=lambda p: 0.4 * p[0]))


def test_a_build_is_repeatable(ball):
    assert build(ball) == build(ball)


def test_paint_and_relief_come_back_where_they_were_put(ball, read_glb, tmp_path):
    (tmp_path / "ball.glb").write_bytes(build(ball))
    model = read_glb(tmp_path / "ball.glb")
    body = model.meshes["body"]
    centres = {name: values[body.faces].mean(axis=1) for name, values in body.attributes.items()}
    normals, tangents, uvs = centres["NORMAL"], centres["TANGENT"], centres["TEXCOORD_0"]

    red, _, blue = model.sample(body.material["pbrMetallicRoughness"]["baseColorTexture"], uvs).T
    assert red[normals[:, 1] > 0.3].min() > 0.8
    assert blue[normals[:, 1] < -0.3].min() > 0.8

    frames = np.stack(
        [tangents[:, :3], np.cross(normals, tangents[:, :3]) * tangents[:, 3:], normals], axis=1
    )
    mapped = ((model.sample(body.material["normalTexture"], uvs) * 2 - 1)[:, :, None] * frames).sum(axis=1)
    expected = normals - [0.4, 0, 0]
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    assert np.linalg.norm(mapped - expected, axis=1)[normals[:, 2] > 0.3].max() < 0.12


def test_a_part_out_of_reach_is_refused():
    with pytest.raises(ValueError, match="out of reach"):
        build(small_model(Part(sphere(0.3).at(9, 0, 0), "ffffff")))
