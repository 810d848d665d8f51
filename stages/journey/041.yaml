# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Perfume River, vi: Sông Hương}
difficulty: easy
moves: 25
stars: [14, 20]
grand_combos: true
goals:
  tiffin: all
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . T . . . T . .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  T: tiffin
lamps: |
  . . . . . . . . .
  . . 1 . . . 1 . .
  . . 1 . . . 1 . .
  . . 1 . . . 1 . .
  . . 1 . . . 1 . .
  . . 1 . . . 1 . .
  . . 1 . . . 1 . .
notes: >-
  A breather: each tiffin goes down a stair of lamps, so one job does the other.
