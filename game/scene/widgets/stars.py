"""A row of three stars, some of them earned."""

from functools import partial

from game.scene.easing import arch, clamp, overshoot
from game.scene.kit import Kit
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.gauges import bump

_COUNT = 3
_UNEARNED = (0.2, 0.14, 0.26, 0.85)
_AWARD_GAP = 0.38
_AWARD_SECONDS = 0.4


class Stars(Node):
    """As large as fits its box. With `arched`, the middle one is higher and larger."""

    def __init__(self, kit: Kit, earned: int, *, arched: bool = False) -> None:
        super().__init__(kit)
        self.earned = earned
        self._arched = arched
        self._sockets = [self.add(Sprite(kit, "star")) for _ in range(_COUNT)]
        self._stars = [self.add(Sprite(kit, "star")) for _ in range(_COUNT)]
        for socket in self._sockets:
            socket.path.set_color_scale(_UNEARNED)
        self._show()

    def fit(self) -> None:
        side = min(self.box.width / _COUNT, self.box.height)
        for index, pair in enumerate(zip(self._sockets, self._stars, strict=True)):
            offset = index - 1
            size = side * (0.82 if offset else 1.1) if self._arched else side
            for sprite in pair:
                sprite.box = Box(offset * side, 0.16 * side * abs(offset) * self._arched, size, size)
                sprite.path.set_r(14 * offset * self._arched)

    def words(self) -> list[str]:
        return [self.kit.phrase("speech.stars", count=self.earned, most=_COUNT)()]

    def set_earned(self, earned: int) -> None:
        if earned != self.earned:
            self.earned = earned
            self._show()
            bump(self, 0.3)

    def award(self) -> float:
        """The earned ones drop in, one by one. Returns the seconds that takes."""
        for index, star in enumerate(self._stars[: self.earned]):
            star.shown = False
            self.after(f"award {index}", _AWARD_GAP * (index + 1), partial(self._drop_in, index))
        return _AWARD_GAP * self.earned + _AWARD_SECONDS

    def _drop_in(self, index: int) -> None:
        star = self._stars[index]
        star.shown = True
        self.kit.audio.play("link_combo", 2 * index)
        star.tween(
            "drop",
            _AWARD_SECONDS,
            lambda t: star.path.set_scale(overshoot(clamp(2 * t) + 0.01) + 0.45 * arch(t)),
        )

    def _show(self) -> None:
        for index, star in enumerate(self._stars):
            star.shown = index < self.earned
