"""A level's picture in the list of levels."""

from game.content.link.level import LevelFile
from game.scene.easing import mix
from game.scene.kit import Kit
from game.scene.render.lighting import Colour
from game.scene.widgets.mosaic import Mosaic

_PALEST = 0.5
"""How much white the top row has. The bottom row has the level's own colour."""


def thumbnail(kit: Kit, level: LevelFile) -> Mosaic:
    shape, cells = level.shape, set(level.shape.cells)

    def colour(row: int) -> Colour:
        red, green, blue = (
            mix(channel, 1, _PALEST * (1 - (row + 1) / shape.rows)) for channel in level.colour[:3]
        )
        return red, green, blue, 1

    columns = range(shape.columns)
    return Mosaic(
        kit,
        [
            [colour(row) if (row, column) in cells else None for column in columns]
            for row in range(shape.rows)
        ],
    )
