# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Square Rice Cake, vi: Bánh Chưng}
difficulty: easy
moves: 16
goals:
  pho: 14
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 17
  rau_muong: 18
board: |
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
