# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Bản Giốc Falls, vi: Thác Bản Giốc}
difficulty: hard
moves: 18
stars: [3, 6]
grand_combos: true
goals:
  lamp: all
  steamer: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  E o E E o E E o E
  o o o o o o o o o
  o o o o o o o o o
  B o B B o B B o B
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  B: steamer_2
  E: steamer_3
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . 1 . . 1 . . 1 .
  . 2 . . 2 . . 2 .
  . 2 . . 2 . . 2 .
  . 2 . . 2 . . 2 .
  . 2 . . 2 . . 2 .
  . 2 . . 2 . . 2 .
  1 1 1 1 1 1 1 1 1
  . 1 1 1 1 1 1 1 .
notes: >-
  Three falls of lamps pour between two ledges of steamers into the pool.
