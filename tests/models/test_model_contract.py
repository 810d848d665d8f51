"""What the game relies on in every model. docs/developers/models.md states it in words."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

FOLDER = Path(__file__).parents[2] / "models"
STEAMERS = ["steamer", "steamer_2", "steamer_3"]
LAMPS = ["lamp", "lamp_2", "lamp_lit"]
BOARD_SIZED = [
    *("banh_mi", "banh_xeo", "ca_phe_trung", "goi_cuon", "pho", "rau_muong"),
    *("row_popper", "column_popper", "sticky_rice", "firecracker", "dragon_fly", "scooter", "lantern"),
    *("dragon_fruit", "mangosteen", "star_fruit", "watermelon", "coin", "star"),
    *("scoop_coconut", "scoop_mango", "scoop_pandan", "scoop_ube", "scoop_coffee"),
    *("gift_line", "gift_bomb", "gift_column", "gift_cross", "gift_tnt", "gift_full"),
    *(*STEAMERS, *LAMPS, "wrap", "hyacinth", "hyacinth_bud", "tree", "coconut", "tiffin"),
    *("steamer_lid", "wrap_parcel", "envelope", "coconut_half", "lamp_icon"),
]
EMBLEMS = ["cart", "tea_set", "paper_lantern"]
POSES = [f"customer_{mood}" for mood in ("idle", "tap", "happy", "delighted", "clap", "ecstatic")]
DECORATIONS = ["lucky_cat", "lotus", "dragon"]
NAMES = BOARD_SIZED + EMBLEMS + POSES + DECORATIONS
FRAMED = [*POSES, *STEAMERS, "wrap"]
"""These keep their place in the cell, and are not centred."""
HINGED = {"dragon_fly": ["wing_left", "wing_right"], "lucky_cat": ["paw"]}

LOADER = """
import sys, gltf
from panda3d.core import Filename, NodePath
for path in sys.argv[1:]:
    model = NodePath(gltf.load_model(Filename.from_os_specific(path)))
    assert model.find("body/+GeomNode").node().get_num_geoms() == 1
    assert model.find("body/+GeomNode").find_all_textures().get_num_textures() == 3
