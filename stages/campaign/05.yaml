# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Old East Gate, vi: Ô Quan Chưởng}
difficulty: medium
moves: 17
goals:
  pho: 12
  banh_xeo: 7
weights:
  banh_mi: 18
  banh_xeo: 14
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 15
  rau_muong: 18
board: |
  . . o o o . .
  o . o o o . o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o . o o o
  o o . . . o o
