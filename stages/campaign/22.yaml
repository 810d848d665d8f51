# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Coffee Filter, vi: Phin Cà Phê}
difficulty: medium
moves: 25
goals:
  banh_xeo: 20
  goi_cuon: 16
weights:
  banh_mi: 18
  banh_xeo: 22
  ca_phe_trung: 18
  goi_cuon: 21
  pho: 18
  rau_muong: 18
board: |
  . . . S . . .
  S o o o o o S
  . o o o o o .
  . o o o o o .
  . o o o o o .
  S o o o o o S
  . S o o o S .
  . o S S S o .
