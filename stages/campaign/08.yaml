# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Conical Hat, vi: Nón Lá}
difficulty: medium
moves: 18
goals:
  goi_cuon: 12
  ca_phe_trung: 8
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 13
  goi_cuon: 13
  pho: 18
  rau_muong: 18
board: |
  . . . o . . .
  . . o o o . .
  . . o o o . .
  . o o o o o .
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
