# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Brocade Shawl, vi: Khăn Thổ Cẩm}
difficulty: medium
moves: 20
goals:
  pho: 14
  banh_xeo: 10
weights:
  banh_mi: 18
  banh_xeo: 10
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 11
  rau_muong: 18
board: |
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o . o . o .
