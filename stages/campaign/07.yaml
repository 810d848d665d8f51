# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Rice Terraces, vi: Ruộng Bậc Thang}
difficulty: medium
moves: 19
goals:
  banh_mi: 14
  rau_muong: 14
weights:
  banh_mi: 20
  banh_xeo: 18
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 18
  rau_muong: 20
board: |
  . . . . . o o
  . . . . . o o
  . . . o o o o
  . . . o o o o
  . . o o o o o
  . . o o o o o
  o o o o o o o
  o o o o o o o
