# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Silk Lantern at Sunset
  vi: Lồng Đèn Lụa Lúc Hoàng Hôn
difficulty: very_hard
moves: 19
stars: [2, 7]
goals:
  rau_muong: 50
  banh_mi: 50
weights:
  banh_mi: 1
  banh_xeo: 1
  ca_phe_trung: 1
  pho: 1
  rau_muong: 1
board: |
  . . . o o o . . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . . . o H o . . .
  . . . o . o . . .
legend:
  H: row_popper
grand_combos: true
notes: Generated from seed 4 (lantern, gift). Greedy won 23% of 200 games.
