"""The nodes that Lantern Link's screen looks for in its layout."""

from game.content.layout_roles import game_roles

ROLES = {
    "link": game_roles(
        group="time_meter combo_lights combo_meter",
        label="time score hints level rules pairs combo",
        button="rearrange hint mute unmute",
    )
}
