# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Rowing Boat, vi: Thuyền Nan}
difficulty: easy
moves: 24
stars: [8, 13]
grand_combos: true
goals:
  steamer: all
  pho: 30
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . o o o o o . .
  . . o o o o o . .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o A A A A A o .
  . . A A A A A . .
legend:
  A: steamer
notes: >-
  A breather: a boat with a light cargo of steamers along its keel.
