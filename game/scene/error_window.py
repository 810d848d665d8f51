"""A window that says why the game cannot go on.

It has to work when nothing else does. So it is drawn without OpenGL, takes its measures and colours from no
file, and does without the font or the icon if they cannot be read.
"""

import time
import unicodedata
from typing import NamedTuple

from panda3d.core import (
    ButtonEvent,
    CardMaker,
    DynamicTextFont,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    NodePath,
    SamplerState,
    TextFont,
    TextNode,
    Texture,
    TransparencyAttrib,
    WindowProperties,
    load_prc_file_data,
)

from game.content.paths import ASSETS, FONT
from game.scene.render.window import TITLE, attach_camera, panda_name

WINDOW_TITLE = f"{TITLE} has stopped"
SIZE = WIDTH, HEIGHT = 900, 540
_MARGIN, _ICON_SIDE, _GAP = 40, 128, 14
_NIGHT, _GOLD = (0.13, 0.04, 0.12, 1.0), (0.95, 0.72, 0.32, 1.0)
_CREAM, _BLUE = (1.0, 0.96, 0.87, 1.0), (0.62, 0.88, 1.0, 1.0)
_MEDIUM_FACE = 2 << 16
_CLOSING_KEYS = ("enter", "escape")
_INPUT_DELAY_SECONDS = 0.7
"""A key that was meant for the game must not close the message before it is seen."""
_FRAME_SECONDS = 0.1


class ErrorMessage(NamedTuple):
    """Each pair is in English and in Vietnamese."""

    heading: tuple[str, str]
    advice: tuple[str, str]
    details: str
    closing: tuple[str, str]


def show_error(message: ErrorMessage) -> bool:
    """Returns once the player has closed it, or False if no window could be opened."""
    window = _open_window()
    if window is None:
        return False
    engine, opened = window.get_engine(), time.monotonic()
    try:
        compose(window, message)
        while not window.is_closed():
            engine.render_frame()
            events = window.get_input_device(0).get_button_events().events
            if any(map(_closes, events)) and time.monotonic() - opened > _INPUT_DELAY_SECONDS:
                break
            time.sleep(_FRAME_SECONDS)
    finally:
        engine.remove_window(window)
    return True


def compose(output: GraphicsOutput, message: ErrorMessage) -> None:
    root = NodePath("error window")
    attach_camera(output, root).set_film_size(WIDTH, HEIGHT)
    root.set_transparency(TransparencyAttrib.M_alpha)
    output.set_clear_color(_NIGHT)
    output.set_clear_color_active(True)
    _add_icon(root)

    left = -WIDTH / 2 + _ICON_SIDE + 1.6 * _MARGIN
    column = root.attach_new_node("column")
    font, depth = _font(), 0.0
    for text, size, colour in (
        (message.heading[0], 32, _GOLD),
        (message.advice[0], 21, _CREAM),
        (message.heading[1], 32, _GOLD),
        (message.advice[1], 21, _CREAM),
        (message.details, 19, _BLUE),
        ("  /  ".join(message.closing), 18, _GOLD),
    ):
        paragraph = TextNode("paragraph")
        paragraph.set_font(font or TextNode.get_default_font())
        paragraph.set_wtext(unicodedata.normalize("NFC", text) if font else _without_marks(text))
        paragraph.set_text_color(colour)
        paragraph.set_wordwrap((WIDTH / 2 - _MARGIN - left) / size)
        path = column.attach_new_node(paragraph)
        path.set_scale(size)
        path.set_z(-depth - size)
        depth += paragraph.get_height() * size + _GAP
    column.set_scale(min(1, (HEIGHT - 2 * _MARGIN) / depth))
    column.set_pos(left, 0, HEIGHT / 2 - _MARGIN)


def _open_window() -> GraphicsWindow | None:
    load_prc_file_data("error window", "notify-level-display fatal\nnotify-level-x11display fatal")
    engine = GraphicsEngine.get_global_ptr()
    properties = WindowProperties(size=SIZE, title=WINDOW_TITLE, origin=(-2, -2), fixed_size=True)
    for module in ("p3tinydisplay", "pandagl"):
        pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
        if pipe and pipe.is_valid():
            window = engine.make_output(
                pipe,
                TITLE,
                0,
                FrameBufferProperties.get_default(),
                properties,
                GraphicsPipe.BF_require_window,
            )
            engine.open_windows()
            if isinstance(window, GraphicsWindow) and window.is_valid():
                return window
    return None


def _closes(event: ButtonEvent) -> bool:
    return event.type == ButtonEvent.T_down and event.button.name in _CLOSING_KEYS


def _font() -> TextFont | None:
    font = DynamicTextFont(panda_name(FONT), _MEDIUM_FACE)
    if not font.is_valid():
        return None
    font.set_pixels_per_unit(40)
    font.set_line_height(1.3)
    font.set_minfilter(SamplerState.FT_linear)
    return font


def _without_marks(text: str) -> str:
    """Panda3D's own font would drop the whole letter."""
    letters = unicodedata.normalize("NFD", text.replace("đ", "d").replace("Đ", "D"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _add_icon(root: NodePath) -> None:
    path, texture = ASSETS / "pictures" / "icon.png", Texture("icon")
    if path.is_file() and texture.read(panda_name(path)):
        left, top = _MARGIN - WIDTH / 2, HEIGHT / 2 - _MARGIN
        card = CardMaker("icon")
        card.set_frame(left, left + _ICON_SIDE, top - _ICON_SIDE, top)
        root.attach_new_node(card.generate()).set_texture(texture)
