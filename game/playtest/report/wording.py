"""A stage's figures in words, for the terminal and for the report alike. All of it is plain text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from statistics import mean, median

from game.content.faults import printable
from game.playtest.skill import SkillGap
from game.playtest.stats import StageStats
from game.profile.attempts import Attempt, Ending, Loss
from game.rules.campaign.obstacles import KIND_NAMES

_CAUSES = {cause: cause.replace("_", " ") for cause in Loss} | {
    Loss.DEAD_BOARD: "a dead board",
    Loss.OVERRUN: "an overgrown board",
}


def stem(figures: StageStats) -> str:
    return printable(PurePath(figures.file).stem)


def name(figures: StageStats, language: str = "en") -> str:
    return printable(figures.stage.name[language])


def label(figures: StageStats) -> str:
    return figures.stage.difficulty.replace("_", " ")


def task(figures: StageStats) -> str:
    setup = figures.stage.setup
    parts = [f"{count} {KIND_NAMES[kind]}" for kind, count in setup.goals.items()]
    if figures.scooters:
        parts.append(counted(figures.scooters, "scooter"))
    return f"{', '.join(parts)} in {counted(setup.moves, 'move')}"


def facts(figures: StageStats, skill: SkillGap | None = None) -> dict[str, str]:
    totals = figures.totals
    left = figures.median_moves_left
    made, fired = figures.per_game(totals.specials_made), figures.per_game(totals.specials_fired)
    unmet = [f"{KIND_NAMES[kind]} ({count})" for kind, count in sorted(totals.unmet_goals.items())]
    causes = [f"{words} ({totals.causes[cause]})" for cause, words in _CAUSES.items() if totals.causes[cause]]
    gain = f"{100 * figures.booster_gain:+.0f} points"
    return {
        "Moves left on a win": "no game was won" if left is None else f"{left} (median)",
        "Games lost to": ", ".join(causes) or "nothing",
        "Games short of": ", ".join(unmet) or "nothing",
        "Shortfall on a loss": "–" if totals.losses.median is None else f"{totals.losses.median} (median)",
        "Progress a move": f"{totals.gains.total() / totals.turns:.2f} needed pieces",
        "Specials a game": f"{made:.1f} made, {fired:.1f} fired",
        "Shuffles a game": f"{figures.per_game(totals.shuffles):.2f}",
        "Cascade-cap hits": f"{totals.cascade_caps} in {counted(totals.turns, 'turn')}",
        "With boosters": f"{figures.boosted_win_rate.rate:.0%} won, {gain}",
        **({"Skill gap": str(skill)} if skill else {}),
    }


def win_rate(attempts: Sequence[Attempt]) -> float | None:
    """Of the games that were played to their end."""
    wins = [each.outcome is Ending.WON for each in attempts if each.outcome is not Ending.ABANDONED]
    return mean(wins) if wins else None


def of_player(attempts: Sequence[Attempt]) -> str:
    counts = Counter(each.outcome for each in attempts)
    endings = ", ".join(f"{counts[ending]} {ending}" for ending in Ending if counts[ending])
    sentences = [f"{counted(len(attempts), 'attempt')}: {endings}."]
    sentences += [f"The first was {each.outcome}." for each in attempts if each.is_first][:1]
    if (rate := win_rate([each for each in attempts if not each.is_first])) is not None:
        sentences.append(f"Of the later ones that were finished, {rate:.0%} were won.")
    if boosters := sum(each.boosters for each in attempts):
        rate = win_rate([each for each in attempts if each.boosters])
        won = "" if rate is None else f", and {rate:.0%} of those games won"
        sentences.append(f"{counted(boosters, 'booster')} used{won}.")
    return " ".join([*sentences, *_details_of(attempts)])


def _details_of(attempts: Sequence[Attempt]) -> Iterator[str]:
    if left := [each.moves_left for each in attempts if each.outcome is Ending.WON]:
        yield f"Moves left on a win: {median(left):g} (median)."
    if causes := Counter(each.why_lost for each in attempts if each.why_lost):
        yield f"Lost to: {', '.join(f'{_CAUSES[cause]} ({count})' for cause, count in causes.items())}."
    if moves := sum(each.moves_used for each in attempts):
        taken = sum(sum(each.goals.values()) - sum(each.left.values()) for each in attempts)
        yield f"A move took {taken / moves:.2f} needed pieces."
    made = mean(each.specials_made for each in attempts)
    fired = mean(each.specials_fired for each in attempts)
    shuffles = mean(each.shuffles for each in attempts)
    yield f"A game made {made:.1f} specials and fired {fired:.1f}, with {shuffles:.2f} shuffles."


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
