"""The campaign's part of a replay. Its setup is written as in a stage file."""

from game.content.campaign.names import FOODS
from game.content.campaign.picture import Picture
from game.content.campaign.setup_file import SetupFile, read_setup, write_setup
from game.content.common.replay_format import ReplayFile, ReplayFormat
from game.content.faults import Flaw
from game.rules.campaign import Booster, CampaignGame, Move, Setup


class CampaignReplay(ReplayFile):
    setup: SetupFile


def _read_setup(written: SetupFile) -> Setup | list[Flaw]:
    picture = Picture(written.board)
    if flaws := [*picture.shape_flaws(), *picture.letter_flaws(written.legend)]:
        return flaws
    setup = read_setup(dict(written), picture.rows(written.legend))
    if not setup.weights or not set(setup.weights) <= set(FOODS):
        return [
            Flaw(("weights",), "some food, and no special, needs a weight above 0", "Export the game again.")
        ]
    return setup


def _why_illegal(_: CampaignGame, move: Move) -> str:
    if isinstance(move, Booster):
        return "puts a booster where there is no food"
    return "is not a legal swap there" if move.first.is_beside(move.second) else "swaps cells that are apart"


_MOVE_FORMS = "Write one a line: a swap as `- 3,2>3,3`, a booster as `- firecracker@3,2`."
FORMAT = ReplayFormat(CampaignReplay, write_setup, _read_setup, _MOVE_FORMS, _why_illegal)
