"""Turns the scene graph into batches before each frame.

Panda3D does not draw the scene graph itself. A node with a `Mesh` becomes part of a run, and any other
geometry gets a draw call of its own, all in the order of the tree. Only the branches that changed are read.
"""

import math
from collections.abc import Callable
from contextlib import closing
from typing import Any, NamedTuple

from panda3d.core import (
    ColorScaleAttrib,
    CullBinAttrib,
    LMatrix4f,
    NodePath,
    PandaNode,
    RenderState,
    ScissorAttrib,
    ScissorEffect,
    Texture,
    TransformState,
)

from game.scene.render.atlas import Atlas
from game.scene.render.batch import NO_STATE, RECORD, UNCLIPPED, WHITE, Batch, Draw, Shape, Unbatched, Vector
from game.scene.render.canvas import Canvas
from game.scene.render.window import Window
from game.scene.signals import Signal

_MESH = "mesh"
_SCISSOR = ScissorEffect.get_class_type()
_SCALE_STEP = math.sqrt(2)
_SWELL = 1.25
"""A mesh may grow this much before it is painted again, sharper."""


class Mesh(NamedTuple):
    shape: Callable[[Atlas, float], Shape]
    """Is given the pixels to one of its units. If it referred to its node, that would never be freed."""
    effect: Vector = (0.0, 0.0, 0.0, 0.0)
    """For its material's shader."""


def set_mesh(path: NodePath, mesh: Mesh | None) -> None:
    """It is drawn under the node's children.

    A mesh must not refer to its `Node`: the garbage collector cannot follow a cycle through Panda3D.
    """
    node = path.node()
    node.set_python_tag(_MESH, mesh)
    node.mark_bounds_stale()


def mesh_of(path: NodePath) -> Mesh | None:
    mesh: Mesh | None = path.get_python_tag(_MESH)
    return mesh


def is_drawn(path: NodePath) -> bool:
    """Whether it, or anything below it, has a mesh or geometry that is not hidden."""
    node = path.node()
    if node.is_overall_hidden():
        return False
    return bool(node.is_geom_node() or mesh_of(path)) or any(map(is_drawn, path.children))


class Renderer:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.atlas = Atlas(window)
        self.about_to_batch: Signal[[]] = Signal()
        self.shapes_expired: Signal[[]] = Signal()
        """The atlas has been cleared, so every shape must be made again."""
        self._batch = Batch(window.root.attach_new_node("batches"))
        self._tree = _Branch(self, window.scene.node())
        self._is_invalid = True
        window.root.set_shader_input("atlas", self.atlas.texture)
        window.about_to_draw.connect(self._update)
        self.atlas.cleared.connect(self._invalidate)

    def paint(self, scene: NodePath, size: tuple[int, int], **shader_inputs: Any) -> Texture:
        """Another scene, as the window would show it."""
        cleared = [True]
        disconnect = self.atlas.cleared.connect(lambda: cleared.append(True))
        while cleared:
            cleared.clear()
            draws = _Branch(self, scene.node()).update(_root_context(self.window), True)
        disconnect()
        drawing = NodePath("batches")
        drawing.set_state(self.window.root.get_state())
        for name, value in shader_inputs.items():
            drawing.set_shader_input(name, value, priority=1)
        Batch(drawing).draw(draws)
        self.atlas.flush()
        with closing(Canvas(self.window)) as canvas:
            canvas.draw(drawing, size, self.window.view_size)
        return canvas.texture

    def _invalidate(self) -> None:
        """Lets go at once, so that a screen's textures are freed before those of the next are loaded."""
        self._is_invalid = True
        self._tree = _Branch(self, self.window.scene.node())
        self._batch.draw(())

    def _update(self) -> None:
        while True:
            if self._is_invalid:
                self.shapes_expired.emit()
            self._is_invalid = False
            self.about_to_batch.emit()
            draws = self._tree.update(_root_context(self.window), False)
            if not self._is_invalid:  # Or the atlas filled up on the way.
                break
        self._batch.draw(draws)
        self.atlas.flush()


class _Context(NamedTuple):
    """What a node hands down to its children."""

    matrix: LMatrix4f
    state: RenderState
    tint: Vector
    run_state: RenderState
    """The part of `state` that a run needs: the scissor and the bin."""


def _root_context(window: Window) -> _Context:
    return _Context(LMatrix4f.ident_mat(), window.root.get_state(), WHITE, NO_STATE)


