"""A piece's parts, sampled on a grid."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import ndimage

from .model import Part
from .space import Array, length, unit

REACH = 1.7
"""Every part must lie within this distance of the origin along each axis."""
BLOCK = 4
FAR = 0.15


def lattice(*axes: Array) -> Array:
    return np.stack(np.meshgrid(*axes, indexing="ij")).reshape(3, -1).astype(np.float32)


class Field:
    """Each part is sampled finely only in the blocks of voxels that its surface comes near."""

    def __init__(self, parts: Sequence[Part], voxel: float) -> None:
        self.parts, self.voxel = parts, voxel
        blocks = [self._blocks_near(part) for part in parts]
        first = np.min([near.min(axis=1) for near in blocks], axis=0) - 1
        last = np.max([near.max(axis=1) for near in blocks], axis=0) + 2
        self.origin = (first * BLOCK * voxel).astype(np.float32)[:, None]
        self.values = np.full((last - first) * BLOCK, FAR, np.float32)
        self._near = np.zeros((len(parts), *(last - first)), bool)
        for part, near, mask in zip(parts, blocks, self._near, strict=True):
            mask[tuple(near - first[:, None])] = True
            self._sample(part, near - first[:, None])
        if not np.isfinite(self.values).all():
            raise ValueError("a part's distance is not finite")
        self._fill_cavities()
        self._slopes = np.gradient(ndimage.gaussian_filter(self.values, 0.9))

    def _blocks_near(self, part: Part) -> Array:
        block = BLOCK * self.voxel
        count = int(REACH / block / 3) + 1
        regions = lattice(*[np.arange(-count, count + 1) * 3] * 3)
        regions = regions[:, part.shape((regions + 0.5) * block) < 4.5 * block]
        blocks = (regions[:, :, None] + lattice(*[np.arange(-1, 2)] * 3)[:, None]).reshape(3, -1)
        blocks = blocks[:, part.shape((blocks + 0.5) * block) < 1.4 * block]
        if not blocks.size:
            raise ValueError("a part is empty or out of reach")
        return blocks.astype(int)

    def _sample(self, part: Part, blocks: Array) -> None:
        offsets = lattice(*[np.arange(BLOCK)] * 3).astype(int)
        for batch in np.array_split(blocks, blocks.shape[1] // 400 + 1, axis=1):
            voxels = (batch[:, :, None] * BLOCK + offsets[:, None]).reshape(3, -1)
            distance = part.shape((self.origin + voxels * self.voxel).astype(np.float32))
            self.values[tuple(voxels)] = np.minimum(self.values[tuple(voxels)], distance)

    def _fill_cavities(self) -> None:
        air, _ = ndimage.label(self.values >= 0)
        self.values[(air > 0) & (air != air[0, 0, 0])] = -self.voxel

    def read(self, volume: Array, p: Array, order: int = 1) -> Array:
        voxels = (p - self.origin) / self.voxel
        return np.asarray(ndimage.map_coordinates(volume, voxels, order=order, mode="nearest"))

    def distance(self, p: Array) -> Array:
        return self.read(self.values, p)

    def normal(self, p: Array) -> Array:
        return unit(np.stack([self.read(slope, p) for slope in self._slopes]))

    def nearest_surface(self, p: Array) -> Array:
        for _ in range(3):
            p = p - self.normal(p) * np.clip(self.distance(p), -0.03, 0.03)
        return p

    def owners(self, p: Array) -> Iterator[tuple[Part, Array]]:
        """Each part, with the indices of the points that lie on it."""
        limit = np.array(self._near.shape[1:])[:, None] - 1
        blocks = tuple(np.clip((p - self.origin) / (self.voxel * BLOCK), 0, limit).astype(int))
        best, owner = np.full(p.shape[1], np.inf), np.zeros(p.shape[1], int)
        for index, part in enumerate(self.parts):
            near = np.flatnonzero(self._near[index][blocks])
            distance = part.shape(p[:, near])
            closer = distance < best[near]
            best[near[closer]], owner[near[closer]] = distance[closer], index
        for index, part in enumerate(self.parts):
            if (owned := np.flatnonzero(owner == index)).size:
                yield part, owned


def exact_normal(part: Part, p: Array, step: float = 0.005) -> Array:
    """A part's normal with its relief, free of the grid's blur."""
    surface = part.shape.raised(part.relief) if part.relief else part.shape
    corners = np.array([(1, -1, -1), (-1, -1, 1), (-1, 1, -1), (1, 1, 1)], np.float32)[:, :, None]
    slope = np.sum([corner * surface(p + corner * step) for corner in corners], axis=0)
    return np.asarray(slope / (length(slope) + 1e-12))
