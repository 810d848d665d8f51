"""Composes a board from an outline and motifs. No bot plays here."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from game.content.campaign.generator.fields import NOTHING, SPECIAL
from game.content.campaign.generator.motifs import HOLE, Height, Motif
from game.content.campaign.generator.tuning import GeneratorTuning
from game.content.campaign.lanes import ARROWS
from game.playtest.generator.chance import Chance
from game.playtest.generator.outline import Outline
from game.playtest.generator.placement import Stamp, stamps

_TRIES_AT_A_MOTIF = 12
_MOST_EXTRA_MOTIFS = 2
_LIE_OVER_LAMPS = ("steamer", "hyacinth", "wrap", "coconut", "scooter", "current")
_AT_THE_EDGE = (Height.CEILING, Height.FLOOR)

Marks = dict[str, Stamp]
"""An obstacle's name, SPECIAL or HOLE → its cells, with the motif's sign for each."""


class Part(NamedTuple):
    key: str
    motif: Motif
    fillings: Mapping[str, str]
    """Sign → what it stands for."""


@dataclass
class Layout:
    outline: Outline
    marks: Marks = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)

    def cells(self, kind: str) -> Stamp:
        return self.marks.get(kind, {})


class Composer:
    def __init__(
        self, tuning: GeneratorTuning, motifs: Mapping[str, Motif], cast: tuple[str, ...], chance: Chance
    ) -> None:
        """`cast` has the obstacles that a layout holds."""
        self._tuning, self._motifs, self._cast, self._chance = tuning, motifs, cast, chance
        self._is_roomy = len(cast) <= tuning.composition.roomy_kinds

    def compose(self, outline: Outline, *, with_specials: bool) -> Layout | None:
        """None if some obstacle found no room."""
        layout = Layout(outline)
        for kind in self._cast:
            if kind not in layout.marks and not (self._underlay(layout, kind) or self._add(layout, kind)):
                return None
        with_goals = [kind for kind in self._cast if kind != "current"]
        for _ in range(_MOST_EXTRA_MOTIFS):
            if with_goals and self._fullness(layout) < 1:
                self._add(layout, self._chance.pick(with_goals))
        if with_specials:
            self._add(layout, SPECIAL)
        return None if with_goals and self._fullness(layout) < 1 else layout

    def _fullness(self, layout: Layout) -> Fraction:
        """At 1 there is enough for a stage."""
        shares = self._tuning.obstacles
        return sum(
            (Fraction(len(layout.cells(kind)), shares[kind].cells[0]) for kind in self._cast), Fraction()
        )

    def _underlay(self, layout: Layout, kind: str) -> bool:
        """Lamps may repeat the motif of another obstacle, beneath it."""
        if kind != "lamp":
            return False
        least = self._tuning.obstacles[kind].cells[0] // 2
        covers = [cells for cover in _LIE_OVER_LAMPS if len(cells := layout.cells(cover)) >= least]
        if covers and (not self._is_roomy or self._chance.happens(self._tuning.composition.underlay_chance)):
            layout.marks[kind] = dict(self._chance.pick(covers))
        return kind in layout.marks

    def _add(self, layout: Layout, kind: str) -> bool:
        """Tries a few of the motifs that can show this kind."""
        parts = self._parts_with(layout, kind)
        weights = {number: weight for number, (_, weight) in enumerate(parts)}
        for _ in range(min(_TRIES_AT_A_MOTIF, len(parts))):
            del weights[number := self._chance.pick_weighted(weights)]
            part = parts[number][0]
            for stamp in self._chance.shuffled(stamps(part.motif, "".join(part.fillings), layout.outline)):
                marks: Marks = {}
                for cell, sign in stamp.items():
                    marks.setdefault(part.fillings[sign], {})[cell] = sign
                if (
                    kind in marks
                    and self._has_room(layout, part.motif, marks)
                    and self._is_fair(layout, marks)
                ):
                    layout.marks |= {name: layout.cells(name) | cells for name, cells in marks.items()}
                    layout.parts.append(part)
                    return True
        return False

    def _parts_with(self, layout: Layout, kind: str) -> list[tuple[Part, int]]:
        """Each motif with one way to fill it, and a weight that favours showing all that is missing."""
        missing = [name for name in self._cast if name not in layout.marks]
        usable = (*missing, kind, NOTHING)
        parts = []
        for key, motif in self._motifs.items():
            slots, fixed = motif.slots, {HOLE: HOLE}
            if motif.has_current:
                if "current" not in usable:
                    continue
                fixed |= dict.fromkeys(ARROWS, "current")
            ways = []
            for choice in product(*([name for name in names if name in usable] for names in slots.values())):
                shown = (*choice, *fixed.values())
                if kind in shown:
                    more = sum(name in shown for name in missing if name != kind)
                    ways.append((choice, self._tuning.composition.shared_motif ** min(more, 2)))
            if ways:
                choice = self._chance.pick_weighted(weights := dict(ways))
                filled = {slot: name for slot, name in zip(slots, choice, strict=True) if name != NOTHING}
                fillings = fixed | filled | {slot.upper(): name for slot, name in filled.items()}
                parts.append((Part(key, motif, fillings), motif.weight * weights[choice]))
        return parts

    def _has_room(self, layout: Layout, motif: Motif, marks: Marks) -> bool:
        """Motifs keep a cell apart, so that each can be made out. Lanes and the edges are exempt."""
        keeps_apart = self._is_roomy and not all(height in _AT_THE_EDGE for height in motif.at)
        for (new, cells), (old, taken) in product(marks.items(), layout.marks.items()):
            if not cells.keys().isdisjoint(taken):
                return False
            may_touch = not keeps_apart or not {new, old}.isdisjoint(("current", "tiffin", SPECIAL))
            if not may_touch and any(cell.is_beside(other) for cell, other in product(cells, taken)):
                return False
        return True

    def _is_fair(self, layout: Layout, marks: Marks) -> bool:
        """Whether it leaves the board open enough to play on, and the tiffins a way down."""
        rules, outline = self._tuning.composition, layout.outline
        counts = Counter({kind: len(cells) for kind, cells in layout.marks.items()})
        counts.update({kind: len(cells) for kind, cells in marks.items()})
        for kind in self._cast:
            least, most = self._tuning.obstacles[kind].cells
            if counts[kind] > (
                most if self._is_roomy else max(least, most * rules.roomy_kinds // len(self._cast))
            ):
                return False
        cells = outline.cells
        blocked = counts.total() - counts["lamp"] - counts["current"] - counts[SPECIAL]
        if blocked > rules.most_blocked * len(cells):
            return False
        trees = [*layout.cells("tree"), *marks.get("tree", ())]
        for tiffin in (*layout.cells("tiffin"), *marks.get("tiffin", ())):
            below = [cell for cell in cells if cell.column == tiffin.column and cell.row > tiffin.row]
            if len(below) < rules.tiffin_drop or any(tree in below for tree in trees):
                return False
        return True
