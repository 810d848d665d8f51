"""The window, or its stand-in where there is no display. This replaces ShowBase, and sets no builtins."""

import atexit
from functools import cache
from pathlib import Path

from panda3d.core import (
    AlphaTestAttrib,
    BitMask32,
    Camera,
    CullBinManager,
    EventQueue,
    Filename,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    PNMImage,
    TransparencyAttrib,
    WindowProperties,
    load_prc_file_data,
)

from game.content.paths import ASSETS
from game.errors import UserError
from game.scene.memory import keep_textures_off_the_heap
from game.scene.signals import Signal

TITLE = "Pho Logic"
DEPTH = 2000
"""How far the camera sees, to each side of the screen."""

FOREGROUND = "foreground"
"""The bin for what is drawn over its whole screen, wherever it is in the tree."""

ON_SCREEN, OFF_SCREEN = BitMask32.bit(0), BitMask32.bit(1)
"""The masks of the window's camera, and of any other."""

_CONFIG = """
textures-power-2 none
# A software renderer first compiles a program for this, which takes longer than all of the menu.
driver-generate-mipmaps false
# Cached states keep one another and their textures alive, and sweeping them costs a millisecond a frame.
garbage-collect-states false
state-cache false
transform-cache false
model-cache-dir
print-pipe-types false
notify-level-display fatal
notify-level-egldisplay fatal
notify-level-x11display fatal
notify-level-device fatal
notify-level-pnmtext fatal
notify-level-text error
"""
_CLOSE_REQUEST = "close-request"
_FOREGROUND_SORT = 70
_DESKTOP_SHARE = 0.8
_SMALLEST_DEFAULT = (1280, 720)


class NoOpenGLError(UserError):
    def __init__(self, *, offscreen: bool) -> None:
        super().__init__(
            f"Pho Logic could not open {'a drawing surface' if offscreen else 'a window'} with OpenGL 2.1. "
            f"{'' if offscreen else 'It needs a desktop. '}Update the graphics driver or, on Debian and "
            "Ubuntu, install: libgl1 libegl1 libegl-mesa0 libglx-mesa0 libgl1-mesa-dri"
        )


@cache
def configure() -> None:
    load_prc_file_data("pho-logic", _CONFIG)


def panda_name(path: Path) -> Filename:
    return Filename.from_os_specific(str(path))


class Window:
    def __init__(self, size: tuple[int, int] | None = None, *, offscreen: bool = False) -> None:
        self.engine = GraphicsEngine.get_global_ptr()
        self.engine.set_auto_flip(True)  # Or a frame would not show until the next is drawn.
        self.output = _open_buffer(size or _SMALLEST_DEFAULT) if offscreen else _open_window(size)
        self.on_screen = self.output if isinstance(self.output, GraphicsWindow) else None
        self._windowed_size = self.size
        self._is_asked_to_close = False
        if self.on_screen:
            # Or it would close during any painting, and leave the rest of that frame nothing to paint with.
            self.on_screen.set_close_request_event(_CLOSE_REQUEST)
        self.output.set_clear_color((0, 0, 0, 1))
        self.output.set_clear_color_active(True)

        self.root = NodePath("window")
        self._lens = attach_camera(self.output, self.root, ON_SCREEN)
        self.about_to_draw: Signal[[]] = Signal()

    @property
    def size(self) -> tuple[int, int]:
        return max(self.output.get_x_size(), 1), max(self.output.get_y_size(), 1)

    @property
    def is_open(self) -> bool:
        """False once the player has closed it, though it can be drawn in until `close`."""
        return not (self._is_asked_to_close or (self.on_screen and self.on_screen.is_closed()))

    @property
    def has_focus(self) -> bool:
        if self.on_screen is None:
            return True
        properties = self.on_screen.get_properties()
        return properties.get_foreground() and not properties.get_minimized()

    @property
    def has_changed(self) -> bool:
        """Whether anything in the scene graph was touched since it was last drawn."""
        return self.root.node().is_bounds_stale()

    @property
    def renderer(self) -> str:
        return self.output.get_gsg().get_driver_renderer()

    def touch(self) -> None:
        """For a change that the scene graph cannot see, such as to a texture's contents."""
        self.root.node().mark_bounds_stale()

    def frame_view(self, width: float, height: float) -> None:
        self._lens.set_film_size(width, height)

    def resize(self, width: int, height: int) -> None:
        if self.on_screen:
            self.on_screen.request_properties(WindowProperties(size=(width, height)))
        elif isinstance(self.output, GraphicsBuffer):
            self.output.set_size(width, height)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if self.on_screen is None or fullscreen == self.on_screen.is_fullscreen():
            return
        size = self._windowed_size
        if fullscreen:
            # The desktop's own size needs no change of video mode.
            self._windowed_size, size = self.size, _desktop_size(self.output.get_pipe()) or self.size
        self.on_screen.request_properties(WindowProperties(fullscreen=fullscreen, size=size))

    def draw(self) -> None:
        self.about_to_draw.emit()
        self.output.set_active(True)
        self._run_engine()

    def rest(self) -> None:
        """In place of `draw`: only hears the window's events."""
        self.output.set_active(False)
        self._run_engine()

    def picture(self) -> PNMImage:
        self.draw()
        image = PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        return image

    def close(self) -> None:
        self.engine.remove_window(self.output)

    def _run_engine(self) -> None:
        self.engine.render_frame()
        events = EventQueue.get_global_event_queue()
        while not events.is_queue_empty():  # Nothing else listens to Panda3D's own events.
            if events.dequeue_event().name == _CLOSE_REQUEST:
                self._is_asked_to_close = True


