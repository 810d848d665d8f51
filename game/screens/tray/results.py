"""What is said at the end of a game."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.tray import Order
from game.scene.kit import Phrase
from game.screens.stall import Choice, Result

if TYPE_CHECKING:
    from game.screens.tray.screen import TrayScreen


def result_of(screen: "TrayScreen", coins_won: int, place: int | None) -> Result:
    game, phrase = screen.game, screen.kit.phrase
    lines = [[phrase("tray.summary", level=screen.level_name, number=game.seed)]]
    choices = []
    if not screen.is_playback:
        if cleared := screen.wallet.cleared(screen.table(screen.choices)):
            lines[0].append(phrase("tray.tally", count=cleared))
        lines.append([_pay(screen, coins_won)])
        choices = [
            Choice(phrase("common.undo"), "undo", partial(screen.make, Order.UNDO)),
            Choice(phrase("tray.same_deal"), "bowl", partial(screen.deal_again, game.seed)),
        ]
    return Result(
        title=phrase("tray.given_up" if game.left else "tray.won"),
        headline=phrase("tray.left_over", count=game.left) if game.left else phrase("tray.none_left"),
        details=lambda: "\n".join(" ".join(part() for part in line) for line in lines),
        won=not game.left,
        place=place,
        choices=choices,
        again=None if screen.is_playback else phrase("tray.new_deal"),
    )


def _pay(screen: "TrayScreen", coins_won: int) -> Phrase:
    game, phrase = screen.game, screen.kit.phrase
    if coins_won:
        key = "tray.won_coin" if coins_won == 1 else "tray.won_coins"
        return phrase(key, count=coins_won, total=screen.wallet.coins)
    if game.setup.free_swaps or not game.setup.rewards:
        return phrase("tray.no_rewards")
    if game.setup.coins_for(game.left):
        return phrase("tray.already_paid")
    return phrase("tray.too_many_left", count=max(game.setup.rewards).fewer_than)
