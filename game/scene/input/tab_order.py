"""Tab and Shift+Tab."""

from game.scene.input.focus import Focus


def move_focus(focus: Focus, step: int) -> None:
    """To the next or the previous control, reading across and then down, and round at the ends."""
    if controls := sorted(focus.controls, key=lambda control: (round(control.bounds.y), control.bounds.x)):
        index = controls.index(focus.current) + step if focus.current in controls else 0
        control = controls[index % len(controls)]
        control.kit.shows_focus = True
        control.kit.audio.play("hover")
        focus.give_to(control)
