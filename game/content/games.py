"""The table of games. Each is imported when it is first asked for, to shorten start-up."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.content.ui.layout_roles import ROLES

if TYPE_CHECKING:
    from game.content.common.spec import AnySpec

GAMES = ("campaign", "scoops", "link", "tray", "2048")
STALLS = GAMES[1:]


def spec_of(game: str) -> "AnySpec":
    spec: AnySpec
    match game:
        case "campaign":
            from game.content.campaign.spec import spec
        case "scoops":
            from game.content.scoops.spec import spec
        case "link":
            from game.content.link.spec import spec
        case "tray":
            from game.content.tray.spec import spec
        case "2048":
            from game.content.twenty48.spec import spec
        case _:
            raise KeyError(game)
    return spec


def roles_of(layout: str) -> Mapping[str, str]:
    """A game's own layouts are named after it."""
    game = layout.partition("_")[0]
    return (spec_of(game).roles if game in GAMES else ROLES).get(layout, {})
