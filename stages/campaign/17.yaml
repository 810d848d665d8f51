# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Silk Lantern, vi: Đèn Lồng Lụa}
difficulty: hard
moves: 18
goals:
  banh_xeo: 18
  pho: 12
weights:
  banh_mi: 18
  banh_xeo: 16
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 15
  rau_muong: 18
board: |
  . . o o o . .
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o o o o o .
  . . o o o . .
