"""The first screen."""

from functools import partial

from game.content.games import STALLS
from game.content.ui.strings import LANGUAGES
from game.errors import UserError
from game.flow.screen import Screen
from game.profile.journey import stars_in
from game.scene.layout_builder import build
from game.scene.scenery import Backdrop
from game.scene.widgets.button import Button, Card
from game.screens.boost import Boost
from game.screens.campaign_data import campaign_profile
from game.session.launch import Launch

_MARKET_DELAY = 0.03
"""The first frame takes no time on the clock, so this is after it."""


class MenuScreen(Screen):
    LAYOUT = "menu"
    MUSIC = "menu"

    def wire(self) -> None:
        resume = self.button("continue", partial(self.router.go, "campaign"))
        resume.shown = self._is_in_progress("campaign")
        self.button("play", partial(self.router.go, "map"))
        self.button("help", partial(self.router.open, "help"))
        self.button("settings", partial(self.router.open, "settings"))
        self.button("language", self._switch_language)
        self.button("quit", self.context.quit)
        self.button("chef", partial(self.router.open, "chef_front")).label.style = "option"
        for name, route in {"daily": "daily", "workshop": "editor", "packs": "packs"}.items():
            self.button(name, partial(self.router.go, route)).label.style = "option"
        self.button("replays", partial(self.router.go, "replays"))
        self.add(Boost(self.context, self.nodes))
        for stall in STALLS:
            card = self.button(
                f"stall_{stall}", partial(self.router.go, stall, launch=Launch(from_menu=True))
            )
            card.tip = self.kit.phrase(f"{stall}.tagline")
            self._flag_if_in_progress(card, stall)
        journey = self._add_journey_card()
        self.focus.give_to(resume if resume.shown and not self._is_in_progress("journey") else journey)
        self.after("market", _MARKET_DELAY, self._open_market)

    def summary(self) -> list[str]:
        return [self.kit.phrase("speech.menu")()]

    def enter(self) -> None:
        if self.kit.window.on_screen and not self.context.watching:
            self.after("preload", 0.1, self._preload)

    def _add_journey_card(self) -> Button:
        nodes = build(self.body, "menu_journey")
        self.nodes.update(nodes)
        route = "journey" if self._is_in_progress("journey") else "journey_map"
        card = nodes.button("journey", partial(self.router.go, route))
        nodes.label("stars").set_text(str(self._stars()))
        self._flag_if_in_progress(card, "journey")
        return card

    def _open_market(self) -> None:
        from game.screens.market import Market  # Not before the first frame.

        if backdrop := next((node for node in self.walk() if isinstance(node, Backdrop)), None):
            try:
                backdrop.add(Market(self.context, backdrop, self.body)).arrange()
            except UserError as error:
                self.router.notices.post(str(error), style="fault")

    def _stars(self) -> int:
        # The results are shared, and the Journey's own profile would read another file at start-up.
        return stars_in(campaign_profile(self.context).results())

    def _flag_if_in_progress(self, card: Button, game: str) -> None:
        if self._is_in_progress(game) and isinstance(card, Card):
            card.flag(self.kit.phrase("menu.continue"))

    def _preload(self) -> None:
        from game.screens.preload import Preloader  # Not before the first frame.

        self.add(Preloader(self.kit, (node for node in self.walk() if isinstance(node, Backdrop))))

    def _switch_language(self) -> None:
        following = LANGUAGES.index(self.context.settings.language) + 1
        self.context.change_settings(language=LANGUAGES[following % len(LANGUAGES)])

    def _is_in_progress(self, game: str) -> bool:
        saved = self.context.store.saved_game(game)
        return saved is not None and saved.in_progress
