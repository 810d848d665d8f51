"""The screens that others name by route, so that none has to import the next."""

from typing import Any

from game.content.games import GAMES
from game.flow.context import Context
from game.flow.screen import Overlay, Screen
from game.screens.games import screen_of
from game.screens.menu import MenuScreen
from game.screens.save_status import SaveInUseScreen


def screen_for(route: str) -> type[Screen]:
    if route == "menu":
        return MenuScreen
    if route in GAMES:
        return screen_of(route)
    # Imported late, to shorten start-up.
    if route == "journey":
        from game.screens.campaign.journey.screen import JourneyScreen

        return JourneyScreen
    if route == "replays":
        from game.screens.replays import ReplaysScreen

        return ReplaysScreen
    if route == "progress":
        from game.screens.campaign.progress import ProgressOverlay

        return ProgressOverlay
    if route in ("editor", "packs", "pack_editor"):
        from game.screens.workshop.editor import EditorScreen
        from game.screens.workshop.pack_editor import PackEditorScreen
        from game.screens.workshop.packs import PacksScreen

        return {screen.LAYOUT: screen for screen in (EditorScreen, PacksScreen, PackEditorScreen)}[route]
    if route in ("chef", "chef_front", "daily", "daily_stage"):
        from game.screens.generated.chef import ChefOverlay, ChefScreen
        from game.screens.generated.daily import DailyScreen, DailyStageScreen

        generated: dict[str, type[Screen]] = {
            "chef": ChefScreen,
            "chef_front": ChefOverlay,
            "daily": DailyScreen,
            "daily_stage": DailyStageScreen,
        }
        return generated[route]
    from game.screens.campaign.finale import FinaleScreen
    from game.screens.campaign.journey.map import JourneyMapScreen
    from game.screens.campaign.map import MapScreen
    from game.screens.help import HelpOverlay
    from game.screens.keys import KeysOverlay
    from game.screens.settings import SettingsOverlay

    screens = (FinaleScreen, MapScreen, JourneyMapScreen, HelpOverlay, KeysOverlay, SettingsOverlay)
    return {screen.LAYOUT: screen for screen in screens}[route]


def make_screen(context: Context, route: str, **arguments: Any) -> Screen:
    """Only a replay and its overlays can be shown without the save."""
    screen, launch = screen_for(route), arguments.get("launch")
    if issubclass(screen, Overlay) or (launch and launch.replay) or context.claim_save():
        return screen(context, **arguments)
    return SaveInUseScreen(context, lambda: context.router.go(route, **arguments))
