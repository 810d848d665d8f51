# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Water Buffalo, vi: Chú Trâu}
difficulty: medium
moves: 20
goals:
  banh_mi: 14
  pho: 10
weights:
  banh_mi: 14
  banh_xeo: 18
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 14
  rau_muong: 18
board: |
  o . . . . . o
  o o o o o o o
  o o o o o o o
  o o . o . o o
  o o o o o o o
  o o o o o o o
  . o o o o o .
  . o o o o o .
