from game.content.games import GAMES
from game.session.launch import Launch
from tests.support.campaign_moves import EVERY_OBSTACLE
from tests.support.monkey import Monkey


def test_a_monkey_breaks_nothing_and_leaves_nothing_behind(open_game):
    monkey = Monkey(open_game, seed=1)
    before = monkey.census()
    for game in GAMES:
        monkey.player.show(game)
        monkey.play(250)
    monkey.player.show("campaign", launch=Launch(stage=EVERY_OBSTACLE))
    monkey.play(300)
    for route in ("editor", "packs", "daily"):
        monkey.player.show(route)
        monkey.play(100)
    monkey.quit_and_return()
    monkey.play(200)
    assert monkey.checks > 50
    assert monkey.census() == before
