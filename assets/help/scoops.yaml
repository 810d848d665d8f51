# yaml-language-server: $schema=../schemas/help.json
# The help of Scoop Rush, in order. Each entry's words are in strings/scoops_help.yaml.
version: 1

legend:
  c: scoop_coconut
  m: scoop_mango
  p: scoop_pandan
  u: scoop_ube
  k: scoop_coffee
  L: gift_line
  B: gift_bomb
  C: gift_column
  X: gift_cross
  T: gift_tnt
  F: gift_full

entries:
  basics: {}
  chain:
    move: [[0, 0], [1, 1], [1, 2], [2, 3]]
    board: |
      m c u p
      k m m c
      u p k m
  round: {icon: clock}
  streak: {icon: star}
  bar: {icon: gift}
  medals: {icon: trophy}
  gifts: {}
  firing:
    board: |
      L B
  line:
    move: [[1, 2]]
    board: |
      k p m c u
      u c L k m
      p m u p c
  bomb:
    move: [[2, 2]]
    board: |
      m c u p k
      k p m c u
      u c B k m
      p m u p c
      c k p m u
  column:
    move: [[2, 2]]
    board: |
      m c u p k
      k p m c u
      u c C k m
      p m u p c
      c k p m u
  cross:
    move: [[2, 2]]
    board: |
      m c u p k
      k p m c u
      u c X k m
      p m u p c
      c k p m u
  tnt:
    move: [[2, 2]]
    board: |
      m c u p k
      k p m c u
      u c T k m
      p m u p c
      c k p m u
  full:
    move: [[3, 2]]
    board: |
      p u k m c
      m c u p k
      k p m c u
      u c F k m
      p m u p c
      c k p m u
      m p c u k
  controls: {}
  keyboard: {icon: keyboard}
  gamepad: {icon: gamepad}
