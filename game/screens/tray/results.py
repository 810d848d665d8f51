"""What is said at the end of a game, and of a record."""

from collections.abc import Callable

from game.profile.stalls import Best
from game.scene.kit import Kit, Phrase
from game.screens.announcer import joined
from game.screens.stall_overlays import Choice, Result
from game.screens.tray.names import level_name
from game.session.tray import TraySession


def result_of(
    kit: Kit, session: TraySession, undo: Callable[[], object], redeal: Callable[[], object]
) -> Result:
    game, phrase, is_deal = session.game, kit.phrase, not session.is_puzzle
    summary = "tray.summary" if is_deal else "tray.puzzle_summary"
    lines = [[phrase(summary, level=level_name(kit, session), number=game.seed)]]
    choices, offers_deals = [], is_deal and not session.launch.day
    if session.is_interactive:
        if session.deals_cleared and is_deal:
            lines[0].append(phrase("tray.tally", count=session.deals_cleared))
        lines += [[_effort(kit, session)], [_pay(kit, session)]]
        choices = [Choice(phrase("common.undo"), "undo", undo)]
        choices += [Choice(phrase("tray.same_deal"), "bowl", redeal)] * offers_deals
    return Result(
        title=phrase("tray.given_up" if game.left else "tray.won"),
        headline=phrase("tray.left_over", count=game.left) if game.left else phrase("tray.none_left"),
        details=joined([joined(line) for line in lines], "\n"),
        won=not game.left,
        choices=choices,
        again=phrase("tray.new_deal") if session.is_interactive and offers_deals else None,
    )


def record_note(kit: Kit, best: Best) -> Phrase | None:
    match best.tiebreaks:
        case (helps, moves):
            helped = kit.phrase("tray.record_help" if helps else "tray.record_no_help", count=helps)
            return joined([helped, _counted(kit, "move", moves)], "\n")
    return None


def _effort(kit: Kit, session: TraySession) -> Phrase:
    used = session.help_used
    helps = {"hint": used.hints, "undo": used.undos, "purchase": used.purchases}
    parts = [_counted(kit, noun, count) for noun, count in helps.items() if count]
    return joined([_counted(kit, "move", len(session.game.plays)), *parts], " · ")


def _counted(kit: Kit, noun: str, count: int) -> Phrase:
    return kit.phrase(f"tray.one_{noun}" if count == 1 else f"tray.many_{noun}s", count=count)


def _pay(kit: Kit, session: TraySession) -> Phrase:
    game, phrase, coins_won = session.game, kit.phrase, session.coins_won
    if coins_won:
        key = "tray.won_coin" if coins_won == 1 else "tray.won_coins"
        return phrase(key, count=coins_won, total=session.wallet.coins)
    if game.setup.free_swaps or not game.setup.rewards:
        return phrase("tray.no_rewards")
    if game.setup.coins_for(game.left):
        return phrase("tray.puzzle_paid" if session.is_puzzle else "tray.already_paid")
    most = max(game.setup.rewards).fewer_than
    return phrase("tray.too_many_left" if most > 1 else "tray.only_empty_pays", count=most)
