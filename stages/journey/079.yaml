# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Night Market, vi: Chợ Đêm Đà Lạt}
difficulty: medium
moves: 28
stars: [6, 13]
grand_combos: true
goals:
  lamp: all
  coconut: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o o . .
  o o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o N N
  o o o o o N N o o
  o o o N N o o . .
  o N N o o . . . .
legend:
  N: coconut
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . 2 2
  . . . . . 2 2 1 1
  . . . 2 2 1 1 . .
  . 2 2 1 1 . . . .
notes: >-
  Coconuts sit on the lamps of the market's steps, and only a blast clears them off and lights what is
  beneath.
