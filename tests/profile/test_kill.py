import multiprocessing
import time
from contextlib import closing, suppress
from functools import partial
from random import Random

from game.content.campaign.journey_tuning import JourneyTuning
from game.profile.attempts import read_attempts
from game.profile.campaign import CampaignProfile
from game.profile.journey import JourneyProfile
from game.profile.store import Store
from tests.support.journey import THREE_STARS, write_journey
from tests.support.saves import ECONOMY, STOCK, boosters_placed, moves_saved, play_for_ever, win_for_ever

KILLS = 100


def processes():
    """A fork server spares each child the imports. Windows has none."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "game.profile.campaign", "tests.support.saves"])
    return context


def play_until_killed(context, folder, rng, play=play_for_ever):
    """Returns how many moves the child had finished. With no move to wait for, it dies opening the store."""
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=play, args=(folder, theirs), daemon=True)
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
    kill_and_check(tmp_path, KILLS)


def kill_and_check(tmp_path, kills):
    with closing(Store.open(tmp_path)) as store:
        CampaignProfile(store, ECONOMY).claim_boost()
    context, rng, saved = processes(), Random(1), 0
    for _ in range(kills):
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
    assert saved > kills
    assert not list(tmp_path.glob("damaged*"))


def test_a_kill_never_parts_a_win_from_its_rewards(tmp_path):
    write_journey(tmp_path / "stages", *[THREE_STARS] * 400)
    context, rng, tuning, wins = processes(), Random(2), JourneyTuning.load(), 0
    for _ in range(KILLS // 4):
        finished = play_until_killed(
            context, tmp_path / "save", rng, partial(win_for_ever, tmp_path / "stages")
        )

        seen = JourneyProfile(Store.snapshot(tmp_path / "save"), tuning)
        assert len(seen.results()) - wins in (finished, finished + 1)
        wins = len(seen.results())
        assert seen.stars() == 3 * wins
        opened = [
            tuning.envelopes[n % len(tuning.envelopes)] for n in range(3 * wins // tuning.stars_per_envelope)
        ]
        assert sum(seen.inventory().values()) + seen.extra_moves() == sum(map(len, opened))
    assert wins > KILLS // 4
