# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Jellyfish, vi: Sứa Biển}
difficulty: medium
moves: 22
goals:
  goi_cuon: 14
  banh_mi: 12
weights:
  banh_mi: 12
  banh_xeo: 18
  ca_phe_trung: 18
  goi_cuon: 13
  pho: 18
  rau_muong: 18
board: |
  . . o o o . .
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o . o . o . o
  o . o . o . o
