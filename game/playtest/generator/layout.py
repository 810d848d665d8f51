"""Composes a board from an outline and motifs. No bot plays here."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from game.content.campaign.generator.fields import NOTHING, SPECIAL
from game.content.campaign.generator.motifs import HOLE, Height, Motif
from game.content.campaign.generator.tuning import GeneratorTuning, Label
from game.content.campaign.lanes import ARROWS
from game.playtest.generator.chance import Chance
from game.playtest.generator.outline import Outline
from game.playtest.generator.placement import Stamp, stamps

_TRIES_AT_A_MOTIF, _TRIES_AT_A_DESIGN = 12, 3
_TOKEN = 4
"""An obstacle with under a quarter of the cells that make a stage would play no part in it."""
_LIE_OVER_LAMPS = ("steamer", "hyacinth", "wrap", "coconut", "scooter", "current")
_MAY_DRIFT = ("coconut", "tiffin", SPECIAL)
"""What may share a cell with a lane."""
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

    @property
    def shows_its_figure(self) -> bool:
        return any(part.motif in self.outline.designs for part in self.parts)


@dataclass(frozen=True)
class Composer:
    tuning: GeneratorTuning
    label: Label
    motifs: Mapping[str, Motif]
    cast: tuple[str, ...]
    """The obstacles that a layout holds. The first get the best places."""
    chance: Chance

    def compose(self, outline: Outline, *, with_specials: bool) -> Layout | None:
        """None if some obstacle found no room, or if there is too little to do."""
        layout = Layout(outline)
        if not outline.is_symmetric or self.chance.happens(self.tuning.composition.design_chance):
            designs = [("its design", design) for design in outline.designs]
            any(self._add(layout, kind, designs) for kind in self.cast * _TRIES_AT_A_DESIGN)
        if self.cast and not outline.is_symmetric and not layout.shows_its_figure:
            return None  # A centred motif would look misplaced on it.
        for kind in self.cast:
            if kind in layout.marks or self._underlay(layout, kind):
                continue
            if not self._add(layout, kind, self.motifs.items()):
                return None
        if not self._is_enough(layout.marks):
            return None
        if with_specials:
            self._add(layout, SPECIAL, self.motifs.items())
        return layout

    @property
    def _is_roomy(self) -> bool:
        return len(self.cast) <= self.tuning.composition.roomy_kinds

    def _is_enough(self, marks: Marks) -> bool:
        """Each obstacle gives its share of what a stage needs, and more kinds need more in all."""
        kinds = [kind for kind in self.cast if kind != "current"]
        shares = (Fraction(len(marks[kind]), self.tuning.obstacles[kind].cells[0]) for kind in kinds)
        return not kinds or (
            sum(shares) >= self.label.fullness * (len(kinds) + 3) / 4 and _lanes_matter(marks)
        )

    def _underlay(self, layout: Layout, kind: str) -> bool:
        """Lamps may repeat the motif of another obstacle, beneath it."""
        if kind != "lamp":
            return False
        least = self.tuning.obstacles[kind].cells[0] // 2
        covers = [cells for cover in _LIE_OVER_LAMPS if len(cells := layout.cells(cover)) >= least]
        if covers and (not self._is_roomy or self.chance.happens(self.tuning.composition.underlay_chance)):
            layout.marks[kind] = dict(self.chance.pick(covers))
        return kind in layout.marks

    def _add(self, layout: Layout, kind: str, motifs: Iterable[tuple[str, Motif]]) -> bool:
        """Tries a few of the motifs that can show this kind."""
        parts = self._parts_with(layout, kind, motifs)
        weights = {number: weight for number, (_, weight) in enumerate(parts)}
        for _ in range(min(_TRIES_AT_A_MOTIF, len(parts))):
            del weights[number := self.chance.pick_weighted(weights)]
            part = parts[number][0]
            for stamp in self.chance.shuffled(stamps(part.motif, "".join(part.fillings), layout.outline)):
                marks: Marks = {}
                for cell, sign in stamp.items():
                    marks.setdefault(part.fillings[sign], {})[cell] = sign
                together = layout.marks | {name: layout.cells(name) | cells for name, cells in marks.items()}
                is_last = all(name in together for name in self.cast)
                if kind not in marks or (is_last and not self._is_enough(together)):
                    continue
                if self._has_room(layout, part.motif, marks) and self._is_fair(layout.outline, together):
                    layout.marks = together
                    layout.parts.append(part)
                    return True
        return False

    def _parts_with(
        self, layout: Layout, kind: str, motifs: Iterable[tuple[str, Motif]]
    ) -> list[tuple[Part, int]]:
        """Each motif with one way to fill it, and a weight that favours showing all that is missing."""
        missing = [name for name in self.cast if name not in layout.marks]
        usable = (*missing, kind, NOTHING)
        parts = []
        for key, motif in motifs:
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
                    ways.append((choice, self.tuning.composition.shared_motif ** min(more, 2)))
            if ways:
                choice = self.chance.pick_weighted(weights := dict(ways))
                filled = {slot: name for slot, name in zip(slots, choice, strict=True) if name != NOTHING}
                fillings = fixed | filled | {slot.upper(): name for slot, name in filled.items()}
                parts.append((Part(key, motif, fillings), motif.weight * weights[choice]))
        return parts

    def _has_room(self, layout: Layout, motif: Motif, marks: Marks) -> bool:
        """Motifs keep a cell apart, so that each can be made out. Lanes and the edges are exempt."""
        keeps_apart = self._is_roomy and not all(height in _AT_THE_EDGE for height in motif.at)
        for (new, cells), (old, taken) in product(marks.items(), layout.marks.items()):
            may_share = "current" in (new, old) and (new in _MAY_DRIFT or old in _MAY_DRIFT)
            if not may_share and not cells.keys().isdisjoint(taken):
                return False
            may_touch = not keeps_apart or not {new, old}.isdisjoint(("current", "tiffin", SPECIAL))
            if not may_touch and any(cell.is_beside(other) for cell, other in product(cells, taken)):
                return False
        return True

    def _is_fair(self, outline: Outline, marks: Marks) -> bool:
        """Whether each obstacle has a fair share, the board stays open, and tiffins have a way down."""
        rules, cells = self.tuning.composition, outline.cells
        for kind in self.cast:
            least, most = self.tuning.obstacles[kind].cells
            crowded = max(least, most * rules.roomy_kinds // len(self.cast))
            fewest = least / _TOKEN if self._is_roomy else 0
            if kind in marks and not fewest <= len(marks[kind]) <= min(most, crowded):
                return False
        blocked = sum(len(marks[kind]) for kind in marks if kind not in ("lamp", "current", SPECIAL))
        if blocked > rules.most_blocked * len(cells):
            return False
        for tiffin in marks.get("tiffin", ()):
            below = [cell for cell in cells if cell.column == tiffin.column and cell.row > tiffin.row]
            if len(below) < rules.tiffin_drop or any(tree in below for tree in marks.get("tree", ())):
                return False
        return True


def _lanes_matter(marks: Marks) -> bool:
    """A current must run over or beside another obstacle, or across a tiffin's way down."""
    others = [(kind, cell) for kind in marks if kind not in ("current", HOLE) for cell in marks[kind]]
    return "current" not in marks or any(
        lane == cell
        or lane.is_beside(cell)
        or (kind == "tiffin" and lane.column == cell.column and lane.row > cell.row)
        for lane, (kind, cell) in product(marks["current"], others)
    )
