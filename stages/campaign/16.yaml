# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Covered Bridge, vi: Chùa Cầu}
difficulty: medium
moves: 20
goals:
  pho: 14
  ca_phe_trung: 10
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 15
  goi_cuon: 18
  pho: 15
  rau_muong: 18
board: |
  . o o o o o .
  o o o o o o o
  o . o . o . o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o . . . o o
