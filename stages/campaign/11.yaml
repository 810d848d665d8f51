# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Kissing Rocks, vi: Hòn Trống Mái}
difficulty: hard
moves: 22
goals:
  rau_muong: 16
  banh_xeo: 11
weights:
  banh_mi: 18
  banh_xeo: 14
  ca_phe_trung: 18
  goi_cuon: 18
  pho: 18
  rau_muong: 14
board: |
  . o o . o o .
  o o o . o o o
  o o o o o o o
  o o o o o o o
  o o o . o o o
  o o o . o o o
  . o o . o o .
  o o o o o o o
