# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Hải Vân Pass, vi: Đèo Hải Vân}
difficulty: easy
moves: 18
stars: [6, 10]
grand_combos: true
goals:
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . . o o o o o . .
  . o o o o o o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
lamps: |
  . . . . . . . . .
  . . . 1 1 1 . . .
  . . . . . 1 . . .
  . . 2 2 2 2 . . .
  . . 2 . . . . . .
  . . 2 2 2 2 2 2 .
  . . . . . . . 2 .
  . 2 2 2 2 2 2 2 .
  . . . . . . . . .
notes: >-
  A road of lamps winds down the mountain, darker as it descends, and a popper along a straight lights it
  all.
