# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Kite in the Wind, vi: Diều Gặp Gió}
difficulty: medium
moves: 22
stars: [5, 10]
grand_combos: true
goals:
  lamp: all
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . . . o . . . .
  . . . o o o . . .
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . . o o o o o . .
  . . . o o o . . .
  . . . . o . . . .
lamps: |
  . . . . 1 . . . .
  . . . . 2 . . . .
  . . . 2 2 2 . . .
  . . 2 2 2 2 2 . .
  2 2 2 2 2 2 2 2 2
  . . 2 2 2 2 2 . .
  . . . 2 2 2 . . .
  . . . . 2 . . . .
  . . . . 2 . . . .
  . . . . 2 . . . .
wraps: |
  . . . . . . . . .
  . . . . w . . . .
  . . . . w . . . .
  . . . . w . . . .
  w w . . . . . w w
  . . . . w . . . .
  . . . . w . . . .
  . . . . w . . . .
  . . . . . . . . .
  . . . . . . . . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . > > > > > . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  The wind blows across the kite between its wrapped spars, and a column popper is the best way to light its
  tail.
