"""A stage of the Journey in play. It has a saved game and a belt of its own, and a win earns rewards."""

from statistics import mean

from game.content.campaign.journey_tuning import Gift, JourneyTuning
from game.content.catalog.catalog import JOURNEY
from game.content.catalog.pack import Pack, PackStage
from game.errors import UserError
from game.profile.journey import JourneyProfile
from game.rules.campaign import CampaignGame, Event, ExtraMoves, Move, Outcome, Swap, Tap
from game.rules.events import IllegalMoveError
from game.session.campaign import CampaignSession


class JourneySession(CampaignSession):
    """A near miss is no loss until the player has declined the extra moves. Until then it stays saved."""

    TEACHES_BASICS = False

    gifts: tuple[Gift, ...] = ()
    """From the envelopes that this game's win opened."""
    _is_logged = False

    @property
    def slot(self) -> str:
        return JOURNEY

    @property
    def profile(self) -> JourneyProfile:
        return JourneyProfile(self.store, self.library.tuning(JourneyTuning))

    @property
    def pack(self) -> Pack:
        if pack := self.catalog.journey:
            return pack
        raise UserError("The Journey has no stage. Install Pho Logic again.")

    @property
    def is_finished(self) -> bool:
        return self.game.is_over and self.offer is None

    @property
    def offer(self) -> ExtraMoves | None:
        """The extra moves that the player may now take: after a near miss, once a game, if they have any."""
        game, profile = self.game, self.profile
        if self._is_logged or any(isinstance(move, ExtraMoves) for move in game.history):
            return None
        offer = ExtraMoves(profile.tuning.extra_moves)
        return offer if game.is_legal(offer) and profile.extra_moves() and self._is_near_miss() else None

    @property
    def next_stage(self) -> PackStage | None:
        """The one after this, if it is open. After the last, any that was skipped."""
        following, profile = super().next_stage, self.profile
        if following is None:
            return profile.first_not_won(self.pack) if self.game.outcome is Outcome.WON else None
        return following if following in profile.open_stages(self.pack) else None

    @property
    def hint_costs_gold(self) -> bool:
        return self.can_earn_gold

    def begin(self) -> None:
        if self.game.is_over and self.offer is None:  # The tuning has changed since the offer was made.
            self.decline()
        super().begin()

    def decline(self) -> None:
        with self.store.transaction():
            self._log()
            self.save()

    def idle_hint(self) -> Swap | Tap | None:
        """Any legal move. It stays the same for as long as the board does."""
        moves = self.game.legal_swaps() or self.game.legal_moves()
        return moves[(self.game.seed + len(self.game.history)) % len(moves)] if moves else None

    def ask_for_hint(self) -> Swap | Tap | None:
        self.about["hinted"] = True
        self.save()
        return super().ask_for_hint()

    def _apply(self, move: Move) -> tuple[Event, ...]:
        if isinstance(move, ExtraMoves):
            if move != self.offer:
                raise IllegalMoveError("no extra moves are on offer")
            self.profile.spend_extra_moves()
        return super()._apply(move)

    def _log(self) -> None:
        if not self._is_logged:
            self._is_logged = self.game.is_over
            super()._log()
            self.gifts = tuple(self.profile.open_envelopes())

    def _is_near_miss(self) -> bool:
        limits, left = self.profile.tuning.near_miss, self.game.still_needed
        at_first = CampaignGame(self.game.setup, self.game.seed, events=False).still_needed
        share = mean(count / max(at_first[kind], 1) for kind, count in left.items())
        return share <= limits.share or sum(left.values()) <= limits.pieces
