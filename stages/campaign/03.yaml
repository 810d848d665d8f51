# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Egg Coffee, vi: Cà Phê Trứng}
difficulty: easy
moves: 17
goals:
  pho: 12
  ca_phe_trung: 6
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 17
  goi_cuon: 18
  pho: 17
  rau_muong: 18
board: |
  . o . o . . .
  o o o o o . .
  o o o o o o o
  o o o o o . o
  o o o o o o o
  o o o o o . .
  . o o o . . .
  o o o o o . .
