# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Casting Net, vi: Quăng Chài}
difficulty: medium
moves: 18
stars: [4, 8]
grand_combos: true
goals:
  wrap: all
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . . o o o . . .
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
lamps: |
  . . . . . . . . .
  . . . . 1 . . . .
  . . . 1 . 1 . . .
  . . 1 . . . 1 . .
  . 1 . . 2 . . 1 .
  . . 1 . . . 1 . .
  . . . 1 . 1 . . .
  . . . . 1 . . . .
  . . . . . . . . .
wraps: |
  . . . . . . . . .
  . . . . w . . . .
  . . . w . w . . .
  . . w . . . w . .
  . w . . w . . w .
  . . w . . . w . .
  . . . w . w . . .
  . . . . w . . . .
  . . . . . . . . .
notes: Each knot of the net is a wrap over a lamp, so it must be opened first and cleared after.
