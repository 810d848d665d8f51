"""The campaign's profile, which the menu and the settings need too."""

from game.content.campaign.tuning import CampaignTuning
from game.flow.context import Context
from game.profile.campaign import CampaignProfile


def campaign_profile(context: Context) -> CampaignProfile:
    return CampaignProfile(context.store, context.kit.library.tuning(CampaignTuning).boost)
