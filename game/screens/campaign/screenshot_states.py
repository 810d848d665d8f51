"""Really wins or loses a stage at once, so that `shot` has a true result to draw."""

from dataclasses import replace

from game.errors import UserError
from game.flow.router import Router
from game.rules.campaign import CampaignGame, Outcome, Swap, Tap
from game.screens.campaign.screen import CampaignScreen
from game.session.campaign import best_move
from game.session.launch import Launch

_SEEDS_TRIED = 300


def play_out(router: Router, launch: Launch, *, win: bool, route: str = "campaign") -> None:
    screen = router.show(route, launch=replace(launch, fresh=True))
    assert isinstance(screen, CampaignScreen)
    for seed in range(screen.game.seed, screen.game.seed + _SEEDS_TRIED):
        game = CampaignGame(screen.game.setup, seed)
        while move := best_move(game) if win else _worst_move(game):
            game.play(move)
        if (game.outcome is Outcome.WON) == win:
            screen.session.game = CampaignGame(game.setup, seed)
            for played in game.history:  # Through the session, so that its rewards are shown too.
                screen.session.play(played)
            screen.files_changed([])
            return
    raise UserError(
        f"This stage was not {'won' if win else 'lost'} in {_SEEDS_TRIED} games, so there is nothing to draw."
    )


def _worst_move(game: CampaignGame) -> Swap | Tap | None:
    return min(game.legal_moves(), key=game.outlook, default=None)
