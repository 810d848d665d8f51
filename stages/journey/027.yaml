# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Vân Long Marsh, vi: Đầm Vân Long}
difficulty: medium
moves: 22
stars: [6, 11]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . 1 . 1 . . .
  . 1 . 1 . 1 . 1 .
  . 1 . 1 . 1 . 1 .
  . 1 . 1 . 1 . 1 .
  . 1 . 1 . 1 . 1 .
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . w . w . . .
  . w . w . w . w .
  . w . w . w . w .
  . w . w . w . w .
  . . . . . . . . .
notes: >-
  Wrapped reeds stand on lamps: open each first, and then clear it.
