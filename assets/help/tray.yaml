# yaml-language-server: $schema=../schemas/help.json
# Clear the Tray's help, in order. Each entry's words are in strings/tray_help.yaml.
# A move of one cell is a spare that has just landed there.
version: 1

legend: {p: pho, m: banh_mi, r: rau_muong, c: ca_phe_trung, $: coin}

entries:
  basics: {}
  swap:
    move: [[0, 2], [1, 2]]
    board: |
      r c p m
      p p m r
  fall:
    board: |
      . . . m
      r c m r
  counts: {icon: warning}
  ending: {icon: exit}
  sparing: {}
  earn:
    move: [[0, 2], [1, 2]]
    board: |
      r c m p .
      m m r m c
  drop:
    move: [[1, 2]]
    board: |
      c . . . .
      p r r r m
      m c p c p
  coins:
    board: |
      $ $ $
  stuck: {}
  undo: {icon: undo}
  hint: {icon: bulb}
  deals: {icon: shuffle}
  free: {icon: swap}
  mastery: {}
  puzzles: {icon: star}
  medals: {icon: check}
  controls: {}
  keyboard: {icon: keyboard}
  gamepad: {icon: gamepad}
