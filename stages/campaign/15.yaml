# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Anchor, vi: Mỏ Neo}
difficulty: hard
moves: 19
goals:
  banh_xeo: 16
  pho: 12
weights:
  banh_mi: 18
  banh_xeo: 16
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 15
  rau_muong: 18
board: |
  . . o o o . .
  o o o o o o o
  . . o o o . .
  o . o o o . o
  o . o o o . o
  o o o o o o o
  o o o o o o o
  . o o o o o .
