"""What is kept of each campaign game: the figures that a designer needs, and the stage's result."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from game.profile.store import Store, validated
from game.rules.campaign import SCOOTER, CampaignGame, ExtraMoves, Outcome, Swap, Tap
from game.rules.campaign.obstacles import KIND_NAMES

ATTEMPT_LOG = "campaign.attempts"
_SCOOTER = KIND_NAMES[SCOOTER]


class Ending(StrEnum):
    WON = "won"
    LOST = "lost"
    STUCK = "stuck"
    ABANDONED = "abandoned"


class Loss(StrEnum):
    """What a lost game left undone."""

    GOALS = "goals"
    SCOOTERS = "scooters"
    GOALS_AND_SCOOTERS = "goals_and_scooters"
    DEAD_BOARD = "dead_board"
    OVERRUN = "overrun"
    """An obstacle that spreads had left no move."""

    @classmethod
    def of(cls, left: Mapping[str, int], ending: Ending, moves_left: int) -> "Loss":
        short = {name for name, count in left.items() if count}
        if ending is Ending.STUCK:
            return cls.DEAD_BOARD
        if moves_left:
            return cls.OVERRUN
        if _SCOOTER not in short:
            return cls.GOALS
        return cls.SCOOTERS if short == {_SCOOTER} else cls.GOALS_AND_SCOOTERS


@dataclass(frozen=True)
class Attempt:
    stage: str
    number: int
    """1 for the first attempt at this stage. Abandoned ones count."""
    seed: int
    goals: Mapping[str, int]
    """What the stage asked for, by name. Scooters are among them."""
    started_at: float
    ended_at: float
    """The time of the last move, in seconds since 1970."""
    outcome: Ending = Ending.ABANDONED
    moves_used: int = 0
    moves_left: int = 0
    progress: tuple[Mapping[str, int], ...] = ()
    """What was left of `goals` after each move."""
    specials_made: int = 0
    specials_fired: int = 0
    shuffles: int = 0
    boosters: int = 0
    extra_moves: int = 0
    hinted: bool = False
    """The player asked for a hint, where that counts as help."""
    stars: int = 0

    @property
    def is_helped(self) -> bool:
        return bool(self.boosters or self.extra_moves or self.hinted)

    @property
    def is_first(self) -> bool:
        return self.number == 1

    @property
    def left(self) -> Mapping[str, int]:
        return self.progress[-1] if self.progress else self.goals

    @property
    def why_lost(self) -> Loss | None:
        is_lost = self.outcome in (Ending.LOST, Ending.STUCK)
        return Loss.of(self.left, self.outcome, self.moves_left) if is_lost else None


@dataclass(frozen=True)
class StageResult:
    latest: Outcome
    won: bool = False
    gold: bool = False
    """It has been won without help."""
    best_moves_left: int | None = None
    """Of the wins."""
    attempts: int = 0
    """Games that were played to their end."""
    stars: int = 0
    """Of the best win, in a stage that gives stars."""


def read_attempts(store: Store) -> list[Attempt]:
    """Oldest first. The game in progress is not among them."""
    return [attempt for entry in store.entries(ATTEMPT_LOG) if (attempt := validated(entry, Attempt))]


def attempt_of(played: CampaignGame, stage: str, started_at: float, ended_at: float) -> Attempt:
    """Plays the game again, to see what was left after each move."""
    game = CampaignGame(played.setup, played.seed, events=False)
    goals, progress = pieces_left(game), []
    for move in played.history:
        game.play(move)
        if isinstance(move, Swap | Tap):
            progress.append(pieces_left(game))
    return Attempt(
        stage=stage,
        number=0,
        seed=game.seed,
        goals=goals,
        started_at=started_at,
        ended_at=ended_at,
        outcome=Ending(game.outcome) if game.is_over else Ending.ABANDONED,
        moves_used=game.tally.swaps,
        moves_left=game.moves_left,
        progress=tuple(progress),
        specials_made=game.tally.specials_made,
        specials_fired=game.tally.specials_fired,
        shuffles=game.tally.shuffles,
        boosters=game.tally.boosters,
        extra_moves=extra_moves_in(game),
    )


def extra_moves_in(game: CampaignGame) -> int:
    return sum(move.moves for move in game.history if isinstance(move, ExtraMoves))


def pieces_left(game: CampaignGame) -> dict[str, int]:
    return {KIND_NAMES[kind]: count for kind, count in game.still_needed.items()}


def result_after(earlier: StageResult | None, attempt: Attempt) -> StageResult:
    outcome = Outcome(attempt.outcome)
    before = earlier or StageResult(outcome)
    result = replace(before, latest=outcome, attempts=before.attempts + 1)
    if outcome is not Outcome.WON:
        return result
    best = max(attempt.moves_left - attempt.extra_moves, before.best_moves_left or 0)
    gold, stars = before.gold or not attempt.is_helped, max(before.stars, attempt.stars)
    return replace(result, won=True, gold=gold, best_moves_left=best, stars=stars)
