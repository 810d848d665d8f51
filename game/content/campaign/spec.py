"""The GameSpec of the campaign."""

from game.content.campaign.replay import FORMAT
from game.content.campaign.resolve import answer
from game.content.campaign.setup_file import SETUP_JSON
from game.content.campaign.stage_file import StageFile, load_stage
from game.content.campaign.tuning import CampaignTuning, load_tuning
from game.content.common.file_kind import FileKind
from game.content.common.spec import GameSpec
from game.content.ui.layout_roles import game_roles
from game.rules.campaign import CampaignGame, parse_move

STAGE = FileKind("stage", "stages/campaign/*", StageFile, load_stage)


spec = GameSpec(
    name="campaign",
    rules_version=1,
    setup_json=SETUP_JSON,
    new_game=CampaignGame,
    parse_move=parse_move,
    replay=FORMAT,
    resolve=answer,
    file_kinds=(STAGE, FileKind("campaign", "assets/tuning/campaign.yaml", CampaignTuning, load_tuning)),
    roles={
        "campaign": game_roles(
            group="goals belt",
            panel="belt_plate coach estimate_plate",
            label="number name moves lesson estimate",
            button="hint understood",
        )
    },
)
