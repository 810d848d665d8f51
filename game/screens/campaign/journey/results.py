"""The end of a Journey stage: a win with its rewards, the offer of extra moves, and a loss."""

from functools import partial
from typing import Protocol

from game.flow.screen import Overlay
from game.rules.campaign import Move
from game.scene.description import sentences
from game.scene.node import Node
from game.scene.widgets.gauges import pop_in
from game.screens.campaign.hud import Goals
from game.screens.campaign.journey.gifts import Gifts, show_next_envelope
from game.screens.campaign.results import LoseOverlay, WinOverlay
from game.screens.celebration import throw_confetti
from game.screens.pause import Host
from game.session.journey import JourneySession
from game.session.launch import Launch


class JourneyHost(Host[JourneySession], Protocol):
    def play(self, move: Move) -> None: ...


def _go_to_next(overlay: Overlay, session: JourneySession) -> None:
    """A new place is first seen on the map."""
    stage = session.next_stage
    if stage is None:
        overlay.router.go("finale", pack=session.pack)
    elif session.profile.has_visited(session.pack.chapters[stage.chapter].place or ""):
        overlay.router.go(session.slot, launch=Launch(stage=stage.path))
    else:
        overlay.router.go("journey_map", near=stage.id)


class JourneyWinOverlay(WinOverlay):
    LAYOUT = "journey_win"
    VERDICTS = "journey"

    def __init__(self, host: JourneyHost) -> None:
        super().__init__(host)  # type: ignore[arg-type]
        self._session = host.session

    def wire(self) -> None:
        super().wire()
        session, profile = self._session, self._session.profile
        show_next_envelope(self.nodes, profile)
        self.find("gifts", Node).add(Gifts(self.kit, session.gifts, profile.tuning.extra_moves))
        self._show_gifts(bool(session.gifts))

    def enter(self) -> None:
        super().enter()
        if self._session.gifts and not self.kit.reduced_motion:
            self.find("opened", Node).shown = False
            self.after("envelope", self.stars_seconds, self._open_envelope)

    def has_finale(self) -> bool:
        return self._session.next_stage is None

    def go_on(self) -> None:
        _go_to_next(self, self._session)

    def _show_gifts(self, shown: bool) -> None:
        self.find("opened", Node).shown = shown
        self.find("envelope", Node).shown = not shown

    def _open_envelope(self) -> None:
        pop_in(self.find("opened", Node), self.kit.motion.overlay)
        self.kit.announcements.post(sentences(self.find("opened", Node).words()))
        self.kit.audio.play("envelope")
        self.kit.audio.play("cheer")
        throw_confetti(self)


class JourneyLoseOverlay(LoseOverlay):
    LAYOUT = "journey_lose"

    def __init__(self, host: JourneyHost) -> None:
        super().__init__(host)  # type: ignore[arg-type]
        self._session = host.session

    def offer_help(self) -> None:
        session, profile = self._session, self._session.profile
        result = profile.results().get(session.stage_id)
        is_ahead = result is not None and not result.won and session.listing is not None
        can_skip = is_ahead and session.next_stage is not None
        self.button("skip", partial(_go_to_next, self, session)).shown = can_skip
        losses = profile.tuning.losses_to_skip - result.attempts if result else 0
        advice = self.label("advice")
        advice.shown = (
            is_ahead and not can_skip and losses > 0 and session.stage_id != session.pack.stages[-1].id
        )
        advice.set_text(self.kit.phrase("journey.to_skip", losses=losses))


class OfferOverlay(Overlay):
    LAYOUT = "journey_offer"

    def __init__(self, host: JourneyHost) -> None:
        super().__init__(host.context)
        self._host = host

    @property
    def input_delay(self) -> float:
        return self.kit.motion.question_guard

    def wire(self) -> None:
        kit, session = self.kit, self._host.session
        self.find("goals", Node).add(Goals(kit, session.game.still_needed))
        self.label("stock").set_text(kit.phrase("journey.offer_stock", count=session.profile.extra_moves()))
        accept = self.button("accept", self._accept)
        accept.set_text(kit.phrase("journey.offer_accept", moves=session.profile.tuning.extra_moves))
        self.focus.give_to(accept)
        self.button("decline", self.back)

    def back(self) -> None:
        self.router.close(self._host.session.decline)

    def _accept(self) -> None:
        if offer := self._host.session.offer:
            self.router.close(partial(self._host.play, offer))
        else:
            self.back()
