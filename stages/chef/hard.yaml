# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Warm Bánh Mì in Autumn
  vi: Bánh Mì Nóng Mùa Thu
difficulty: hard
moves: 23
stars: [4, 8]
goals:
  banh_mi: 45
  banh_xeo: 45
  ca_phe_trung: 45
weights:
  banh_mi: 1
  banh_xeo: 1
  ca_phe_trung: 1
  pho: 1
  rau_muong: 1
board: |
  . . . . o . . . .
  . . o o o o o . .
  . o o o o o o o .
  . . o o o o o . .
  o o o o o o o o o
  . o o o o o o o .
  o o o o o o o o o
  o o H o o o H o o
  o o o o o o o o o
legend:
  H: row_popper
grand_combos: true
notes: Generated from seed 3 (pagoda, gifts). Greedy won 46% of 160 games.
