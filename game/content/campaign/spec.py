"""The GameSpec of the campaign. A replay's setup is written as in a stage file."""

from game.content.campaign.chef_tuning import ChefTuning
from game.content.campaign.journey_tuning import JourneyTuning
from game.content.campaign.names import FOODS
from game.content.campaign.obstacle_checks import layout_problems
from game.content.campaign.obstacle_tuning import ObstacleTuning
from game.content.campaign.picture import Picture, flaw_of
from game.content.campaign.resolve import answer
from game.content.campaign.setup_file import SETUP_JSON, SetupFile, read_setup, write_setup
from game.content.campaign.stage_file import StageFile, check_stage
from game.content.campaign.tuning import CampaignTuning
from game.content.campaign.workshop_tuning import WorkshopTuning
from game.content.common.spec import FileKind, GameSpec, ReplayFile
from game.content.faults import Flaw
from game.content.ui.layout_roles import game_roles
from game.rules.campaign import Booster, CampaignGame, ExtraMoves, Move, Setup, Tap, parse_move


class CampaignReplay(ReplayFile[SetupFile]):
    pass  # Its name is the title of the JSON Schema.


def _read_setup(written: SetupFile) -> Setup | list[Flaw]:
    picture = Picture(written.board)
    if flaws := [*picture.shape_flaws(), *picture.letter_flaws(written.legend)]:
        return flaws
    setup, flaws = read_setup(dict(written), picture.rows(written.legend))
    if flaws := flaws or [flaw_of(problem, dict(written)) for problem in layout_problems(setup)]:
        return flaws
    if not setup.weights or not set(setup.weights) <= set(FOODS):
        return [
            Flaw(("weights",), "some food, and no special, needs a weight above 0", "Export the game again.")
        ]
    return setup


def _why_illegal(game: CampaignGame, move: Move) -> str:
    if isinstance(move, Booster):
        return "puts a booster where there is no food"
    if isinstance(move, ExtraMoves):
        return "adds moves before they have run out"
    if isinstance(move, Tap):
        return "taps no special" if game.setup.grand_combos else "is a tap, which needs grand_combos"
    return "is not a legal swap there" if move.first.is_beside(move.second) else "swaps cells that are apart"


STAGE = FileKind("stage", "stages/campaign/*", StageFile, check_stage)


spec = GameSpec(
    name="campaign",
    rules_version=1,
    setup_json=SETUP_JSON,
    new_game=CampaignGame,
    parse_move=parse_move,
    move_forms="Write one a line: a swap as `- 3,2>3,3`, a tap as `- 3,2`, a booster as `- firecracker@3,2`.",
    why_illegal=_why_illegal,
    replay_file=CampaignReplay,
    write_setup=write_setup,
    read_setup=_read_setup,
    resolve=answer,
    file_kinds=(
        STAGE,
        FileKind.of_tuning(CampaignTuning),
        FileKind.of_tuning(ObstacleTuning),
        FileKind.of_tuning(ChefTuning),
        FileKind.of_tuning(JourneyTuning),
        FileKind.of_tuning(WorkshopTuning),
    ),
    roles={
        "campaign": game_roles(
            group="goals belt",
            panel="belt_plate coach estimate_plate",
            label="number name moves lesson estimate",
            button="hint understood",
        )
    },
)
