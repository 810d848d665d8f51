"""The count of each kind, and the ladder of coins. They follow the animation, a little behind the rules."""

from collections import Counter

from game.rules.tray import Reward, Setup
from game.rules.tray.setup import SHORTEST_LINE
from game.scene.board import BoardView
from game.scene.kit import Kit
from game.scene.layout_builder import NamedNodes
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets import gauges
from game.scene.widgets.badge import Badge
from game.scene.widgets.gauges import bump
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate

LIT = (1.0, 1.0, 1.0, 1.0)
DIM = (0.6, 0.6, 0.6, 0.6)


class Dish(Node):
    """A food, with its badge for a player who has badges on."""

    def __init__(self, kit: Kit, piece: str) -> None:
        super().__init__(kit)
        self.sprite = self.add(Sprite(kit, piece))
        self._badge = self.add(Picture(kit, f"badges/{kit.pieces.pieces[piece].badge}"))

    def fit(self) -> None:
        side = self.box.height
        self.sprite.box = Box(0, 0, side, side)
        self._badge.box = Box(-0.34 * side, -0.32 * side, 0.34 * side, 0.34 * side)
        self._badge.shown = self.kit.preferences.badges


class CountChip(Node):
    def __init__(self, kit: Kit, piece: str, count: int) -> None:
        super().__init__(kit)
        self.count = count
        self._plate = self.add(Plate(kit, "tray_slot"))
        self.dish = self.add(Dish(kit, piece))
        self._number = self.add(Label(kit, lambda: str(self.count or ""), "tray_count"))
        self._tick = self.add(Badge("tray_done", Picture(kit, "icons/check")))
        self.warning = self.add(Badge("badge", Picture(kit, "icons/warning")))

    def fit(self) -> None:
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self.dish.box = Box(0, -0.14 * height, 0.62 * height, 0.62 * height)
        self._number.box = Box(0, 0.3 * height, 0.9 * width, 0.4 * height)
        self._tick.box = Box(0, 0.29 * height, 0.3 * height, 0.3 * height)
        self.warning.box = Box(0.36 * width, -0.38 * height, 0.38 * height, 0.38 * height)
        self._restyle()

    def show(self, count: int) -> None:
        if count != self.count:
            self.count = count
            self._restyle()
            self._plate.fit()
            self._number.fit()
            bump(self.dish)

    def _restyle(self) -> None:
        self.warning.shown = 0 < self.count < SHORTEST_LINE
        self._tick.shown = not self.count
        self._plate.style = "tray_short" if self.warning.shown else "tray_slot"


class Rung(Node):
    """A result that pays. Its coin lights up once giving up would earn it, and is ticked once it is paid."""

    def __init__(self, kit: Kit, reward: Reward) -> None:
        super().__init__(kit)
        self.reward = reward
        self.reached = False
        self._plate = self.add(Plate(kit, "tray_slot"))
        self.coin = self.add(Sprite(kit, "coin"))
        goal = "tray.rung" if reward.fewer_than > 1 else "tray.top_rung"
        self.goal = self.add(Label(kit, kit.phrase(goal, count=reward.fewer_than), "small"))
        self._coins = self.add(Label(kit, f"×{reward.coins}", "option"))
        self.tick = self.add(Badge("tray_done", Picture(kit, "icons/check")))

    def fit(self) -> None:
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self.goal.box = Box(0, -0.24 * height, 0.9 * width, 0.38 * height)
        self.coin.box = Box(-0.24 * height, 0.19 * height, 0.48 * height, 0.48 * height)
        self.tick.box = Box(-0.42 * height, 0.28 * height, 0.32 * height, 0.32 * height)
        self._coins.box = Box(0.27 * height, 0.19 * height, 0.5 * height, 0.44 * height)

    def show(self, left: int, paid: int) -> None:
        reached = left < self.reward.fewer_than
        if reached and not self.reached:
            bump(self.coin, 0.4)
        self.reached = reached
        self._plate.style = "tray_reached" if reached else "tray_slot"
        self._plate.fit()
        self.coin.path.set_color_scale(LIT if reached else DIM)
        self.tick.shown = paid >= self.reward.coins


class Hud:
    def __init__(self, nodes: NamedNodes, board: BoardView, setup: Setup, coins: int, paid: int) -> None:
        self.paid = paid
        """What the deal had paid before the beats that are playing."""
        self._board = board
        self.left = gauges.Counter(nodes.label("left"), len(board.views))
        self.purse = gauges.Counter(nodes.label("coins"), coins)
        kit, foods, counts = board.kit, board.pieces, self._kinds_on_show()
        row = nodes.find("counts", Node).add(Grid(kit, shape=0.82, gap=12, largest=150))
        self.chips = {kind: row.add(CountChip(kit, food, counts[kind])) for kind, food in foods.items()}
        ladder = nodes.find("rewards", Node).add(Grid(kit, shape=1.6, gap=6, largest=84))
        rewards = () if setup.free_swaps else sorted(setup.rewards, reverse=True)
        self.rungs = [ladder.add(Rung(kit, reward)) for reward in rewards]
        nodes.label("no_rewards").shown = setup.free_swaps
        self.count_tiles()

    def count_tiles(self) -> None:
        """Catches up with the tiles that are on show."""
        counts = self._kinds_on_show()
        for kind, chip in self.chips.items():
            chip.show(counts[kind])
        self.left.roll_to(len(self._board.views))
        for rung in self.rungs:
            rung.show(len(self._board.views), self.paid)

    def _kinds_on_show(self) -> Counter[int]:
        return Counter(view.kind for view in self._board.views.values())
