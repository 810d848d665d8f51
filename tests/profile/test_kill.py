import multiprocessing
import time
from contextlib import closing, suppress
from random import Random

from game.profile.attempts import read_attempts
from game.profile.campaign import CampaignProfile
from game.profile.store import Store
from tests.support.saves import ECONOMY, STOCK, boosters_placed, moves_saved, play_for_ever

KILLS = 100


def processes():
    """A fork server spares each child the imports. Windows has none."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "game.profile.campaign", "tests.support.saves"])
    return context


def play_until_killed(context, folder, rng):
    """Returns how many moves the child had finished. With no move to wait for, it dies opening the store."""
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=play_for_ever, args=(folder, theirs), daemon=True)
    child.start()
    theirs.close()
    try:
        words = [ours.recv() for _ in range(1 + rng.choice((0, 1, 2, 5, 12)))]
        time.sleep(rng.uniform(0, 0.008))
        assert child.is_alive()
    finally:
        child.kill()
        child.join()
    with ours, suppress(EOFError, OSError):
        while True:
            words.append(ours.recv())
    return words.count("moved")


def test_a_kill_loses_at_most_the_move_in_flight(tmp_path):
    with closing(Store.open(tmp_path)) as store:
        CampaignProfile(store, ECONOMY).claim_boost()
    context, rng, saved = processes(), Random(1), 0
    for _ in range(KILLS):
        finished = play_until_killed(context, tmp_path, rng)

        seen = CampaignProfile(Store.snapshot(tmp_path), ECONOMY)
        assert moves_saved(seen) - saved in (finished, finished + 1)
        saved = moves_saved(seen)
        assert sum(STOCK - count for count in seen.inventory().values()) == boosters_placed(seen)
        assert sum(result.attempts for result in seen.results().values()) == len(read_attempts(seen.store))

        if rng.random() < 0.5:  # Otherwise the next child is left to recover, and may die doing so.
            with closing(Store.open(tmp_path)) as store:
                assert store.take_notices() == []
            assert moves_saved(CampaignProfile(Store.snapshot(tmp_path), ECONOMY)) == saved
    assert saved > KILLS
    assert not list(tmp_path.glob("damaged*"))
