"""The report's pictures, as SVG that needs no style sheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from game.content.campaign.lanes import draw_lanes
from game.content.stage import Difficulty
from game.playtest.report import wording
from game.playtest.report.markup import Markup, tag
from game.playtest.stats import StageStats
from game.profile.attempts import Attempt, Ending
from game.rules.campaign import Setup, Special
from game.rules.campaign.obstacles import LAYERS, PIECE_NAMES, PIECES, layered_name
from game.rules.campaign.obstacles.current import is_ring
from game.rules.grid import EMPTY, VOID, Cell, cells_of

PANEL, GRID, MUTED, TEXT = "#1f1a2e", "#39324f", "#a99fc0", "#f7efe2"
GOLD, PLAYER, ALARM = "#ffc15e", "#6fd3ff", "#ff6b6b"
LABEL_COLOURS = {
    Difficulty.EASY: "#58c99a",
    Difficulty.MEDIUM: "#e3b74f",
    Difficulty.HARD: "#f0854d",
    Difficulty.VERY_HARD: "#d96bb3",
}
_SPECIAL_SIGNS = {
    Special.ROW_POPPER: "↔",
    Special.COLUMN_POPPER: "↕",
    Special.STICKY_RICE: "R",
    Special.FIRECRACKER: "F",
    Special.DRAGON_FLY: "D",
}
_HEAT = ((44, 30, 74), (140, 41, 107), (232, 93, 60), (255, 224, 130))
_CELL = 24
_SMALL = (300, 190)
_MOST_NAMES = 40


@dataclass(frozen=True)
class _Plot:
    """Slots from 0 along the bottom, and shares from 0 to 1 up the side."""

    width: int
    height: int
    slots: int
    left = 44
    top = 16

    @property
    def slot(self) -> float:
        return (self.width - self.left - 10) / self.slots

    def x(self, slot: float) -> float:
        return self.left + (slot + 0.5) * self.slot

    def y(self, share: float) -> float:
        return self.top + (1 - share) * (self.height - self.top - 26)

    def grid_lines(self, names: Mapping[float, str]) -> Iterator[Markup]:
        for share, name in names.items():
            yield _line(self.left, self.y(share), self.width - 10, self.y(share), stroke=GRID)
            yield _text(name, self.left - 6, self.y(share) + 4, anchor="end")

    def name(self, slot: int, name: str) -> Markup:
        return _text(name, self.x(slot), self.height - 9)

    def move_names(self, moves: int) -> Iterator[Markup]:
        every = 5 * ceil(moves / 40) if moves > 8 else 1
        return (self.name(move - 1, str(move)) for move in range(every, moves + 1, every))

    def bar(self, slot: int, low: float, high: float, tip: str, **paint: object) -> Markup:
        width = 0.78 * self.slot
        box = {"x": self.x(slot) - width / 2, "y": self.y(high), "height": self.y(low) - self.y(high)}
        return tag("rect", tag("title", tip), width=width, rx=min(4.0, width / 5), **box, **paint)

    def path(self, points: Iterable[tuple[float, float]]) -> str:
        return " ".join(f"{self.x(slot):.1f},{self.y(share):.1f}" for slot, share in points)


def curve(stages: Sequence[StageStats], attempts: Mapping[str, Sequence[Attempt]]) -> Markup:
    """Each stage's win rate and interval, over the band of its label."""
    plot = _Plot(1000, 340, max(len(stages), 8))
    parts = [tag("rect", width=plot.width, height=plot.height, rx=12, fill=PANEL)]
    parts += plot.grid_lines({step / 5: f"{20 * step}%" for step in range(6)})
    for slot, figures in enumerate(stages):
        band, colour = figures.band, LABEL_COLOURS[figures.stage.difficulty]
        tip = f"{wording.label(figures)}: {band}"
        parts.append(plot.bar(slot, band.low, band.high, tip, fill=colour, fill_opacity=0.42))
        if slot % ceil(len(stages) / _MOST_NAMES) == 0:
            parts.append(plot.name(slot, wording.stem(figures)[: max(3, int(plot.slot / 7))]))
    rates = plot.path((slot, figures.win_rate.rate) for slot, figures in enumerate(stages))
    parts.append(tag("polyline", points=rates, fill="none", stroke=TEXT, stroke_opacity=0.55))
    for slot, figures in enumerate(stages):
        estimate, x = figures.win_rate, plot.x(slot)
        colour = ALARM if figures.in_band is False else TEXT
        tip = tag("title", f"{wording.name(figures)}: {estimate}")
        parts.append(_line(x, plot.y(estimate.low), x, plot.y(estimate.high), stroke=colour, stroke_width=2))
        parts.append(tag("circle", tip, cx=x, cy=plot.y(estimate.rate), r=4.5, fill=colour, stroke=PANEL))
        if (own := wording.win_rate(attempts.get(figures.file, ()))) is not None:
            parts.append(_diamond(x + min(9, plot.slot / 4), plot.y(own), f"You: {own:.0%}"))
    return _svg(plot.width, plot.height, "Win rates against their bands", parts)


