# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Quây Sơn River, vi: Sông Quây Sơn}
difficulty: medium
moves: 19
stars: [5, 9]
grand_combos: true
goals:
  lamp: all
  goi_cuon: 36
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o o . .
  o o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o o
  . . o o o o o o o
lamps: |
  1 1 . . . . . . .
  1 1 1 . . . . . .
  . 1 1 1 . . . . .
  . . 1 1 1 . . . .
  . . . . 1 1 1 . .
  . . . . . 1 1 1 .
  . . . . . . 1 1 1
  . . . . . . . 1 1
notes: >-
  A river of lamps runs from corner to corner, and the order pulls the eye off it.
