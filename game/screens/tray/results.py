"""What is said at the end of a game."""

from collections.abc import Callable

from game.scene.kit import Kit, Phrase
from game.screens.announcer import joined
from game.screens.stall_overlays import Choice, Result
from game.screens.tray.names import level_name
from game.session.tray import TraySession


def result_of(
    kit: Kit, session: TraySession, undo: Callable[[], object], redeal: Callable[[], object]
) -> Result:
    game, phrase = session.game, kit.phrase
    lines = [[phrase("tray.summary", level=level_name(kit, session), number=game.seed)]]
    choices = []
    if session.is_interactive:
        if session.deals_cleared:
            lines[0].append(phrase("tray.tally", count=session.deals_cleared))
        lines.append([_pay(kit, session)])
        choices = [
            Choice(phrase("common.undo"), "undo", undo),
            Choice(phrase("tray.same_deal"), "bowl", redeal),
        ]
    return Result(
        title=phrase("tray.given_up" if game.left else "tray.won"),
        headline=phrase("tray.left_over", count=game.left) if game.left else phrase("tray.none_left"),
        details=joined([joined(line) for line in lines], "\n"),
        won=not game.left,
        choices=choices,
        again=phrase("tray.new_deal") if session.is_interactive else None,
    )


def _pay(kit: Kit, session: TraySession) -> Phrase:
    game, phrase, coins_won = session.game, kit.phrase, session.coins_won
    if coins_won:
        key = "tray.won_coin" if coins_won == 1 else "tray.won_coins"
        return phrase(key, count=coins_won, total=session.wallet.coins)
    if game.setup.free_swaps or not game.setup.rewards:
        return phrase("tray.no_rewards")
    if game.setup.coins_for(game.left):
        return phrase("tray.already_paid")
    return phrase("tray.too_many_left", count=max(game.setup.rewards).fewer_than)
