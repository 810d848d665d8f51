# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Stilt House, vi: Nhà Sàn}
difficulty: medium
moves: 18
goals:
  pho: 14
  ca_phe_trung: 10
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 14
  goi_cuon: 18
  pho: 14
  rau_muong: 18
board: |
  . . o o o . .
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o . o . o o
