# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Dragon Fruit Lights, vi: Chong Đèn Thanh Long}
difficulty: medium
moves: 26
stars: [5, 10]
grand_combos: true
goals:
  lamp: all
  envelope: 36
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o . . .
  o o o o o o o o .
  o Y o o o o o o o
  o o o o o Y o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o Y o o o Y o
  . o o o o o o o o
  . . . o o o o o o
legend:
  Y: tree
lamps: |
  . . . . . . . . .
  . 2 . . . . . . .
  2 . 2 . . 2 . . .
  . 2 . . 2 . 2 . .
  . . . . . 2 . . .
  . . . 2 . . . 2 .
  . . 2 . 2 . 2 . 2
  . . . 2 . . . 2 .
  . . . . . . . . .
notes: Lamps ring each of four trees, so the matches that light the orchard also harvest it.
