# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Peach Blossom, vi: Cành Đào Ngày Tết}
difficulty: easy
moves: 18
stars: [6, 9]
grand_combos: true
goals:
  envelope: 24
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o Y o o o Y o o
  o o o o o o o o o
  o o o o Y o o o o
  . o o o o o o o .
  . . o o o o o . .
legend:
  Y: tree
notes: >-
  The first trees stand in an open garden, with matches on every side.
