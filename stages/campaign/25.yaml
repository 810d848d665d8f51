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
  banh_mi: 12
  banh_xeo: 38
  ca_phe_trung: 12
  goi_cuon: 42
  pho: 12
  rau_muong: 8
board: |
  . . . o . . .
  . . S o S . .
  S S o o o S S
  . S o o o S .
  . S o o o S .
  . S o o o S .
  . S o . o S .
  . o . . . o .
