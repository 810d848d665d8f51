import pytest

from game.flow.director import Beat, Director, Policy


class Stagehand:
    """A director, and a record of what its beats do."""

    def __init__(self, player, policy=Policy.LOCK):
        self.player = player
        self.director = player.router.add(Director(player.kit, policy))
        self.log = []
        self.director.settled.connect(lambda: self.log.append("settled"))

    def beat(self, name):
        beat = Beat(name, 0.1, 0.2, 0.1)
        for phase in ("anticipation", "impact", "confirmation"):
            getattr(beat, phase).at(0.05, lambda phase=phase: self.log.append(f"{name} {phase}"))
        return beat


def test_a_beat_goes_through_its_three_phases_and_settles(open_game):
    hand = Stagehand(open_game())
    hand.director.play([hand.beat("a")])
    assert hand.player.wait_until(lambda: not hand.director.busy, step=0.01) == pytest.approx(0.4, abs=0.011)
    assert hand.log == ["a anticipation", "a impact", "a confirmation", "settled"]


def test_lock_refuses_a_move_until_it_has_settled(open_game):
    hand = Stagehand(open_game())
    hand.director.play([hand.beat("a")])
    assert not hand.director.accepts_move()
    hand.player.wait(0.5)
    assert hand.director.accepts_move()


def test_overlap_plays_a_move_beside_the_last(open_game):
    hand = Stagehand(open_game(), Policy.OVERLAP)
    hand.director.play([hand.beat("a")])
    hand.player.wait(0.07, step=0.01)
    assert hand.director.accepts_move()
    hand.director.play([hand.beat("b")])
    hand.player.wait(0.5)
    assert hand.log[:3] == ["a anticipation", "b anticipation", "a impact"]
    assert hand.log.count("settled") == 1


@pytest.mark.parametrize(("policy", "asked"), [(Policy.FINISH, None), (Policy.LOCK, Policy.FINISH)])
def test_finish_ends_every_beat_at_once_and_in_silence(open_game, policy, asked):
    hand = Stagehand(open_game(), policy)
    last, shown = hand.beat("b"), []
    last.impact.tween(shown.append)
    last.impact.cue(0, lambda: hand.log.append("sound"))
    hand.director.play([hand.beat("a"), last])
    assert hand.director.accepts_move(asked)
    assert (len(hand.log), hand.log[-1], shown) == (7, "settled", [1])
    assert hand.director.is_idle


def test_a_pause_stops_beats_and_the_clock_and_being_away_only_the_clock(open_game):
    hand = Stagehand(open_game())
    hand.director.play([hand.beat("a")])
    hand.director.paused = True
    hand.player.wait(1)
    assert (hand.log, hand.director.time, hand.director.accepts_move(Policy.FINISH)) == ([], 0, False)
    hand.director.paused, hand.director.away = False, True
    hand.player.wait(1)
    assert (hand.log[-1], hand.director.time) == ("settled", 0)


def test_speed_hurries_beats_and_not_the_clock(open_game):
    hand = Stagehand(open_game(animation_speed=2))
    hand.director.play([hand.beat("a")])
    seconds = hand.player.wait_until(lambda: not hand.director.busy, step=0.01)
    assert seconds == pytest.approx(0.2, abs=0.011) == hand.director.time


def test_a_slow_frame_does_not_slow_the_turn(open_game):
    hand = Stagehand(open_game())
    hand.director.play([hand.beat("a"), hand.beat("b")])
    hand.player.wait(0.81, step=0.81)
    assert hand.log[-2:] == ["b confirmation", "settled"]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_leaves_out_only_decoration(open_game, reduced_motion):
    hand = Stagehand(open_game(reduced_motion=reduced_motion))
    beat, needed, decoration = hand.beat("a"), [], []
    beat.impact.tween(needed.append)
    beat.impact.flourish(decoration.append)
    hand.director.play([beat])
    hand.player.wait(0.5)
    assert needed[-1] == 1
    assert bool(decoration) != reduced_motion
