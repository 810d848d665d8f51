# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Little Café Back Home
  vi: Quán Cà Phê Nhỏ Quê Nhà
difficulty: hard
moves: 16
stars: [3, 7]
goals:
  ca_phe_trung: 35
  pho: 35
  banh_mi: 35
weights:
  banh_mi: 1
  banh_xeo: 1
  ca_phe_trung: 1
  goi_cuon: 1
  pho: 1
board: |
  . . . . . o o o o
  . . . . o o o o o
  . . o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o H o H o o .
  o o o o o o o . .
legend:
  H: row_popper
grand_combos: true
notes: Generated from seed 5 (waterfall, gifts). Greedy won 45% of 240 games.
