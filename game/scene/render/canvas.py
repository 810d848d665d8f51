"""A texture that can be drawn into."""

from panda3d.core import GraphicsOutput, NodePath, PythonCallbackObject, Texture

from game.scene.render.window import Window, attach_camera, make_buffer


class Canvas:
    """Its `texture` stays with the driver, unless it `copies_to_ram`, which is slow."""

    def __init__(self, window: Window, *, has_depth: bool = False, copies_to_ram: bool = False) -> None:
        self.texture = Texture("canvas")
        self._window = window
        self._stage = NodePath("canvas")
        self._drawn: list[object] = []
        self._buffer = buffer = make_buffer(window.output, (16, 16), has_depth=has_depth)
        buffer.set_active(False)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.add_render_texture(
            self.texture, GraphicsOutput.RTM_copy_ram if copies_to_ram else GraphicsOutput.RTM_bind_or_copy
        )
        buffer.make_display_region().set_draw_callback(PythonCallbackObject(self._drawn.append))
        self._lens = attach_camera(buffer, self._stage)

    def draw(
        self,
        subject: NodePath,
        size: tuple[int, int],
        span: tuple[float, float] = (1, 1),
        *,
        clears: bool = True,
    ) -> None:
        """Draws what `subject` shows within `span` of its own units. The default fits a unit quad."""
        if size != tuple(self._buffer.size):
            self._buffer.set_size(*size)
        self._buffer.set_clear_color_active(clears)
        self._lens.set_film_size(*span)
        subject.reparent_to(self._stage)
        try:
            self._window.retry(self._render)
        finally:
            subject.detach_node()

    def close(self) -> None:
        self._window.engine.remove_window(self._buffer)

    def _render(self) -> bool:
        """False if the window refused the frame."""
        self._drawn.clear()
        self._buffer.set_active(True)
        self._window.poll_events()
        self._buffer.set_active(False)
        return bool(self._drawn)
