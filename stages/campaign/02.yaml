# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Steaming Bowl, vi: Bát Phở Nóng}
difficulty: easy
moves: 18
goals:
  pho: 12
weights:
  banh_mi: 18
  banh_xeo: 18
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 18
  rau_muong: 18
board: |
  . o . o . o .
  . o . o . o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o o o o o .
  . . o o o . .
  . o o o o o .
