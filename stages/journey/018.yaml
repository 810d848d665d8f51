# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Morning Steamers, vi: Xửng Bánh Sớm Mai}
difficulty: easy
moves: 15
stars: [7, 10]
grand_combos: true
goals:
  steamer: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o . .
  o o o o o o o o
  o A A o o A A o
  o A A o o A A o
  o o o o o o o o
  o o o o o o o o
  o A A o o A A o
  o A A o o A A o
legend:
  A: steamer
notes: >-
  The first steamers stand on four open stoves, with room to match on every side.