"""


@pytest.fixture(params=NAMES)
def model(request, shipped):
    return shipped(request.param)


def screen_bounds(meshes):
    points = np.vstack([mesh.positions[:, :2] for mesh in meshes])
    return points.min(axis=0), points.max(axis=0)


def volume(mesh):
    a, b, c = mesh.positions[mesh.faces.T]
    return (a * np.cross(b, c)).sum() / 6


def test_every_shipped_model_is_checked_and_has_a_source():
    assert {path.stem for path in FOLDER.glob("*.glb")} == set(NAMES)
    assert {path.stem for path in (FOLDER / "sculpt").glob("*.py")} >= set(NAMES)


def test_panda_loads_them_all_in_silence():
    paths = [str(FOLDER / f"{name}.glb") for name in NAMES]
    result = subprocess.run([sys.executable, "-c", LOADER, *paths], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_nodes_have_their_names_and_only_hinges_move(model):
    hinged = HINGED.get(model.path.stem, [])
    silk = ["silk"] if model.path.stem == "lantern" else []
    assert set(model.meshes) == {"body", "outline", *silk, *hinged, *(f"{name}/outline" for name in hinged)}
    for path, mesh in model.meshes.items():
        transforms = mesh.node.keys() & {"matrix", "translation", "rotation", "scale"}
        assert transforms == ({"translation"} if path in hinged else set())


@pytest.mark.parametrize("name", [name for name in NAMES if name not in FRAMED])
def test_it_is_centred_and_fills_a_cell(shipped, name):
    low, high = screen_bounds(shipped(name).meshes.values())
    assert np.abs(low + high).max() < 0.002
    assert 0.92 <= (high - low).max() <= 0.99


@pytest.mark.parametrize("name", FRAMED)
def test_a_framed_model_fills_a_cell_and_stays_inside_it(shipped, name):
    low, high = screen_bounds(shipped(name).meshes.values())
    assert np.abs([low, high]).max() <= 0.495
    assert (high - low).max() >= 0.92


def test_steamers_stand_on_one_spot_and_grow_with_each_layer(shipped):
    lows, highs = np.stack([screen_bounds(shipped(name).meshes.values()) for name in STEAMERS], axis=1)
    assert np.ptp(lows, axis=0).max() < 0.005
    assert np.diff(highs[:, 1]).min() > 0.12


@pytest.mark.parametrize("name", LAMPS)
def test_a_floor_lamp_reaches_every_edge_of_its_cell(shipped, name):
    assert np.abs(screen_bounds(shipped(name).meshes.values())).min() > 0.49


@pytest.mark.parametrize("name", POSES)
def test_every_pose_stands_on_the_same_spot(shipped, name):
    def planted_foot(pose):
        points = shipped(pose).meshes["body"].positions
        foot = points[(points[:, 0] < 0) & (points[:, 1] < -0.44)]
        return foot[:, :2].min(axis=0)

    assert planted_foot(name) == pytest.approx(planted_foot("customer_idle"), abs=0.003)


def test_it_keeps_to_its_budget(model):
    triangles = sum(len(mesh.faces) for mesh in model.surfaces)
    size = model.path.stat().st_size
    body_map = len(model.image(model.meshes["body"].material["normalTexture"]))
    if model.path.stem in BOARD_SIZED:
        assert (2000 <= triangles <= 3000, size <= 400_000, body_map) == (True, True, 256)
    elif model.path.stem in EMBLEMS + POSES:
        assert (triangles <= 5000, size <= 500_000, body_map) == (True, True, 512)
    else:
        assert (triangles <= 12_000, size <= 1_300_000, body_map) == (True, True, 512)


def test_surfaces_have_a_sound_tangent_frame(model):
    for mesh in model.surfaces:
        assert set(mesh.attributes) == {"POSITION", "NORMAL", "TANGENT", "TEXCOORD_0"}
        normals, tangents, uvs = (mesh.attributes[name] for name in ("NORMAL", "TANGENT", "TEXCOORD_0"))
        assert np.allclose(np.linalg.norm([normals, tangents[:, :3]], axis=2), 1, atol=1e-4)
        assert np.allclose((normals * tangents[:, :3]).sum(axis=1), 0, atol=1e-3)
        assert set(tangents[:, 3]) <= {-1, 1}
        assert 0 <= uvs.min() < uvs.max() <= 1
        assert volume(mesh) > 0


def test_tangents_point_right_and_bitangents_up_the_map(model):
    for mesh in model.surfaces:
        a, b, c = mesh.faces.T
        normals, tangents, uvs = (mesh.attributes[name] for name in ("NORMAL", "TANGENT", "TEXCOORD_0"))
        bitangents = np.cross(normals, tangents[:, :3]) * tangents[:, 3:]
        for end in (b, c):
            edge, (right, down) = mesh.positions[end] - mesh.positions[a], (uvs[end] - uvs[a]).T
            assert np.corrcoef((edge * tangents[a, :3]).sum(axis=1), right)[0, 1] > 0.6
            assert np.corrcoef((edge * bitangents[a]).sum(axis=1), -down)[0, 1] > 0.6


def test_normal_maps_are_in_tangent_space(model):
    for mesh in model.surfaces:
        centres = mesh.attributes["TEXCOORD_0"][mesh.faces].mean(axis=1)
        outward = model.sample(mesh.material["normalTexture"], centres)[:, 2] * 2 - 1
        assert outward.min() > 0
        assert np.median(outward) > 0.85


def test_surfaces_have_colour_and_gloss(model):
    for mesh in model.surfaces:
        surface = mesh.material["pbrMetallicRoughness"]
        assert model.image(surface["baseColorTexture"]).std() > 0.05
        assert model.image(surface["metallicRoughnessTexture"])[..., 1].min() < 0.7


def test_outlines_are_dark_inverted_shells_a_little_larger_than_their_piece(model):
    for path, shell in model.meshes.items():
        if not shell.is_outline:
            continue
        assert set(shell.attributes) == {"POSITION", "NORMAL"}
        assert "Texture" not in str(shell.material)
        assert max(shell.material["pbrMetallicRoughness"]["baseColorFactor"][:3]) < 0.08
        assert volume(shell) < 0
        owners = [path.split("/")[0]] if "/" in path else ["body", "silk"]
        low, high = screen_bounds(mesh for mesh in model.surfaces if mesh.path in owners)
        shell_low, shell_high = screen_bounds([shell])
        margins = np.concatenate([low - shell_low, shell_high - high])
        assert 0.002 < margins.min() <= margins.max() < 0.022


def test_the_silk_is_grey(shipped):
    lantern = shipped("lantern")
    silk = lantern.image(lantern.meshes["silk"].material["pbrMetallicRoughness"]["baseColorTexture"])
    assert np.ptp(silk, axis=2).max() == 0


def test_the_lantern_hangs_from_its_top_centre(shipped):
    points = shipped("lantern").meshes["body"].positions
    assert abs(points[points[:, 1].argmax(), 0]) < 0.02


@pytest.mark.parametrize(
    ("name", "long_axis"), [("row_popper", 0), ("column_popper", 1), ("gift_line", 0), ("gift_column", 1)]
)
def test_a_sweeper_points_both_ways_along_what_it_clears(shipped, name, long_axis):
    points = shipped(name).meshes["body"].positions[:, :2]
    along, across = points[:, long_axis], points[:, 1 - long_axis]
    assert np.ptp(along) > 1.5 * np.ptp(across)
    assert np.abs(across[[along.argmin(), along.argmax()]]).max() < 0.02


@pytest.mark.parametrize(("name", "side"), [("wing_left", -1), ("wing_right", 1)])
def test_a_wing_reaches_out_from_its_hinge(shipped, name, side):
    wing = shipped("dragon_fly").meshes[name]
    reach = side * wing.attributes["POSITION"][:, 0]
    assert 0 < side * wing.origin[0] < 0.08
    assert reach.min() > -0.05
    assert reach.max() > 0.35


def test_the_paw_rises_from_the_shoulder(shipped):
    height = shipped("lucky_cat").meshes["paw"].attributes["POSITION"][:, 1]
    assert height.min() > -0.1
    assert height.max() > 0.2
