"""No two tiles may look alike, whatever colours the player sees. `pytest -s` prints the figures."""

from functools import cache
from itertools import combinations, product

import numpy as np
import pytest

FOODS = ["banh_mi", "banh_xeo", "ca_phe_trung", "goi_cuon", "pho", "rau_muong"]
SPECIALS = ["row_popper", "column_popper", "sticky_rice", "firecracker", "dragon_fly", "scooter"]
FRUITS = ["dragon_fruit", "mangosteen", "star_fruit", "watermelon"]
SCOOPS = ["scoop_coconut", "scoop_mango", "scoop_pandan", "scoop_ube", "scoop_coffee"]
GIFTS = ["gift_line", "gift_bomb", "gift_column", "gift_cross", "gift_tnt", "gift_full"]
OBSTACLES = ["steamer", "steamer_2", "steamer_3", "hyacinth", "tree", "coconut", "tiffin"]
LAMPS = ["lamp", "lamp_2", "lamp_lit"]
PLUM = "322a46"
BOARDS = {"campaign": FOODS + SPECIALS, "scoops": SCOOPS + GIFTS, "market": FOODS + FRUITS}
"""The tiles that are seen together."""
PIXELS = 70
GLANCE = 7
"""A glance does not resolve detail, so squares of this many pixels are averaged."""
MIN_DIFFERENCE = 14
MIN_OBSTACLE_GREY = 11
"""Obstacles, wraps and lamps lean on fine marks (eyes, string, plates) that a glance blurs."""
MAX_OVERLAP = 0.85

LUMINANCE = [0.2126, 0.7152, 0.0722]
# Machado, Oliveira and Fernandes (2009), at severity 1. They act on linear RGB.
VISIONS = {
    "normal": np.eye(3),
    "greyscale": np.array([LUMINANCE] * 3),
    "protanopia": np.array(
        [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]
    ),
    "deuteranopia": np.array(
        [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]]
    ),
    "tritanopia": np.array(
        [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]]
    ),
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], LUMINANCE, [0.0193, 0.1192, 0.9505]])


def linear(srgb):
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def fragments(mesh):
    """The pixel index, depth and texture coordinates wherever a triangle covers a pixel's centre."""
    corners = (mesh.positions[mesh.faces][:, :, :2] * [1, -1] + 0.5) * PIXELS - 0.5
    edges = (corners[:, 1:] - corners[:, :1]).transpose(0, 2, 1)
    low = np.ceil(corners.min(axis=1)).astype(int)
    spans = np.floor(corners.max(axis=1)).astype(int) - low + 1
    counts = spans.prod(axis=1) * (np.linalg.det(edges) < -1e-9)
    face = np.repeat(np.arange(len(counts)), counts)
    step = np.arange(len(face)) - np.repeat(counts.cumsum() - counts, counts)
    pixel = low[face] + np.stack(np.divmod(step, spans[face, 1]), axis=1)
    second, third = np.linalg.solve(edges[face], (pixel - corners[face, 0])[:, :, None])[:, :, 0].T
    weights = np.stack([1 - second - third, second, third], axis=1)
    hit = (weights >= 0).all(axis=1)
    values = np.hstack([mesh.positions[:, 2:], mesh.attributes["TEXCOORD_0"]])
    blended = (values[mesh.faces[face[hit]]] * weights[hit, :, None]).sum(axis=1)
    return pixel[hit] @ [1, PIXELS], blended[:, 0], blended[:, 1:]


def rasterise(model):
    """The tile's base colour on the bed, in linear RGB, and its silhouette."""
    bed = linear(np.array(list(bytes.fromhex(PLUM))) / 255)
    picture, nearest = np.tile(bed, (PIXELS**2, 1)), np.full(PIXELS**2, -np.inf)
    for mesh in model.surfaces:
        pixel, depth, uvs = fragments(mesh)
        np.maximum.at(nearest, pixel, depth)
        front = depth == nearest[pixel]
        colour_map = mesh.material["pbrMetallicRoughness"]["baseColorTexture"]
        picture[pixel[front]] = linear(model.sample(colour_map, uvs[front]))
    return picture.reshape(PIXELS, PIXELS, 3), np.isfinite(nearest).reshape(PIXELS, PIXELS)


