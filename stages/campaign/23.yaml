# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Roundabout, vi: Bùng Binh}
difficulty: hard
moves: 26
goals:
  ca_phe_trung: 22
  pho: 18
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 12
  goi_cuon: 18
  pho: 11
  rau_muong: 18
board: |
  o o o o o o o
  o o o o o o o
  o o S S S o o
  o o S S S o o
  o o S S S o o
  o o S S S o o
  o o o o o o o
  o o o o o o o
