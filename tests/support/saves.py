"""A player who never stops, for the test that kills it. A child process must be able to import it."""

from random import Random

from game.profile.campaign import CampaignProfile, Economy
from game.profile.store import Store
from game.rules.campaign import Booster, CampaignGame
from game.rules.campaign.records import restore
from tests.support.boards import open_setup, random_move

STOCK = 100_000
ECONOMY = Economy(grant=STOCK, wait_seconds=45, cap=STOCK)
SETUP = open_setup(moves=6, goals={1: 8})


def moves_saved(profile):
    waiting = profile.waiting()
    logged = sum(attempt.moves_used + attempt.boosters for attempt in profile.attempts())
    return logged + (len(waiting.record.moves) if waiting else 0)


def boosters_placed(profile):
    waiting = profile.waiting()
    on_board = sum(isinstance(move, Booster) for move in restore(waiting.record).history) if waiting else 0
    return on_board + sum(attempt.boosters for attempt in profile.attempts())


def play_for_ever(folder, pipe):
    """Sends word just before it opens the store, and again after each move has returned."""
    pipe.send("opening")
    profile = CampaignProfile(Store.open(folder), ECONOMY)
    chance = Random(moves_saved(profile))
    while True:
        waiting = profile.waiting()
        game = restore(waiting.record) if waiting else CampaignGame(SETUP, chance.randrange(10**6))
        while game.legal_swaps():
            profile.play(game, random_move(game, chance, boosters=0.5), "1", {})
            pipe.send("moved")