def board_picture(figures: StageStats) -> Markup:
    parts = []
    for cell, piece in _pieces(figures):
        if piece == EMPTY:
            parts.append(_cell(cell, "#e9d3a6" if sum(cell) % 2 else "#dcc08a", "random"))
        elif piece in PIECES:
            sign = PIECES[piece].signs[PIECES[piece].codes.index(piece)]
            parts.append(
                _cell(cell, "#3aa89b" if PIECES[piece].is_fixed else "#b9e07a", PIECE_NAMES[piece], sign)
            )
        elif piece in _SPECIAL_SIGNS:
            parts.append(_cell(cell, "#ff8a75", PIECE_NAMES[piece], _SPECIAL_SIGNS[Special(piece)]))
        else:
            initials = "".join(word[0] for word in PIECE_NAMES[piece].split("_")[:2])
            parts.append(_cell(cell, "#fff6e0", PIECE_NAMES[piece], initials))
    return _board(figures, "The board", [*parts, *_overlays(figures.stage.setup)])


def _overlays(setup: Setup) -> Iterator[Markup]:
    """A layer is a border, thicker for each layer and dashed if it holds its food. A lane is a line."""
    for name, rows in setup.layers.items():
        paint = (
            {"stroke": "#1d7a35", "stroke_dasharray": "4 2"}
            if LAYERS[name].shields
            else {"stroke": "#7a3fb8"}
        )
        for (row, column), depth in cells_of(rows):
            if depth:
                box = {"x": _CELL * column + 3, "y": _CELL * row + 3, "width": _CELL - 6, "height": _CELL - 6}
                tip = tag("title", layered_name(name, depth))
                yield tag("rect", tip, rx=3, fill="none", stroke_width=2 * depth, **box, **paint)
    for lane in setup.currents:
        cells = (*lane, lane[0]) if is_ring(lane) else lane
        points = " ".join(f"{_CELL * (column + 0.5):g},{_CELL * (row + 0.5):g}" for row, column in cells)
        paint = {
            "stroke": "#2b8fe0",
            "stroke_opacity": "0.45",
            "stroke_width": "14",
            "stroke_linecap": "round",
        }
        yield tag("polyline", tag("title", "current"), points=points, fill="none", **paint)
    for (row, column), arrow in draw_lanes(setup.currents).items():
        if setup.board[row][column] == EMPTY:
            yield _text(arrow, _CELL * (column + 0.5), _CELL * row + 16, colour=PANEL)


def heat_map(figures: StageStats) -> Markup:
    heat = figures.heat
    hottest = max(map(max, heat)) or 1
    parts = []
    for cell, _ in _pieces(figures):
        clears = heat[cell.row][cell.column]
        parts.append(_cell(cell, _heat_colour(clears / hottest), f"{clears:.2f} a game"))
    return _board(figures, "Where tiles are cleared", parts)


