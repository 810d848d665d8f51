# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Sailing Junk, vi: Thuyền Buồm}
difficulty: hard
moves: 24
goals:
  rau_muong: 18
  banh_xeo: 12
weights:
  banh_mi: 18
  banh_xeo: 12
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 18
  rau_muong: 12
board: |
  . . . o o o .
  . . o o o o .
  . o o o o o .
  o o o o o o .
  . . o o o . .
  o o o o o o o
  o o o o o o o
  . o o o o o .
