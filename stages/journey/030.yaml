# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Tam Cốc, vi: Tam Cốc}
difficulty: hard
moves: 25
stars: [5, 12]
grand_combos: true
goals:
  lamp: all
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . o . . o . . o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o B o o B o o B o
  o o o o o o o o o
  o . o o . o o . o
legend:
  B: steamer_2
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  2 2 2 2 2 2 2 2 2
  2 . 2 2 . 2 2 . 2
wraps: |
  . w . . w . . w .
  w w w w w w w w w
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  Three peaks hung with wraps, and under each a cave of lamps behind a steamer.
