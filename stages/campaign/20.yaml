# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Paper Fan, vi: Quạt Giấy}
difficulty: very_hard
moves: 15
goals:
  banh_mi: 24
  ca_phe_trung: 14
weights:
  banh_mi: 36
  banh_xeo: 18
  ca_phe_trung: 36
  goi_cuon: 18
  pho: 18
  rau_muong: 18
board: |
  . . o o o . .
  o o o o o o o
  o o o o o o o
  . o o o o o .
  . . o o o . .
  . . . o . . .
  . . . o . . .
  . . . o . . .
