# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Butterfly after Rain
  vi: Cánh Bướm Sau Cơn Mưa
difficulty: medium
moves: 17
stars: [4, 8]
goals:
  banh_xeo: 30
  pho: 30
weights:
  banh_mi: 1
  banh_xeo: 1
  ca_phe_trung: 1
  goi_cuon: 1
  pho: 1
board: |
  o o o . . . o o o
  o o o o . o o o o
  o o o o o o o o o
  V o o o o o o o V
  . o o o o o o o .
  V o o o o o o o V
  o o o o o o o o o
  o o o o . o o o o
  . o o . . . o o .
legend:
  V: column_popper
grand_combos: true
notes: Generated from seed 2 (butterfly, four_gifts). Greedy won 69% of 160 games.
