"""The nodes that the screens of Scoop Rush look for."""

from game.content.layout_roles import game_roles

ROLES = {
    "scoops": game_roles(
        group="awning bar streak_window gift_slot customer",
        panel="timer_plate bubble",
        label="timer_title timer score best bar_count multiplier streak_advice speech",
    ),
    "scoops_matrix": {"group": "matrix board", "label": "pair effect", "button": "close"},
}
