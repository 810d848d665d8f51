"""The Journey's map: a page for each place, with the stars and the next envelope."""

from collections.abc import Sequence
from functools import partial

from game.content.catalog.catalog import JOURNEY
from game.content.catalog.pack import Pack
from game.profile.journey import JourneyProfile
from game.screens.campaign.journey.arrival import ArrivalOverlay
from game.screens.campaign.journey.gifts import show_next_envelope
from game.screens.campaign.map import MapScreen
from game.screens.campaign_data import journey_profile


class JourneyMapScreen(MapScreen):
    LAYOUT = "journey_map"
    ROUTE = JOURNEY
    PER_PAGE = 10

    def packs(self) -> Sequence[Pack]:
        return [self.catalog.journey] if self.catalog.journey else []

    def profile(self) -> JourneyProfile:
        return journey_profile(self.context)

    def wire_totals(self) -> None:
        profile, pack = self.profile(), self.packs()[0]
        self.label("stars").set_text(str(profile.stars()))
        show_next_envelope(self.nodes, profile)
        finale = self.button("finale", partial(self.router.go, "finale", pack=pack))
        finale.shown = profile.first_not_won(pack) is None

    def enter(self) -> None:
        self._greet()

    def turn_page(self, step: int) -> None:
        super().turn_page(step)
        self._greet()

    def _greet(self) -> None:
        """The first sight of a place whose first stage is open."""
        (pack, stages), profile = self.pages[self.page], self.profile()
        place = pack.chapters[stages[0].chapter].place or ""
        if stages[0] in profile.open_stages(pack) and not profile.has_visited(place):
            profile.visit(place)
            self.router.push(ArrivalOverlay(self.context, pack, stages[0]))
