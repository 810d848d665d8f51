"""The nodes that the screens of 2048 look for in their layouts."""

from game.content.layout_roles import game_roles

ROLES = {
    "2048": game_roles(
        backdrop="backdrop",
        group="light garland points controls",
        label="level score best best_title instruction",
        button="up down left right undo hint new_game sizes",
    ),
    "2048_ending": {
        "panel": "sheet",
        "group": "prize",
        "label": "title verdict",
        "button": "keep_going again undo sizes home export",
    },
}
