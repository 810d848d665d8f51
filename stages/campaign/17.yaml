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
  banh_xeo: 15
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 16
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