def glanced(image):
    return image.reshape(PIXELS // GLANCE, GLANCE, PIXELS // GLANCE, GLANCE, -1).mean(axis=(1, 3))


def cielab(colours, vision):
    xyz = np.clip(colours @ VISIONS[vision].T, 0, 1) @ TO_XYZ.T / TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def difference(first, second, vision):
    """The mean CIE76 colour difference at a glance, over the area that either tile covers."""
    a, b = (cielab(glanced(picture), vision) for picture, _ in (first, second))
    return np.average(np.linalg.norm(a - b, axis=-1), weights=glanced(first[1] | second[1])[..., 0])


def overlap(first, second):
    return (first[1] & second[1]).sum() / (first[1] | second[1]).sum()


def obstacle_limit(vision):
    return MIN_OBSTACLE_GREY if vision == "greyscale" else MIN_DIFFERENCE


def over(top, bottom):
    return np.where(top[1][..., None], top[0], bottom[0]), top[1] | bottom[1]


@pytest.fixture(scope="module")
def tile(shipped):
    return cache(lambda name: rasterise(shipped(name)))


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("board", BOARDS)
def test_every_pair_differs_at_a_glance(tile, board, vision):
    pairs = combinations(BOARDS[board], 2)
    least, *pair = min((difference(tile(a), tile(b), vision), a, b) for a, b in pairs)
    print(f"{board}, {vision}: {least:.1f} {pair}")
    assert least >= MIN_DIFFERENCE, pair


@pytest.mark.parametrize("board", BOARDS)
def test_every_tile_has_its_own_silhouette(tile, board):
    most, *pair = max((overlap(tile(a), tile(b)), a, b) for a, b in combinations(BOARDS[board], 2))
    print(f"{board}, silhouettes: {most:.2f} {pair}")
    assert most <= MAX_OVERLAP, pair


@pytest.mark.parametrize("vision", VISIONS)
def test_an_obstacle_differs_from_every_food_and_other_obstacle(tile, vision):
    pairs = [*product(OBSTACLES, FOODS), *combinations(OBSTACLES, 2)]
    least, *pair = min((difference(tile(a), tile(b), vision), a, b) for a, b in pairs)
    print(f"obstacles, {vision}: {least:.1f} {pair}")
    assert least >= obstacle_limit(vision), pair


@pytest.mark.parametrize("name", FOODS)
def test_a_wrap_leaves_most_of_a_food_in_view(tile, name):
    shown = 1 - tile("wrap")[1][tile(name)[1]].mean()
    print(f"{name} under a wrap: {shown:.0%}")
    assert shown >= 0.7  # Its outline hides another tenth.


@pytest.mark.parametrize("vision", VISIONS)
def test_wrapped_foods_differ_where_they_show(tile, vision):
    def wrapped(name):
        return over(tile("wrap"), tile(name))[0], tile(name)[1] & ~tile("wrap")[1]

    least, *pair = min((difference(wrapped(a), wrapped(b), vision), a, b) for a, b in combinations(FOODS, 2))
    print(f"wrapped, {vision}: {least:.1f} {pair}")
    assert least >= obstacle_limit(vision), pair


@pytest.mark.parametrize("vision", VISIONS)
def test_lamps_differ_from_each_other_and_a_bare_cell_round_any_food(tile, vision):
    def round_food(lamp, food):
        return (over(tile(food), tile(lamp)) if lamp else tile(food))[0], ~tile(food)[1]

    least, *case = min(
        (difference(round_food(a, food), round_food(b, food), vision), a, b, food)
        for food in FOODS
        for a, b in combinations(["", *LAMPS], 2)
    )
    print(f"lamps, {vision}: {least:.1f} {case}")
    assert least >= obstacle_limit(vision), case


@pytest.mark.parametrize("vision", ["greyscale", "deuteranopia"])
def test_a_red_twin_of_the_greens_would_fail(tile, vision):
    """It is plain to most players, which is how such a pair gets shipped."""
    greens = picture, silhouette = tile("rau_muong")
    reddened = (picture @ LUMINANCE)[..., None] * [2.4, 0.6, 0.25]
    twin = np.where(silhouette[..., None], reddened, picture), silhouette
    print(f"red twin, {vision}: {difference(greens, twin, vision):.1f}")
    assert difference(greens, twin, "normal") > MIN_DIFFERENCE > difference(greens, twin, vision)


@pytest.mark.parametrize("name", FOODS)
def test_a_nudged_and_dimmed_copy_would_fail(tile, name):
    picture, silhouette = tile(name)
    copy = np.roll(picture * 0.85, 1, axis=1), np.roll(silhouette, 1, axis=1)
    assert all(difference(tile(name), copy, vision) < MIN_DIFFERENCE for vision in VISIONS)
    assert overlap(tile(name), copy) > MAX_OVERLAP
