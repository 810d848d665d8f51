"""A player who never stops, for the test that kills it. A child process must be able to import it."""

from random import Random

from game.content.campaign.tuning import Boost
from game.content.catalog import catalog
from game.profile.attempts import read_attempts
from game.profile.campaign import CampaignProfile
from game.profile.store import Store
from game.rules.campaign import Booster, CampaignGame
from tests.support.boards import open_setup, random_move
from tests.support.journey import MOVE
from tests.support.records import restore
from tests.support.sessions import open_session, session_on

STOCK = 100_000
ECONOMY = Boost.model_construct(grant=STOCK, wait_seconds=45, cap=STOCK)
SETUP = open_setup(moves=6, goals={1: 8})


def _waiting(profile):
    return profile.last_game() if profile.waiting_stage() else None


def moves_saved(profile):
    waiting = _waiting(profile)
    logged = sum(attempt.moves_used + attempt.boosters for attempt in read_attempts(profile.store))
    return logged + (len(waiting.record.moves) if waiting else 0)


def boosters_placed(profile):
    waiting = _waiting(profile)
    on_board = sum(isinstance(move, Booster) for move in restore(waiting.record).history) if waiting else 0
    return on_board + sum(attempt.boosters for attempt in read_attempts(profile.store))


def play_for_ever(folder, pipe):
    """Sends word just before it opens the store, and again after each move has returned."""
    pipe.send("opening")
    store = Store.open(folder)
    rng = Random(moves_saved(CampaignProfile(store, ECONOMY)))
    while True:
        if store.saved_game("campaign"):
            session = open_session("campaign", store)
        else:
            session = session_on(CampaignGame(SETUP, rng.randrange(10**6)), store, stage="campaign/01")
        while session.game.legal_swaps():
            session.play(random_move(session.game, rng, boosters=0.5))
            pipe.send("moved")


def win_for_ever(stages, folder, pipe):
    """Wins the first stage of a Journey in `stages` that is not yet won, and then the next."""
    catalog.STAGES = stages
    pipe.send("opening")
    store = Store.open(folder)
    while True:
        open_session("journey", store).play(MOVE)
        pipe.send("moved")
