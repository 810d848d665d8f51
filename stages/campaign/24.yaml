# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Ice Cream Cone, vi: Kem Ốc Quế}
difficulty: hard
moves: 28
goals:
  banh_mi: 20
  rau_muong: 16
weights:
  banh_mi: 14
  banh_xeo: 18
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 18
  rau_muong: 14
board: |
  . . S S S . .
  . o o o o o .
  S o o o o o S
  . o o o o o .
  . S o o o S .
  . . o o o . .
  . . S o S . .
  . . . S . . .
