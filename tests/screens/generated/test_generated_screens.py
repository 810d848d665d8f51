from datetime import date, datetime

from game.content.catalog.share_code import decode
from game.content.stage import Difficulty, dump_stage
from game.profile.daily import DailyProfile
from game.profile.stages import StageProfile
from game.profile.store import Store
from game.rules.campaign import CampaignGame
from game.screens.generated.chef import chef_profile
from tests.session.test_generated import DAY, EASY
from tests.support.campaign_moves import make_a_move


def press(player, *targets):
    for target in targets:
        player.click(target)
        player.settle()


def play_out(player):
    while player.top is player.screen:
        make_a_move(player)
        player.settle(step=0.25)


def set_clock(player, *moment):
    player.context.now = datetime(*moment).timestamp


def test_the_chefs_next_stage_is_made_during_this_one_from_what_was_met(open_game, clipboard):
    player = open_game()
    chef = chef_profile(player.context)
    chef.stock(Difficulty.EASY, EASY)
    StageProfile(chef.store).mark_taught("lamp")
    player.show("menu")
    press(player, "chef", "serve")
    play_out(player)
    press(player, "share")
    assert decode(clipboard[-1]) == EASY
    player.await_jobs(lambda: not chef.lacking())
    press(player, "next")
    stage = player.screen.session.stage
    assert stage != EASY
    assert set(CampaignGame(stage.setup, 0).obstacles) <= {"lamp"}
    player.show("menu")
    press(player, "chef", "workshop")
    assert player.screen.draft.stage == stage


def test_midnight_and_a_clock_set_back_lose_and_double_nothing(open_game, clipboard):
    player = open_game()
    profile = DailyProfile(player.context.store)
    profile.keep_stage(DAY, dump_stage(EASY))
    set_clock(player, 2026, 12, 30, 23, 59)
    screen = player.show("daily")
    assert [day.enabled for day in screen.calendar.days.values()] == [True] * 30 + [False]
    press(player, screen.cards["campaign"])
    make_a_move(player)
    set_clock(player, 2026, 12, 31, 0, 1)
    play_out(player)
    press(player, "next", "copy")
    assert (player.screen.day, player.screen.today) == (DAY, date(2026, 12, 31))
    assert clipboard[-1].splitlines()[:3] == [
        "Pho Logic, the market of 2026-12-30: 1 of 5",
        "★★★ Stage of the day",
        "☆☆☆ Scoop Rush",
    ]

    set_clock(player, 2026, 11, 2)
    screen = player.show("daily")
    press(player, "next", screen.calendar.days[30])
    press(player, screen.cards["campaign"])
    play_out(player)
    assert (profile.results(), profile.stars()) == ({"2026-12-30": {"campaign": 3}}, 3)


def test_a_past_days_stage_is_the_same_for_everyone(open_game, tmp_path):
    records = []
    for home in "ab":
        player = open_game(store=Store.open(tmp_path / home), language="en" if home == "a" else "vi")
        press(player, player.show("daily", day=date(2026, 3, 2)).cards["campaign"])
        player.await_jobs(lambda player=player: player.screen.LAYOUT == "campaign")
        records.append(player.screen.session.replay())
    assert records[0] == records[1]


def test_leaving_a_stalls_challenge_returns_to_its_day(open_game):
    player = open_game()
    press(player, player.show("daily", day=date(2026, 3, 2)).cards["2048"])
    player.act("left", "right", "pause")
    press(player, "leave")
    assert player.screen.day == date(2026, 3, 2)
    assert "In progress" in player.texts()


def test_the_trays_challenge_still_counts_at_a_second_try(open_game):
    player = open_game()
    press(player, player.show("daily", day=date(2026, 3, 2)).cards["tray"], "give_up")
    press(player, player.top.buttons["restart"])
    for swap in player.screen.game.deal.solution:
        press(player, *swap)
    assert DailyProfile(player.context.store).results() == {"2026-03-02": {"tray": 3}}
