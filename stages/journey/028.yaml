# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Mountain Goat, vi: Dê Núi}
difficulty: easy
moves: 26
stars: [7, 13]
grand_combos: true
goals:
  wrap: all
  rau_muong: 30
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  o o . . . . . o o
  . o o . . . o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . . o o o o o . .
  . . . o o o . . .
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . w w . w w . .
  . . . . . . . . .
  . . . . . . . . .
  . . . w w w . . .
  . . . w w w . . .
notes: >-
  A breather: the goat's face is open ground, with wraps for its eyes and beard.
