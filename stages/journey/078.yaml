# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Crazy House, vi: Ngôi Nhà Điên}
difficulty: hard
moves: 23
stars: [5, 10]
grand_combos: true
goals:
  tiffin: 3
  wrap: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . T . . . . o T .
  o o o T . T o o o
  o o o o o o o . o
  o o o o o o o o o
  o . o o o o o o o
  o o o o o o o o o
  o o o . o o o o o
  o o o o o o o o o
  . . o o o o o . .
  . . . . o . . . .
legend:
  T: tiffin
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  w w w . . . . . .
  . . . w w w . . .
  . . . . . . w w w
  . . . . . . . . .
  . . w w . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  Each tiffin has its own crooked way down, through holes and past wrapped landings, to a floor of a
  different height.
