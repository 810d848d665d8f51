# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Glasshouse, vi: Nhà Kính}
difficulty: medium
moves: 24
stars: [7, 12]
grand_combos: true
goals:
  hyacinth: all
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . . o o o o o . .
  . o o o o o o o .
  o o o o B o o o o
  o o o B H B o o o
  o o B H H H B o o
  o B H H H H H B o
  o B B B B B B B o
  o o o o o o o o o
legend:
  B: steamer_2
  H: hyacinth
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 2 . . . .
  . . . 2 2 2 . . .
  . . 1 1 1 1 1 . .
  . . . . . . . . .
  . . . . . . . . .
notes: Steamers pen the hyacinth in and need not go, so open one door and leave the other walls standing.
