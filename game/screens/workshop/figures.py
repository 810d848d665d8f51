"""The figures beside the editor's board: its goals, and its win rate against its label's band."""

from game.content.campaign.playtest_tuning import Band
from game.playtest.estimate import Estimate
from game.playtest.live_estimate import LiveEstimate
from game.profile.attempts import Loss
from game.rules.campaign import ALL, SCOOTER, Setup
from game.rules.grid import cells_of
from game.scene.kit import Kit, Phrase
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.announcer import joined
from game.screens.campaign.hud import goal_name
from game.screens.campaign.obstacles import icon_of
from game.session.workshop.brushes import goal_counts

_MOST_CAUSES = 3


def percent(share: float) -> str:
    return "<1" if 0 < share <= 0.005 else f"{100 * share:.0f}"


class BandGauge(Node):
    """From no wins on the left to all on the right. The needle is as wide as the figure is unsure."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.band = Band(low=0, high=1)
        self.rate: Estimate | None = None
        self._track, self._band = self.add(Plate(kit, "track")), self.add(Plate(kit, "fill"))
        self._interval, self._needle = self.add(Plate(kit, "selection")), self.add(Plate(kit, "knob"))

    def fit(self) -> None:
        self.fill_parent()
        height = self.box.height
        self._track.box = Box(0, 0, self.box.width, 0.6 * height)
        self._band.box = self._span(self.band.low, self.band.high, 0.6 * height)
        self._interval.shown = self._needle.shown = self.rate is not None
        if rate := self.rate:
            self._interval.box = self._span(rate.low, rate.high, 0.3 * height)
            self._needle.box = self._span(rate.rate, rate.rate, height)._replace(width=0.3 * height)

    def _span(self, low: float, high: float, height: float) -> Box:
        width = self.box.width
        return Box(
            round(((low + high) / 2 - 0.5) * width), 0, max(round((high - low) * width), height), height
        )


class _GoalCount(Node):
    """Flatter than the game's chip, so that every goal at once still fits."""

    def __init__(self, kit: Kit, kind: int, count: int) -> None:
        super().__init__(kit)
        self._icon = self.add(Sprite(kit, icon_of(kind)))
        self._count = self.add(Label(kit, str(count), "option", align="left"))
        self._count.spoken = kit.phrase("speech.run", count=count, piece=goal_name(kit, kind))

    def fit(self) -> None:
        width, height = self.box.width, self.box.height
        self._icon.box = Box((height - width) / 2, 0, height, height)
        self._count.box = Box(0.52 * height, 0, width - 1.04 * height, height)


class Figures:
    def __init__(self, nodes: NamedNodes) -> None:
        self._nodes = nodes
        holder = nodes.find("gauge", Node)
        self._kit = holder.kit
        self.gauge = holder.add(BandGauge(self._kit))

    def show_goals(self, setup: Setup) -> None:
        on_board, holder = goal_counts(setup), self._nodes.find("goal_chips", Node)
        needed = {kind: on_board.get(kind, 0) if goal == ALL else goal for kind, goal in setup.goals.items()}
        if scooters := sum(piece == SCOOTER for _, piece in cells_of(setup.board)):
            needed[SCOOTER] = scooters
        holder.clear()
        grid = holder.add(Grid(self._kit, shape=2, gap=4, largest=72))
        for kind, count in needed.items():
            grid.add(_GoalCount(self._kit, kind, count))
        grid.arrange()

    def show(self, estimate: LiveEstimate, band: Band) -> None:
        kit, rate, label = self._kit, estimate.win_rate, self._nodes.label
        self.gauge.band, self.gauge.rate = band, rate
        self.gauge.arrange()
        label("rate").spoken = kit.phrase("speech.bot_wins", share=percent(rate.rate)) if rate else ""
        if rate is None:
            label("verdict").set_text(
                kit.phrase("workshop.measuring" if estimate.trial else "workshop.mend_first")
            )
            label("rate").set_text("…" if estimate.trial else "–")
            for name in ("change", "sample", "causes"):
                label(name).set_text("")
            return
        verdict = "in_band" if band.holds(rate.rate) else "too_easy" if rate.rate > band.high else "too_hard"
        label("verdict").set_text(
            kit.phrase(f"workshop.{verdict}", low=percent(band.low), high=percent(band.high))
        )
        label("rate").set_text(f"{percent(rate.rate)}%")
        label("sample").set_text(kit.phrase("workshop.sample", interval=rate.interval, games=rate.games))
        points = round(100 * (rate.rate - estimate.before.rate)) if estimate.before else None
        label("change").set_text(
            "" if points is None else kit.phrase("workshop.change", points=f"{points:+d}")
        )
        label("causes").set_text(joined(self._causes(estimate) or [kit.phrase("workshop.never_lost")], "\n"))

    def _causes(self, estimate: LiveEstimate) -> list[Phrase]:
        """The commonest, each as a share of all games."""
        kit, totals = self._kit, estimate.totals
        short = {
            kit.phrase("workshop.short_of", goal=goal_name(kit, kind)): games
            for kind, games in totals.unmet_goals.items()
        }
        counts = short | {
            kit.phrase("workshop.scooters_left"): totals.causes[Loss.SCOOTERS]
            + totals.causes[Loss.GOALS_AND_SCOOTERS],
            kit.phrase("workshop.dead_board"): totals.causes[Loss.DEAD_BOARD],
            kit.phrase("workshop.overrun"): totals.causes[Loss.OVERRUN],
        }
        commonest = sorted(filter(counts.__getitem__, counts), key=counts.__getitem__, reverse=True)
        return [
            kit.phrase("workshop.cause", cause=cause, share=percent(counts[cause] / totals.games))
            for cause in commonest[:_MOST_CAUSES]
        ]