def histogram(figures: StageStats, attempts: Sequence[Attempt]) -> Markup:
    """Moves needed to win. Its last bar is the games that twice the budget did not win."""
    budget, needed, never = figures.stage.setup.moves, figures.moves_needed, figures.never_won
    own = {attempt.moves_used for attempt in attempts if attempt.outcome is Ending.WON}
    last = 2 * budget if never else max(budget + 1, *needed, *own)
    plot = _Plot(*_SMALL, slots=last + 2)
    tallest = max([never, *needed.values()])
    parts = [*plot.grid_lines({0: "0", 1: f"{tallest / figures.totals.games:.0%}"}), *plot.move_names(last)]
    for moves, games in sorted(needed.items()):
        tip = f"{wording.counted(moves, 'move')}: {wording.counted(games, 'game')}"
        parts.append(plot.bar(moves - 1, 0, games / tallest, tip, fill=GOLD if moves <= budget else MUTED))
    if never:
        tip = f"More than {last} moves: {wording.counted(never, 'game')}"
        parts.append(plot.bar(last + 1, 0, never / tallest, tip, fill=ALARM))
    edge = plot.x(budget - 0.5)
    parts.append(_line(edge, plot.y(1), edge, plot.y(0), stroke=TEXT, stroke_dasharray="3 3"))
    parts.append(_text("budget", edge, plot.y(1) - 5))
    parts += [
        _diamond(plot.x(used - 1), plot.y(0), f"You won in {used}") for used in sorted(own) if used <= last
    ]
    return _svg(*_SMALL, "Moves needed", parts)


def progress(figures: StageStats) -> Markup:
    shares = [max(0, share) for share in figures.progress]  # An obstacle that spreads can undo it all.
    plot = _Plot(*_SMALL, slots=len(shares))
    line = plot.path([(-0.5, 0), *enumerate(shares)])
    area = f"{line} {plot.path([(len(shares) - 1, 0)])}"
    parts = [*plot.grid_lines({0: "0", 0.5: "50%", 1: "100%"}), *plot.move_names(len(shares))]
    parts.append(tag("polygon", points=area, fill=GOLD, fill_opacity=0.14))
    parts.append(tag("polyline", points=line, fill="none", stroke=GOLD, stroke_width=2))
    return _svg(*_SMALL, "Progress by move", parts)


def _svg(width: int, height: int, description: str, parts: Iterable[Markup]) -> Markup:
    return tag(
        "svg",
        parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        role="img",
        aria_label=description,
        font_family="system-ui, sans-serif",
        font_size=11,
    )


def _pieces(figures: StageStats) -> Iterator[tuple[Cell, int]]:
    return ((cell, piece) for cell, piece in cells_of(figures.stage.setup.board) if piece != VOID)


def _board(figures: StageStats, description: str, parts: Iterable[Markup]) -> Markup:
    board = figures.stage.setup.board
    return _svg(_CELL * len(board[0]), _CELL * len(board), description, parts)


def _cell(cell: Cell, colour: str, tip: str, sign: str = "") -> Markup:
    x, y = _CELL * cell.column, _CELL * cell.row
    square = tag("rect", x=x + 1, y=y + 1, width=_CELL - 2, height=_CELL - 2, rx=4, fill=colour)
    return tag("g", tag("title", tip), square, sign and _text(sign, x + _CELL / 2, y + 16, colour=PANEL))


def _heat_colour(share: float) -> str:
    place = share * (len(_HEAT) - 1)
    stop = min(int(place), len(_HEAT) - 2)
    channels = zip(_HEAT[stop], _HEAT[stop + 1], strict=True)
    return "#" + bytes(round(cold + (hot - cold) * (place - stop)) for cold, hot in channels).hex()


def _line(x1: float, y1: float, x2: float, y2: float, **paint: object) -> Markup:
    return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, **paint)


def _text(words: str, x: float, y: float, anchor: str = "middle", colour: str = MUTED) -> Markup:
    return tag("text", words, x=x, y=y, text_anchor=anchor, fill=colour)


def _diamond(x: float, y: float, tip: str) -> Markup:
    return tag("path", tag("title", tip), d=f"M{x:.1f} {y - 6:.1f}l6 6l-6 6l-6-6z", fill=PLAYER, stroke=PANEL)