class _Branch:
    """A node of the scene graph, with what it and its children last drew."""

    def __init__(self, renderer: Renderer, node: PandaNode) -> None:
        self._renderer = renderer
        self._node = node
        self._is_shown = False
        self._transform: Any = TransformState.make_identity()
        self._state: Any = NO_STATE
        self._children: dict[int, _Branch] = {}
        self._mesh: Mesh | None = None
        self._shape: Shape | None = None
        self._sharp_until = 0.0
        self._own: list[Draw] = []
        self._draws: list[Draw] | None = None
        self._unbatched: Unbatched | None = None
        if node.is_geom_node():
            self._unbatched = Unbatched(NodePath("unbatched"))
            self._unbatched.path.node().add_child(node)

    def update(self, parent: _Context, has_moved: bool) -> list[Draw]:
        """`has_moved` says that `parent` is not what it was last time."""
        node, mesh = self._node, self._mesh
        if self._draws is None or node.is_bounds_stale():
            was_shown, self._is_shown = self._is_shown, node.get_draw_show_mask().is_all_on()
            if not self._is_shown:
                self._children, self._draws = {}, []  # Its changes go unnoticed from here on.
                return self._draws
            # Pointers are compared, since every change makes a new object. The stubs do not know `this`.
            transform: Any = node.get_transform()
            state: Any = node.get_state()
            children: Any = node.get_children()
            if not was_shown or transform.this != self._transform.this or state.this != self._state.this:
                has_moved, self._transform, self._state = True, transform, state
            if not self._unbatched:
                mesh = node.get_python_tag(_MESH)
                known = self._children
                self._children = {
                    (key := child.this): known.get(key) or _Branch(self._renderer, child)
                    for child in children
                }
        elif not (has_moved and self._is_shown):
            return self._draws

        if self._unbatched:
            if has_moved:
                self._unbatched.path.set_mat(parent.matrix)
                self._unbatched.path.set_state(parent.state)
            self._draws = [(self._unbatched, b"", b"")]
            return self._draws
        if not (mesh or self._mesh or self._children):
            self._draws, self._is_shown = [], False  # So it is read afresh when it gets something to draw.
            return self._draws
        if has_moved:
            self._context = self._composed(parent)
        if mesh is not self._mesh or (mesh and has_moved):
            self._place(mesh)
        draws = self._draws = self._own[:]
        for branch in self._children.values():
            draws += branch.update(self._context, has_moved)
        return draws

    def _composed(self, parent: _Context) -> _Context:
        matrix, state, tint, run_state = parent
        if not self._transform.is_identity():
            matrix = self._transform.get_mat() * matrix
        if not self._state.is_empty():
            state = state.compose(self._state)
            if isinstance(scale := state.get_attrib(ColorScaleAttrib), ColorScaleAttrib):
                colour = scale.get_scale()
                tint = colour[0], colour[1], colour[2], colour[3]
            if cull_bin := self._state.get_attrib(CullBinAttrib):
                run_state = run_state.add_attrib(cull_bin)
        if self._children and isinstance(effect := self._node.get_effect(_SCISSOR), ScissorEffect):
            width, height = self._renderer.window.view_size
            low, high = (matrix.xform_point(effect.get_point(corner)) for corner in (0, 1))
            edges = low.x / width, high.x / width, low.z / height, high.z / height
            scissor = ScissorAttrib.make(*(edge + 0.5 for edge in edges))
            state, run_state = state.add_attrib(scissor), run_state.add_attrib(scissor)
        return _Context(matrix, state, tint, run_state)

    def _place(self, mesh: Mesh | None) -> None:
        last, self._mesh, self._own = self._mesh, mesh, []
        if mesh is None:
            return
        matrix, _, tint, run_state = self._context
        cell = matrix.get_cell
        axes = cell(0, 0), cell(0, 2), cell(2, 0), cell(2, 2)
        scale, window = math.hypot(axes[0], axes[1]), self._renderer.window
        if self._shape is None or last is None or mesh.shape is not last.shape or scale > self._sharp_until:
            step = _SCALE_STEP ** math.ceil(math.log(max(scale / _SWELL, 1), _SCALE_STEP))
            self._sharp_until = step * _SWELL
            self._shape = mesh.shape(self._renderer.atlas, step * window.size[0] / window.view_size[0])
        if (shape := self._shape).vertices:
            record = RECORD.pack(*axes, cell(3, 0), cell(3, 2), 0, UNCLIPPED, *tint, *mesh.effect)
            self._own = [((shape.material, run_state), shape.vertices, record * shape.count)]
