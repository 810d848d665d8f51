from functools import cache
from itertools import count

from game.content.stage import find_stage, load_stage
from game.rules.campaign import CampaignGame, Outcome
from game.session.campaign import best_move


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
