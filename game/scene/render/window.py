"""The window, or an offscreen buffer. This replaces ShowBase, and sets no builtins."""

import atexit
import sys
import time
from collections.abc import Callable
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
    PythonCallbackObject,
    TransparencyAttrib,
    WindowProperties,
    load_prc_file_data,
)

from game.content.paths import ASSETS
from game.errors import UserError
from game.scene.render.memory import keep_textures_off_the_heap
from game.scene.render.placement import Placement
from game.scene.render.x11 import frame_corner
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
_CLOSE_REQUEST, _WINDOW_EVENT = "close-request", "window-event"
_ICON = ASSETS / "pictures" / ("icon.ico" if sys.platform == "win32" else "icon.png")
_CENTRED = (-2, -2)
_RETRY_CPU_SECONDS = 5
"""Processor time, which is how Panda3D times its own wait for the window manager."""
_MINIMISED_POLL_SECONDS = 0.05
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


class WindowClosed(BaseException):
    """The player closed a window that would not draw. Like SystemExit, this is no error."""


@cache
def configure() -> None:
    load_prc_file_data("pho-logic", _CONFIG)


def panda_name(path: Path) -> Filename:
    return Filename.from_os_specific(str(path))


class Window:
    def __init__(
        self,
        size: tuple[int, int] | None = None,
        *,
        offscreen: bool = False,
        placement: Placement | None = None,
    ) -> None:
        """`size` wins over `placement`."""
        self.engine = GraphicsEngine.get_global_ptr()
        self.engine.set_auto_flip(True)  # Or a frame would not show until the next is drawn.
        self.output = _open_buffer(size or _SMALLEST_DEFAULT) if offscreen else _open_window(size, placement)
        self.on_screen = self.output if isinstance(self.output, GraphicsWindow) else None
        self._placement = Placement(0, 0, *self.size)
        self._wants_fullscreen = False
        self._fullscreen_size: tuple[int, int] | None = None
        self._is_asked_to_close = False
        self._drawn: list[object] = []
        if self.on_screen:
            # Or it would close during any painting, and leave the rest of that frame nothing to paint with.
            self.on_screen.set_close_request_event(_CLOSE_REQUEST)
            self.on_screen.set_window_event(_WINDOW_EVENT)
            self._note_placement()
        # Panda3D does not say whether it drew a frame, so an empty region reports it. The callback is a
        # builtin, since Ctrl+C would be raised inside a Python function, in the middle of the frame.
        self.output.make_display_region().set_draw_callback(PythonCallbackObject(self._drawn.append))
        self.output.set_clear_color((0, 0, 0, 1))
        self.output.set_clear_color_active(True)

        self.root = NodePath("window")
        """What Panda3D draws."""
        self.scene = NodePath("scene")
        """What the renderer reads. Under `root`, any frame of any buffer would clear its marks of change."""
        self._lens = attach_camera(self.output, self.root, ON_SCREEN)
        self.view_size = (1.0, 1.0)
        """What the window shows of the scene, in design units."""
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
        return self.on_screen is None or (
            self.on_screen.get_properties().get_foreground() and not self.is_minimised
        )

    @property
    def is_minimised(self) -> bool:
        return self.on_screen is not None and self.on_screen.get_properties().get_minimized()

    @property
    def placement(self) -> Placement:
        """Where it last was while neither fullscreen nor minimised."""
        self._note_placement()
        return self._placement

    @property
    def has_changed(self) -> bool:
        """Whether anything in the scene was touched since it was last drawn."""
        return self.scene.node().is_bounds_stale()

    @property
    def renderer(self) -> str:
        return self.output.get_gsg().get_driver_renderer()

    def invalidate(self) -> None:
        """For a change that the scene graph cannot see, such as to a texture's contents."""
        self.scene.node().mark_bounds_stale()

    def frame_view(self, width: float, height: float) -> None:
        self.view_size = width, height
        self._lens.set_film_size(width, height)

    def resize(self, width: int, height: int) -> None:
        if self.on_screen:
            self.on_screen.request_properties(WindowProperties(size=(width, height)))
        elif isinstance(self.output, GraphicsBuffer):
            self.output.set_size(width, height)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if self.on_screen is None or fullscreen == self._wants_fullscreen:
            return
        placement, self._wants_fullscreen = self.placement, fullscreen
        properties = WindowProperties(fullscreen=fullscreen, size=placement.size, origin=placement.origin)
        if fullscreen:
            properties.clear_origin()
            # The desktop's own size needs no change of video mode.
            properties.set_size(*_desktop_size(self.output.get_pipe()) or self.size)
        self.on_screen.request_properties(properties)

    def draw(self) -> bool:
        """False if the frame was refused. Then `has_changed` holds, now or once the window is restored."""
        self.about_to_draw.emit()
        self.scene.node().get_bounds()  # This clears the marks.
        self.output.set_active(True)
        self._drawn.clear()
        self._run_engine()
        if not self._drawn and not self.is_minimised:
            self.invalidate()
        return bool(self._drawn)

    def retry(self, attempt: Callable[[], bool]) -> None:
        """Repeats a drawing until it succeeds. Each attempt must call `draw` or `poll_events`.

        Neither a window nor its buffers draw while a request for a size or a place is pending, and a
        minimised one may not until it is restored. Raises WindowClosed if it is closed meanwhile.
        """
        start = time.process_time()
        while not attempt():
            if not self.is_open:
                raise WindowClosed
            if self.is_minimised:
                time.sleep(_MINIMISED_POLL_SECONDS)
                start = time.process_time()
            elif time.process_time() - start > _RETRY_CPU_SECONDS:
                raise RuntimeError("the graphics driver refuses to draw")

    def poll_events(self) -> None:
        """In place of `draw`: only handles the window's events."""
        self.output.set_active(False)
        self._run_engine()

    def picture(self) -> PNMImage:
        self.retry(self.draw)
        image = PNMImage()
        self.output.get_screenshot(image)
        image.remove_alpha()
        return image

    def close(self) -> None:
        if self._wants_fullscreen:  # macOS would keep every display captured, and hide any error message.
            self.set_fullscreen(False)
            self.poll_events()
        self.engine.remove_window(self.output)

    def _run_engine(self) -> None:
        self.engine.render_frame()
        events = EventQueue.get_global_event_queue()
        while not events.is_queue_empty():  # Nothing else listens to Panda3D's own events.
            name = events.dequeue_event().name
            if name == _CLOSE_REQUEST:
                self._is_asked_to_close = True
            elif name == _WINDOW_EVENT:
                self._note_placement()
                self.invalidate()

    def _note_placement(self) -> None:
        window = self.on_screen
        if window is None or window.is_closed() or self.is_minimised:
            return
        if self._wants_fullscreen or window.is_fullscreen():
            if self.size != self._placement.size:
                self._fullscreen_size = self.size
        elif self.size != self._fullscreen_size:  # It keeps that size for a moment after leaving fullscreen.
            if sys.platform == "linux":
                x, y = frame_corner(window.get_window_handle().get_int_handle())
            else:
                x, y = window.get_properties().get_origin()
            self._placement = Placement(x, y, *self.size)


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


def _open_window(size: tuple[int, int] | None, placement: Placement | None) -> GraphicsOutput:
    pipe = _pipe("pandagl")
    if pipe is None:
        raise NoOpenGLError(offscreen=False)
    origin = _CENTRED
    if size is None and placement and (desktop := _desktop_size(pipe)):
        placement = placement.within(desktop)
        origin, size = placement.origin, placement.size
    properties = WindowProperties(size=size or _default_size(pipe), title=TITLE, origin=origin)
    properties.set_icon_filename(panda_name(_ICON))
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
