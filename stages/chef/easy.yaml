# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Buffalo on Sunday
  vi: Chú Trâu Ngày Chủ Nhật
difficulty: easy
moves: 19
stars: [6, 11]
goals:
  ca_phe_trung: 26
  rau_muong: 26
weights:
  banh_mi: 1
  banh_xeo: 1
  ca_phe_trung: 1
  pho: 1
  rau_muong: 1
board: |
  o . . . . . . . o
  o o . . . . . o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . o o o o o o o .
  . . o o o o o . .
grand_combos: true
notes: Generated from seed 1 (buffalo). Greedy won 90% of 200 games.
