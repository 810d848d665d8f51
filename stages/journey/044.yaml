# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Thiên Mụ Pagoda, vi: Chùa Thiên Mụ}
difficulty: hard
moves: 16
stars: [3, 7]
grand_combos: true
goals:
  tiffin: all
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . . . . T . . . .
  . . . o o o . . .
  . . . o o o . . .
  . . o o o o o . .
  . . o o o o o . .
  . o o o o o o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
legend:
  T: tiffin
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . w w w . . .
  . . . . . . . . .
  . . w w w w w . .
  . . . . . . . . .
  . . . . . . . . .
  . w w w w w w w .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  One tiffin must come down through every wrapped storey of the tower.
