"""Games that win a stage. `python -m tests.support.wins` records those of the Journey again."""

from functools import cache
from itertools import count
from pathlib import Path

from game.content.paths import STAGES
from game.content.stage import find_stage, load_stage
from game.playtest.trial import Trial
from game.rules.campaign import CampaignGame, Outcome, parse_move
from game.session.campaign import best_move

JOURNEY_WINS = Path(__file__).parents[1] / "fixtures" / "wins" / "journey.txt"


@cache
def winning_seed(stage):
    """The first seed on which following the hints wins a campaign stage."""
    setup = load_stage(find_stage(str(stage))).setup
    for seed in count():
        game = CampaignGame(setup, seed, events=False)
        while swap := best_move(game):
            game.play(swap)
        if game.outcome is Outcome.WON:
            return seed
    return None


def journey_wins():
    """A stage's id → the seed and the moves of a game that wins it."""
    lines = (line.split(" ", 2) for line in JOURNEY_WINS.read_text(encoding="utf-8").splitlines())
    return {stage: (int(seed), list(map(parse_move, moves.split(";")))) for stage, seed, moves in lines}


def record_journey_wins():
    lines = []
    for path in sorted((STAGES / "journey").glob("[0-9]*.yaml")):
        games = map(Trial(load_stage(path).setup, purpose="recorded").play, count())
        game = next(game for game in games if game.outcome is Outcome.WON)
        lines.append(f"{path.stem} {game.seed} {';'.join(map(str, game.history))}\n")
    JOURNEY_WINS.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    record_journey_wins()
