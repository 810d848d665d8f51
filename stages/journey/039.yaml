# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Porter's Lunch, vi: Cơm Trưa Đường Rừng}
difficulty: easy
moves: 32
stars: [19, 25]
grand_combos: true
goals:
  tiffin: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . T . T . T . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  T: tiffin
notes: >-
  The first tiffins have a short, open way down.
