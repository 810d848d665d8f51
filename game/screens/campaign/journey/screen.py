"""A stage of the Journey being played."""

from game.flow.screen import Overlay
from game.rules.campaign import Outcome
from game.screens.campaign.journey.results import JourneyLoseOverlay, JourneyWinOverlay, OfferOverlay
from game.screens.campaign.screen import CampaignScreen
from game.session.journey import JourneySession


class JourneyScreen(CampaignScreen):
    ENDINGS = ("journey_win", "journey_lose")
    EMPTY_BELT_LESSON = "no_boosters_journey"

    session_type = JourneySession
    session: JourneySession

    def leave(self) -> None:
        self.router.go("journey_map", near=self.session.stage_id)

    def ending(self) -> Overlay:
        if self.session.offer:
            return OfferOverlay(self)
        return JourneyWinOverlay(self) if self.game.outcome is Outcome.WON else JourneyLoseOverlay(self)
