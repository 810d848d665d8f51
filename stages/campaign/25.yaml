# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Star Lantern, vi: Đèn Ông Sao}
difficulty: very_hard
moves: 30
goals:
  goi_cuon: 24
  banh_xeo: 20
  rau_muong: 14
weights:
  banh_mi: 18
  banh_xeo: 22
  ca_phe_trung: 18
  goi_cuon: 22
  pho: 18
  rau_muong: 22
board: |
  . . . o . . .
  . . S o S . .
  S o o o o o S
  . S o o o S .
  . S o o o S .
  . S o o o S .
  . S o . o S .
  . S . . . S .
