"""What Mesa forgives and other drivers may not."""

import re

import pytest

from game.content.paths import ASSETS

NUMBER = r"\s*(-?[0-9.]+)\s*"


@pytest.mark.parametrize("path", sorted((ASSETS / "shaders").iterdir()), ids=lambda path: path.name)
def test_smoothstep_has_constant_edges_that_ascend(path):
    for call in re.split(r"smoothstep\s*\(", path.read_text(encoding="utf-8"))[1:]:
        edges = re.match(f"{NUMBER},{NUMBER},", call)
        assert edges, f"use ramp() for computed edges: {call.splitlines()[0]}"
        assert float(edges[1]) < float(edges[2]), f"use ramp() for falling edges: {call.splitlines()[0]}"
