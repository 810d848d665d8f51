# yaml-language-server: $schema=../schemas/controls.json
# Keys are named by their place on a US keyboard, so "w" is the same key on every layout.
# The player can give any action another key in the settings.
version: 1

repeat_delay: 0.32
repeat_interval: 0.09
stick_threshold: 0.55

actions:
  up: {keys: [arrow_up, w, k], pad: [dpad_up, stick_up]}
  down: {keys: [arrow_down, s, j], pad: [dpad_down, stick_down]}
  left: {keys: [arrow_left, a, h], pad: [dpad_left, stick_left]}
  right: {keys: [arrow_right, d, l], pad: [dpad_right, stick_right]}
  confirm: {keys: [enter, space], pad: [face_a]}
  back: {keys: [escape], pad: [face_b]}
  pause: {keys: [p], pad: [start]}
  hint: {keys: [t], pad: [face_y]}
  undo: {keys: [z, backspace], pad: [ltrigger, back]}
  redo: {keys: [x], pad: [rtrigger]}
  special: {keys: [r], pad: [face_x]}
  previous: {keys: [q, page_up], pad: [lshoulder]}
  next: {keys: [e, page_down], pad: [rshoulder]}
  fullscreen: {keys: [f11]}
