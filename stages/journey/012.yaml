# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Water Wheel, vi: Cọn Nước}
difficulty: medium
moves: 16
stars: [3, 7]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o . o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . . o o o o o . .
lamps: |
  . . . . . . . . .
  . . . 2 2 2 . . .
  . . 2 . 1 . 2 . .
  . 2 . . 1 . . 2 .
  . 2 1 1 . 1 1 2 .
  . 2 . . 1 . . 2 .
  . . 2 . 1 . 2 . .
  . . . 2 2 2 . . .
  . . . . . . . . .
notes: >-
  The rim of the wheel is shuttered, so each of its lamps takes two clears.
