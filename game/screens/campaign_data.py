"""The profiles of the campaign and the Journey, which the menu and the settings need too."""

from game.content.campaign.journey_tuning import JourneyTuning
from game.content.campaign.tuning import CampaignTuning
from game.flow.context import Context
from game.profile.campaign import CampaignProfile
from game.profile.journey import JourneyProfile


def campaign_profile(context: Context) -> CampaignProfile:
    return CampaignProfile(context.store, context.kit.library.tuning(CampaignTuning).boost)


def journey_profile(context: Context) -> JourneyProfile:
    return JourneyProfile(context.store, context.kit.library.tuning(JourneyTuning))
