# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Flower Clock, vi: Đồng Hồ Hoa}
difficulty: very_hard
moves: 23
stars: [2, 6]
grand_combos: true
goals:
  lamp: all
  wrap: all
  envelope: 22
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . . o o o . . .
  . o o o o o o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o Y o o o o
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . . . o o o . . .
legend:
  Y: tree
lamps: |
  . . . 1 2 1 . . .
  . . . 2 2 2 . . .
  . . . . . . . . .
  1 2 . . . . . 2 1
  2 2 . . . . . 2 2
  1 2 . . . . . 2 1
  . . . . . . . . .
  . . . 2 2 2 . . .
  . . . 1 2 1 . . .
wraps: |
  . . . . w . . . .
  . . . w w w . . .
  . . . . . . . . .
  . w . . . . . w .
  w w . . . . . w w
  . w . . . . . w .
  . . . . . . . . .
  . . . w w w . . .
  . . . . w . . . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . > > v . . .
  . . . ^ . v . . .
  . . . ^ < < . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: The clock's face turns round a tree, and each of the four petals is a bed of wrapped lamps.
