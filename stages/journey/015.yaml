# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Angel's Eye Mountain, vi: Núi Mắt Thần}
difficulty: medium
moves: 20
stars: [5, 10]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . . o o o o o . .
  . o o . . . o o .
  o o o . . . o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
lamps: |
  . . . . . . . . .
  . . 2 2 2 2 2 . .
  . . 2 . . . 2 . .
  . . 2 . . . 2 . .
  . . 2 2 2 2 2 . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  Lamps ring the hole in the mountain, where lines are hard to make.
