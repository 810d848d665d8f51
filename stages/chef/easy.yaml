# yaml-language-server: $schema=../../assets/schemas/stage.json
# The first stage of this label in Chef's choice.
version: 1
name:
  en: Pagoda at Dawn
  vi: Mái Chùa Lúc Rạng Đông
difficulty: easy
moves: 24
stars: [6, 12]
goals:
  pho: 35
  ca_phe_trung: 35
weights:
  banh_xeo: 1
  ca_phe_trung: 1
  goi_cuon: 1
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
  o o o o o o o o o
  o o o o o o o o o
grand_combos: true
notes: Generated from seed 1 (pagoda). Greedy won 91% of 120 games.
