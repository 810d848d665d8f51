# yaml-language-server: $schema=../schemas/help.json
# The campaign's help, in order. Each entry's words are in strings/campaign_help.yaml.
version: 1

legend:
  m: banh_mi
  x: banh_xeo
  c: ca_phe_trung
  g: goi_cuon
  p: pho
  r: rau_muong
  H: row_popper
  V: column_popper
  R: sticky_rice
  F: firecracker
  D: dragon_fly
  S: scooter

entries:
  basics: {}
  swap:
    move: [[0, 2], [1, 2]]
    board: |
      x c p g
      p p m r
  goals: {icon: bowl}
  scooters:
    move: [[0, 2], [1, 2]]
    board: |
      S c p g
      p p m r
      x S g S
  making: {}
  make_popper:
    move: [[0, 2], [1, 2]]
    board: |
      x c p g m
      p p m p r
  make_dragon_fly:
    move: [[1, 2], [1, 1]]
    board: |
      p p g x
      p m p r
  make_firecracker:
    move: [[2, 0], [2, 1]]
    board: |
      x p g m
      c p r x
      p m p p
  make_sticky_rice:
    move: [[0, 2], [1, 2]]
    board: |
      x c p g m
      p p m p p
  firing: {}
  row_popper:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c H p r g
      x g c m p
      r m p x r
  column_popper:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c V p r g
      x g c m p
      r m p x r
  firecracker:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c F p r g
      x g c m p
      r m p x r
  sticky_rice:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c R p r g
      x g c m p
      r m p x r
  dragon_fly:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c D p r g
      x g c m p
      r m p x r
  combining: {}
  wanted: {icon: swap}
  row_row:
    move: [[1, 2], [2, 2]]
    board: |
      p x c g p
      m r H x c
      c p H r g
      x g c m p
      r m p x r
  column_column:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c V V r g
      x g c m p
      r m p x r
  row_column:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c H V r g
      x g c m p
      r m p x r
  firecracker_row:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c F H r g
      x g c m p
      r m p x r
  firecracker_column:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c F V r g
      x g c m p
      r m p x r
  firecracker_firecracker:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c F F r g
      x g c m p
      r m p x r
  rice_row:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c H R r g
      x g c m p
      r m p x r
  rice_column:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c V R r g
      x g c m p
      r m p x r
  rice_firecracker:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c F R r g
      x g c m p
      r m p x r
  rice_rice:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c R R r g
      x g c m p
      r m p x r
  fly_row:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c H D r g
      x g c m p
      r m p x r
  fly_column:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c V D r g
      x g c m p
      r m p x r
  fly_firecracker:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c F D r g
      x g c m p
      r m p x r
  fly_rice:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c R D r g
      x g c m p
      r m p x r
  fly_fly:
    move: [[2, 1], [2, 2]]
    board: |
      p x c g p
      m r g x c
      c D D r g
      x g c m p
      r m p x r
  more: {}
  boosters: {icon: gift}
  gold: {icon: star}
  keyboard: {icon: keyboard}
  gamepad: {icon: gamepad}
  speech: {icon: sound}
