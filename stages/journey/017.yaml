# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Thang Hen Lakes, vi: Hồ Thang Hen}
difficulty: hard
moves: 16
stars: [4, 9]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  o o . o o o o o .
  o o . o o o o o o
  . . . o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o . . .
  o o o o o o . o o
  . o o o o o . o o
lamps: |
  1 1 . . . . . . .
  1 1 . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . 2 2 2 . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . 1 1
  . . . . . . . 1 1
notes: >-
  Two far pools can be lit only by blasts and Dragon Flies from the great lake.
