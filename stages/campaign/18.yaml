# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Floating Lotus, vi: Hoa Đăng}
difficulty: hard
moves: 17
goals:
  goi_cuon: 20
  ca_phe_trung: 12
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 24
  goi_cuon: 24
  pho: 18
  rau_muong: 18
board: |
  . . . o . . .
  o . o o o . o
  o . o o o . o
  o o o o o o o
  o o o o o o o
  . o o o o o .
  . . o o o . .
  o o o o o o o