def attach_camera(output: GraphicsOutput, root: NodePath, mask: BitMask32 = OFF_SCREEN) -> OrthographicLens:
    """Makes `root` a flat scene that is drawn into `output` in the order of its tree."""
    output.set_clear_depth_active(True)
    lens = OrthographicLens()
    lens.set_near_far(-DEPTH, DEPTH)
    camera = Camera("camera", lens)
    camera.set_camera_mask(mask)
    output.make_display_region().set_camera(root.attach_new_node(camera))
    root.set_bin("unsorted", 0)
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    root.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
    # Panda3D would discard whatever has an alpha of 0, which here is light to be added.
    root.set_attrib(AlphaTestAttrib.make(AlphaTestAttrib.M_none, 0), 1)
    # Shaders move vertices beyond their bounds, and all of it is on screen anyway.
    root.node().set_bounds(OmniBoundingVolume())
    root.node().set_final(True)
    return lens


def make_buffer(host: GraphicsOutput, size: tuple[int, int], *, has_depth: bool = True) -> GraphicsBuffer:
    """A buffer that shares its host's textures and shaders, and can be resized."""
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable | GraphicsPipe.BF_refuse_parasite
    buffer = host.get_engine().make_output(
        host.get_pipe(),
        "buffer",
        0,
        _framebuffer(alpha=8, has_depth=has_depth),
        WindowProperties(size=size),
        flags,
        host.get_gsg(),
        host,
    )
    if not isinstance(buffer, GraphicsBuffer):
        raise NoOpenGLError(offscreen=True)
    return buffer


def _open_window(size: tuple[int, int] | None) -> GraphicsOutput:
    pipe = _pipe("pandagl")
    if pipe is None:
        raise NoOpenGLError(offscreen=False)
    properties = WindowProperties(size=size or _default_size(pipe), title=TITLE, origin=(-2, -2))
    properties.set_icon_filename(panda_name(ASSETS / "pictures" / "icon.png"))
    window = _make_output(pipe, properties, GraphicsPipe.BF_require_window)
    if window is None:
        raise NoOpenGLError(offscreen=False)
    return window


def _open_buffer(size: tuple[int, int]) -> GraphicsOutput:
    host = _offscreen_host()
    if host is None:
        raise NoOpenGLError(offscreen=True)
    return make_buffer(host, size)


@cache
def _offscreen_host() -> GraphicsOutput | None:
    """One context for the whole process. Only Linux has the headless module; the others need no display."""
    for module in ("p3headlessgl", "pandagl"):
        pipe = _pipe(module)
        if pipe and (
            host := _make_output(pipe, WindowProperties(size=(16, 16)), GraphicsPipe.BF_refuse_window)
        ):
            return host
    return None


@cache
def _pipe(module: str) -> GraphicsPipe | None:
    configure()
    keep_textures_off_the_heap()
    # Panda3D aborts at exit if a window outlives the interpreter.
    atexit.register(GraphicsEngine.get_global_ptr().remove_all_windows)
    if (bins := CullBinManager.get_global_ptr()).find_bin(FOREGROUND) < 0:
        bins.add_bin(FOREGROUND, CullBinManager.BT_unsorted, _FOREGROUND_SORT)
    pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
    return pipe if pipe and pipe.is_valid() else None


def _make_output(pipe: GraphicsPipe, properties: WindowProperties, flags: int) -> GraphicsOutput | None:
    engine = GraphicsEngine.get_global_ptr()
    flags |= GraphicsPipe.BF_fb_props_optional  # Or a driver's near match is thrown away.
    output = engine.make_output(pipe, TITLE, 0, _framebuffer(alpha=0), properties, flags)
    engine.open_windows()
    return output if output and output.is_valid() and output.get_gsg().get_supports_glsl() else None


def _framebuffer(*, alpha: int, has_depth: bool = True) -> FrameBufferProperties:
    properties = FrameBufferProperties()
    properties.set_rgb_color(True)
    properties.set_rgba_bits(8, 8, 8, alpha)
    properties.set_depth_bits(24 if has_depth else 0)
    properties.set_back_buffers(0 if alpha else 1)
    return properties


def _desktop_size(pipe: GraphicsPipe) -> tuple[int, int] | None:
    size = pipe.get_display_width(), pipe.get_display_height()
    return size if min(size) > 0 else None


def _default_size(pipe: GraphicsPipe) -> tuple[int, int]:
    """Wide, since macOS cuts a tall window short; and most of the desktop."""
    desktop = _desktop_size(pipe)
    if desktop is None:
        return _SMALLEST_DEFAULT
    height = round(_DESKTOP_SHARE * min(desktop[1], desktop[0] * 9 / 16))
    return height * 16 // 9, height
