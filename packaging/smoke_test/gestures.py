"""Finds a legal move, and where on the screen it is, by opening the same game here with no display."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.profile.store import Store
from game.rules.grid import Cell
from game.scene.render.window import Window
from game.screens.app import App
from game.session.launch import Launch

SIZE = (800, 450)


@dataclass(frozen=True)
class Gesture:
    is_paused: bool
    """The game opens with its pause menu over it."""
    key: str | None = None
    pixels: tuple[tuple[int, int], ...] = ()
    is_drag: bool = False
    """Otherwise each pixel is clicked."""


def find_gesture(game: str, launch: Launch, saves: Path) -> Gesture:
    with closing(App(Window(SIZE, offscreen=True), Store.snapshot(saves))) as app:
        screen: Any = app.router.show(game, launch=launch)
        app.step(0)
        is_paused = app.router.top is not screen
        if game == "2048":
            return Gesture(is_paused, key=screen.game.legal_slides()[0].name.title())
        points = (screen.board.space.point_of(*cell) for cell in _legal_cells(game, screen.game))
        pixels = tuple((round(x), round(y)) for x, y in map(app.kit.viewport.to_pixel, points))
        return Gesture(is_paused, pixels=pixels, is_drag=game != "link")


def _legal_cells(game: str, rules: Any) -> tuple[Cell, ...]:
    if game == "scoops":
        return tuple(rules.first_playable())
    return tuple(next(rules.pairs()) if game == "link" else rules.legal_swaps()[0])
