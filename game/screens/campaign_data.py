"""The campaign's tuning and profile, which the menu and the settings need too."""

from game.content.campaign.tuning import TUNING, CampaignTuning, load_tuning
from game.flow.context import Context
from game.profile.campaign import CampaignProfile
from game.scene.kit import Kit


def campaign_tuning(kit: Kit) -> CampaignTuning:
    return kit.library.get(load_tuning, TUNING)


def campaign_profile(context: Context) -> CampaignProfile:
    return CampaignProfile(context.store, campaign_tuning(context.kit).boost)
