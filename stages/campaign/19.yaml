# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Basket Boat, vi: Thuyền Thúng}
difficulty: hard
moves: 16
goals:
  banh_xeo: 22
  pho: 14
weights:
  banh_mi: 18
  banh_xeo: 20
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 20
  rau_muong: 18
board: |
  . o o o o o .
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o o o o o .
