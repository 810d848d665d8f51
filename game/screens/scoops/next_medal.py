"""The medal that the round is heading for."""

from game.content.common.medals import MEDALS, Medal, MedalScores
from game.scene.kit import Kit
from game.scene.viewport import Box
from game.scene.widgets.gauges import bump
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.medals import MedalPicture


class NextMedal(Plate):
    """The three medals, lit as the score passes them, and the score of the next. It fills its parent."""

    def __init__(self, kit: Kit, scores: MedalScores[int] | None, score: int) -> None:
        super().__init__(kit, "scoops_well")
        self.reached = scores.medal_for(score) if scores else Medal.NONE
        self._scores = scores
        self._unlit = [self.add(MedalPicture(kit, medal, is_earned=False)) for medal in MEDALS]
        self._lit = [self.add(MedalPicture(kit, medal)) for medal in MEDALS]
        self._label = self.add(Label(kit, self._target, "option"))
        self.shown = scores is not None

    def show(self, score: int) -> None:
        if self._scores and (medal := self._scores.medal_for(score)) > self.reached:
            self.reached = medal
            self.arrange()
            bump(self._lit[medal - 1], 0.9)
            self.kit.audio.play("lamp_lit")

    def fit(self) -> None:
        self.fill_parent()
        super().fit()
        width, side = self.box.width, 0.8 * self.box.height
        step = min(0.85 * side, 0.17 * width)
        for index, (unlit, lit) in enumerate(zip(self._unlit, self._lit, strict=True)):
            unlit.box = lit.box = Box((index + 0.75) * step - width / 2, 0, side, side)
            lit.shown, unlit.shown = index < self.reached, index >= self.reached
        self._label.box = Box(1.6 * step, 0, width - 3.7 * step, side)

    def _target(self) -> str:
        if self._scores is None or self.reached is Medal.GOLD:
            return self.kit.phrase("scoops.gold")()
        return str(self._scores.scores[self.reached])
