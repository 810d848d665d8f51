"""The light that is painted into the base colour: warm occlusion, contact shadows and reflections."""

import numpy as np
from scipy import ndimage

from .field import Field
from .paint import Finish, coat, to_linear, to_srgb
from .space import Array, column, dot, ramp, unit

KEY_LIGHT = unit(column((-0.45, 0.64, 0.62)))
WARM_SHADE = column((0.42, 0.55, 0.64))
GREY_SHADE = column((0.55, 0.55, 0.55))
RAYS = 14
RAY_STEPS = ((0.03, 1.0), (0.07, 1.0), (0.14, 0.8), (0.26, 0.5))
"""How far along a ray to look, and how much a hit there counts."""


def occlusion(field: Field, p: Array, normals: Array, cast_shadows: bool) -> Array:
    """From 0 in the open to 1 deep in a crease."""
    solid = ndimage.gaussian_filter((field.values < 0).astype(np.float32), 1.0)
    start = p + normals * 0.022
    total = np.zeros(p.shape[1])
    for ray in range(RAYS):
        z = 1 - 2 * (ray + 0.5) / RAYS
        spoke = column((np.sqrt(1 - z * z) * np.cos(ray * 2.4), np.sqrt(1 - z * z) * np.sin(ray * 2.4), z))
        direction = unit(normals + 0.95 * spoke)
        hits = [field.read(solid, start + direction * far, 0) * weight for far, weight in RAY_STEPS]
        total += np.max(hits, axis=0) / RAYS
    total *= 1.1
    if cast_shadows:
        soft = ndimage.gaussian_filter(solid, 1.6)
        hits = [field.read(soft, start + KEY_LIGHT * far) for far in (0.06, 0.1, 0.15, 0.22)]
        total += 0.24 * ramp(np.max(hits, axis=0), 0.15, 0.8) * ramp(dot(normals, KEY_LIGHT), 0, 0.4)
    return np.asarray(np.clip(total, 0, 1))


def finished(colour: Array, normals: Array, finish: Finish) -> Array:
    """Metal mirrors a bright sky, a dark horizon and a lit street; a veil pales towards its edge."""
    skyward = normals[1] * 0.9 - normals[0] * 0.42
    horizon = ramp(np.abs(skyward + 0.3), 0.32, 0.05)
    return coat(
        colour,
        (np.clip(colour, 0, 1) ** 2.4 * 0.8, finish.metal * 0.9 * horizon),
        ("fffbe0", finish.metal * 0.7 * ramp(np.abs(skyward - 0.5), 0.28, 0.06)),
        (np.clip(colour + column((0.1, 0.03, 0.1)), 0, 1), finish.metal * ramp(skyward, -0.55, -0.8)),
        ("fffcf6", finish.veil * ramp(normals[2], 0.85, 0.1)),
    )


def shaded(colour: Array, occluded: Array, grey: bool) -> Array:
    """Occlusion saturates and warms a colour, where plain darkening would make food look stale."""
    shade = GREY_SHADE if grey else WARM_SHADE
    return to_srgb(to_linear(colour) ** (1 + 0.9 * occluded) * (1 - occluded * shade))
