"""Colours, blurs, noise and files. A picture is a float array, rows first, with sRGB values from 0 to 1."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor
from scipy import ndimage

Pixels: TypeAlias = NDArray[np.floating[Any]]
Colour: TypeAlias = str | Pixels
Random: TypeAlias = np.random.Generator

JPEG_QUALITIES = range(88, 59, -1)
JPEG_MAX_BYTES = 450_000
COMPACT_JPEG_MAX_BYTES = 224_000


def rgb(colour: Colour) -> Pixels:
    if isinstance(colour, str):
        return np.array(ImageColor.getrgb(colour), np.float32) / 255
    return colour


def mix(first: Colour, second: Colour, amount: float | Pixels) -> Pixels:
    """Blend two colours or pictures, by one amount or by a map of amounts."""
    weight = np.asarray(amount, np.float32)[..., None]
    return np.asarray(rgb(first) * (1 - weight) + rgb(second) * weight)


def ramp(position: Pixels, stops: Mapping[float, Colour]) -> Pixels:
    """Look each position up in a gradient."""
    channels = np.array([rgb(colour) for colour in stops.values()]).T
    colours = [np.interp(position, list(stops), channel) for channel in channels]
    return np.stack(colours, -1).astype(np.float32)


def ease(value: Pixels, start: float, end: float) -> Pixels:
    """Rise smoothly from 0 at `start` to 1 at `end`, which may be the lower of the two."""
    part = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(part * part * (3 - 2 * part), np.float32)


def grid(width: int, height: int) -> tuple[Pixels, Pixels]:
    """The x and the y of every pixel's centre."""
    y, x = np.mgrid[:height, :width].astype(np.float32) + 0.5
    return x, y


def resize(
    picture: Pixels, width: int, height: int, how: Image.Resampling = Image.Resampling.BICUBIC
) -> Pixels:
    if picture.ndim == 3:
        return np.dstack([resize(channel, width, height, how) for channel in np.moveaxis(picture, 2, 0)])
    return np.array(Image.fromarray(picture.astype(np.float32)).resize((width, height), how))


def blur(picture: Pixels, radius: float) -> Pixels:
    """A Gaussian blur. A wide one is worked out on a smaller copy, for speed."""
    height, width = picture.shape[:2]
    step = int(radius / 3)
    if step < 2:
        return np.asarray(ndimage.gaussian_filter(picture, radius, axes=(0, 1), mode="nearest"))
    small = resize(picture, max(width // step, 2), max(height // step, 2), Image.Resampling.BOX)
    return resize(blur(small, radius / step), width, height, Image.Resampling.BILINEAR)


def noise(rng: Random, size: tuple[int, int], cell: tuple[float, float], octaves: int = 4) -> Pixels:
    """Cloudy noise around zero, mostly within ±1, whose largest blotches measure `cell` pixels."""
    width, height = size
    total = np.zeros((height, width), np.float32)
    for octave in range(octaves):
        columns = int(width / cell[0] * 2**octave) + 2
        rows = int(height / cell[1] * 2**octave) + 2
        total += resize(rng.normal(0, 0.45, (rows, columns)), width, height) * 0.55**octave
    return total


def save(picture: Pixels, path: Path, compact: bool = False) -> None:
    """Write an opaque picture as a JPEG, or one with straight alpha as a PNG or a Windows icon."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".jpg":
        path.write_bytes(_jpeg(picture, compact))
    else:
        _to_image(_bleed(picture)).save(path, optimize=True)


def _jpeg(picture: Pixels, compact: bool) -> bytes:
    """The best JPEG that fits the size limit, dithered so that skies show no bands.

    A compact one has half the bytes, and saves most of them by keeping colour at half resolution.
    """
    limit = COMPACT_JPEG_MAX_BYTES if compact else JPEG_MAX_BYTES
    image = _to_image(picture + np.random.default_rng(0).normal(0, 1.1 / 255, (*picture.shape[:2], 1)))
    for quality in JPEG_QUALITIES:
        file = BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=2 if compact else 0, optimize=True)
        if file.tell() <= limit:
            return file.getvalue()
    raise ValueError(f"a backdrop has too much fine detail to fit in {limit} bytes")


def _to_image(picture: Pixels) -> Image.Image:
    if not np.isfinite(picture).all():
        raise ValueError("a picture holds values that are not numbers")
    return Image.fromarray(np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8))


def _bleed(picture: Pixels) -> Pixels:
    """Give each clear pixel the colour of the nearest visible one, so that filtering leaves no fringe."""
    clear = picture[..., 3] < 2 / 255
    rows, columns = ndimage.distance_transform_edt(clear, return_distances=False, return_indices=True)
    return np.dstack([picture[rows, columns, :3], picture[..., 3]])
