"""The first game's lesson."""

from tests.support.link_moves import make_a_move, start


def said(screen):
    return screen.label("lesson").text if screen.nodes["coach"].shown else None


def test_it_has_the_player_draw_each_kind_of_line_while_the_clock_waits(open_game):
    player = open_game(lessons=True)
    screen = start(player)
    game, lines = screen.game, {}
    while screen.board.hinted:
        lines[said(screen)] = game.path(*screen.board.hinted)
        before = screen.session.now
        player.click(screen.board.hinted[0])
        player.wait(30, step=10)
        assert screen.session.now == before
        player.click(screen.board.hinted[1])
        player.settle()
    (_, straight), (outside_text, outside), (turns_text, turns) = lines.items()
    assert len(straight) == 2
    assert "outside" in outside_text
    assert not screen.board.cells.issuperset(outside)
    assert "twice" in turns_text
    assert (len(turns), screen.board.cells.issuperset(turns)) == (4, True)
    for words in ("cannot link in two turns", "clear the board"):
        assert words in said(screen)
        make_a_move(player)
        player.settle()
    assert (said(screen), game.hints_left, screen.session.is_helped) == (None, 3, False)
    assert said(start(player)) is None


def follow(player):
    """Takes the pair that is shown, if there is one. Returns all that the lesson says from here on."""
    screen, texts = player.screen, []
    while said(screen):
        texts.append(said(screen))
        player.click(*screen.board.hinted or next(screen.game.pairs()))
        player.settle()
    return texts


def test_a_line_that_is_passed_over_comes_round_again(open_game):
    player = open_game(lessons=True)
    screen = start(player)
    first = said(screen)
    player.click(*next(pair for pair in screen.game.pairs() if len(screen.game.path(*pair)) > 2))
    player.settle()
    assert follow(player).count(first) == 1


def test_falling_tiles_leave_room_for_every_step(open_game):
    player = open_game(lessons=True)
    start(player, tiles="fall")
    assert len(set(follow(player))) == 5


def test_skipping_it_takes_its_pair_off_the_board(open_game):
    player = open_game((360, 640), lessons=True)
    screen = start(player, "expert")
    assert screen.game.path(*screen.board.orientation.cells(screen.board.hinted))
    player.click("understood")
    assert (said(screen), screen.board.hinted) == (None, ())
