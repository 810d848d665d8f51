# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Golden Rice Fields, vi: Mùa Lúa Chín}
difficulty: medium
moves: 20
stars: [6, 11]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o o o o
  o o o o A o o o o
  o o o o A o o o o
  o o o o . o o o o
  o A A . . . A A o
  o o o o . o o o o
  o o o o A o o o o
  o o o o A o o o o
legend:
  A: steamer
lamps: |
  1 1 1 . . . 1 1 1
  1 1 1 . . . 1 1 1
  1 1 1 . . . 1 1 1
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  1 1 1 . . . 1 1 1
  1 1 1 . . . 1 1 1
notes: >-
  Four fields of lamps are parted by dykes of steamers, which need not all go.
