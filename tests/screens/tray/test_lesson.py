"""The first game's lesson."""

from game.content.common.medals import Medal
from tests.support.tray_moves import open_tray, play


def said(screen):
    return screen.label("lesson").text if screen.nodes["coach"].shown else None


def test_it_shows_two_swaps_of_a_solution_and_costs_no_medal(open_game):
    player = open_game(lessons=True)
    screen = open_tray(player)
    solution = screen.game.deal.solution
    for words, swap in zip(("line up three", "Nothing refills", "Mind the counts"), solution, strict=False):
        assert words in said(screen)
        assert set(screen.board.marks.get("hint", ())) == (set() if "counts" in words else set(swap))
        play(player, swap)
        player.settle()
    assert said(screen) is None
    for swap in solution[3:]:
        screen.session.play(swap)
    assert screen.session.medal is Medal.GOLD
    assert said(open_tray(player, seed=8)) is None


def test_a_hint_takes_its_place(open_game):
    player = open_game(lessons=True)
    screen = open_tray(player)
    player.act("hint")
    assert (said(screen), screen.nodes["note"].shown) == (None, True)
    assert set(screen.board.marks["hint"]) == set(screen.game.deal.solution[0])
