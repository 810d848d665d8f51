# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Pinwheel
  vi: Chong Chóng
difficulty: medium
moves: 28
stars: [6, 12]
goals:
  banh_mi: 55
  pho: 55
  goi_cuon: 55
weights:
  banh_mi: 1
  ca_phe_trung: 1
  goi_cuon: 1
  pho: 1
  rau_muong: 1
board: |
  . o o o o o . . .
  . o o o o o o o o
  . V o o o o o V o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o .
  o o o o o o o o .
  . . . o o o o o .
legend:
  V: column_popper
grand_combos: true
notes: Generated from seed 2 (pinwheel, gifts). Greedy won 68% of 240 games.
