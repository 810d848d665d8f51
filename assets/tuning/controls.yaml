# yaml-language-server: $schema=../schemas/controls.json
# Keys are named by their place on a US keyboard, so "w" is the same key on every layout.
# A chord joins ctrl, alt, shift or cmd (also Super and the Windows key) to a key. With ctrl, alt or cmd,
# a letter is the one printed on the key, as in other programs.
# The player can give any action another key in the settings.
version: 1

repeat_delay: 0.32
repeat_interval: 0.09
stick_threshold: 0.55
# A wheel notch that comes sooner than this after the last scrolls less far. A trackpad sends dozens a second.
wheel_interval: 0.08

actions:
  up: {keys: [arrow_up, w, k], pad: [dpad_up, stick_up]}
  down: {keys: [arrow_down, s, j], pad: [dpad_down, stick_down]}
  left: {keys: [arrow_left, a, h], pad: [dpad_left, stick_left]}
  right: {keys: [arrow_right, d, l], pad: [dpad_right, stick_right]}
  confirm: {keys: [enter, space], pad: [face_a]}
  back: {keys: [escape], pad: [face_b]}
  pause: {keys: [p, pause], pad: [start]}
  hint: {keys: [t], pad: [face_y]}
  undo: {keys: [z, backspace, ctrl+z, cmd+z], pad: [ltrigger, back]}
  redo: {keys: [x, ctrl+y, ctrl+shift+z, cmd+y, shift+cmd+z], pad: [rtrigger]}
  special: {keys: [r], pad: [face_x]}
  previous: {keys: [q, page_up], pad: [lshoulder]}
  next: {keys: [e, page_down], pad: [rshoulder]}
  fullscreen: {keys: [f11, alt+enter, ctrl+cmd+f]}
  help: {keys: [f1]}
  speech: {keys: [f2]}
  repeat: {keys: [f]}
  read_status: {keys: [g], pad: [lstick]}
  read_row: {keys: [v]}
  read_column: {keys: [c]}
  previous_move: {keys: [b]}
  next_move: {keys: [n], pad: [rstick]}
  make_move: {keys: [m]}
  focus_next: {keys: [tab]}
  focus_previous: {keys: [shift+tab]}
  top: {keys: [home]}
  bottom: {keys: [end]}
  save: {keys: [ctrl+s, cmd+s]}
  cut: {keys: [ctrl+x, cmd+x]}
  copy: {keys: [ctrl+c, cmd+c]}
  paste: {keys: [ctrl+v, cmd+v]}
  select_all: {keys: [ctrl+a, cmd+a]}
