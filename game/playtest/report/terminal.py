"""The playtest in a terminal. No text here is read as rich's markup."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil

from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from game.playtest.report import wording
from game.playtest.skill import SkillGap
from game.playtest.stats import StageStats

_HEADINGS = ("Won", "95%", "Band", "Left", "Made", "Fired", "Shuffles", "Caps", "Boost")
_LEGEND = (
    "Left: median moves left on a win. Made, Fired: specials a game. Shuffles: a game. "
    "Caps: cascade-cap hits. Boost: points of win rate gained with boosters."
)
_SKILL_LEGEND = " Skill: points by which expert beats random."
_WIDTH_IN_A_PIPE = 200
_ROOM_FOR_LABELS = 100
_LONGEST_BAR = 40
_MOST_BARS = 24


@contextmanager
def progress_bar(total: int | None, title: str = "Playing") -> Iterator[Callable[[int], object]]:
    """Gives a function to tell of work done. Unless standard error is a terminal, it draws nothing."""
    console = Console(stderr=True)
    columns = (TextColumn(title), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    hidden = not console.is_terminal
    with Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=hidden) as bar:
        yield partial(bar.advance, bar.add_task("", total=total))


def show(stages: Sequence[StageStats], gaps: Mapping[str, SkillGap]) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    first = stages[0]
    games = wording.counted(first.totals.games, "game")
    console.print(f"The {first.bot} bot, {games} a stage, seed {first.trial.seed}", style="dim")
    if len(stages) == 1:
        _show_one(console, first, gaps.get(first.file))
    else:
        console.print(_overview(stages, gaps, with_labels=console.width >= _ROOM_FOR_LABELS))
        console.print(_LEGEND + (_SKILL_LEGEND if gaps else ""), style="dim")


def _overview(stages: Sequence[StageStats], gaps: Mapping[str, SkillGap], *, with_labels: bool) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, int(with_labels), 0, 0))
    table.add_column("Stage", overflow="fold")
    if with_labels:
        table.add_column("Label", no_wrap=True)
    for heading in (*_HEADINGS, "Skill") if gaps else _HEADINGS:
        table.add_column(heading, justify="right", no_wrap=True)
    for figures in stages:
        totals, left = figures.totals, figures.median_moves_left
        table.add_row(
            f"{wording.stem(figures)} {wording.name(figures)}",
            *([wording.label(figures)] if with_labels else []),
            Text(f"{figures.win_rate.rate:.1%}", "bold"),
            figures.win_rate.interval,
            _band(figures),
            "–" if left is None else str(left),
            f"{figures.per_game(totals.specials_made):.1f}",
            f"{figures.per_game(totals.specials_fired):.1f}",
            f"{figures.per_game(totals.shuffles):.2f}",
            str(totals.cascade_caps),
            f"{100 * figures.booster_gain:+.0f}",
            *([f"{100 * gaps[figures.file].gap:+.0f}"] if figures.file in gaps else []),
        )
    return table


def _band(figures: StageStats) -> Text:
    if figures.in_band is None:
        return Text("–")
    return Text(f"{figures.band} ✓", "green") if figures.in_band else Text(f"{figures.band} ✗", "red")


def _show_one(console: Console, figures: StageStats, skill: SkillGap | None) -> None:
    console.print(f"{wording.name(figures)}: {wording.task(figures)}\n", style="bold")
    facts = Table.grid(padding=(0, 2))
    facts.add_row("Won", Text(str(figures.win_rate), "bold"))
    if figures.in_band is not None:
        facts.add_row(f"Band for {wording.label(figures)}", _band(figures))
    for term, value in wording.facts(figures, skill).items():
        facts.add_row(term, value)
    console.print(facts)
    console.print("\nMoves needed to win")
    for line in _histogram(figures):
        console.print(line)


def _histogram(figures: StageStats) -> Iterator[Text]:
    budget, needed = figures.stage.setup.moves, figures.moves_needed
    rows: list[tuple[str, int, bool]] = []
    if needed:
        step = ceil((max(needed) - min(needed) + 1) / _MOST_BARS)
        # A bar never straddles the budget.
        for first in range(min(needed) - (min(needed) - budget - 1) % step, max(needed) + 1, step):
            span = range(max(first, 1), first + step)
            name = str(span[0]) if len(span) == 1 else f"{span[0]}–{span[-1]}"
            rows.append((name, sum(needed[moves] for moves in span), first <= budget))
    if figures.never_won:
        rows.append((f"over {2 * budget}", figures.never_won, False))
    tallest = max(games for _, games, _ in rows)
    for name, games, in_time in rows:
        bar = ("█" if in_time else "░") * ceil(_LONGEST_BAR * games / tallest)
        yield Text.assemble(f"{name:>9} ", (bar, "yellow" if in_time else "dim"), f" {games}")
