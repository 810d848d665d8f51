# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Thousand-Year Tree, vi: Cây Chò Ngàn Năm}
difficulty: medium
moves: 21
stars: [5, 10]
grand_combos: true
goals:
  wrap: all
  steamer: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o B o o o .
  . o o o E o o o .
  o o o o E o o o o
  o o o E E E o o o
legend:
  B: steamer_2
  E: steamer_3
wraps: |
  . . w w w w w . .
  . w w . . . w w w
  w w . . . . . w w
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  A crown of wraps on a trunk of steamers: two jobs at opposite ends of the board.
