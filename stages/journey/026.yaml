# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Lotus Leaf, vi: Lá Sen}
difficulty: medium
moves: 21
stars: [6, 11]
grand_combos: true
goals:
  wrap: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o . o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . . o o o o o . .
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . w w w . . .
  . . w w w w w . .
  . . w w w w w . .
  . . w w w w w . .
  . . . w w w . . .
  . . . . w . . . .
  . . . . w . . . .
notes: >-
  The wraps lie in one thick leaf on its stem, which opens from the rim inwards.
