"""The nodes that the tray's screens look for in their layouts."""

from game.content.layout_roles import game_roles

ROLES = {
    "tray": game_roles(
        group="counts rewards rack",
        panel="note purse",
        label="level left coins note_text offer_text no_rewards",
        button="deal undo redo restart hint give_up shop go_back finish",
    ),
    "tray_keypad": {"group": "keys", "label": "level number", "button": "start random close"},
    "tray_shop": {"group": "foods", "label": "price coins advice", "button": "close"},
}
