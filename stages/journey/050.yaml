# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Ngọ Môn Gate, vi: Cửa Ngọ Môn}
difficulty: hard
moves: 25
stars: [3, 8]
grand_combos: true
goals:
  tiffin: all
  lamp: all
  envelope: 14
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . . T . T . . .
  . . o o o o o . .
  . o o o o o o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  Y A A A A A A A Y
  o o o o o o o o o
  o o o o o o o o o
  o o o . o . o o o
legend:
  A: steamer
  T: tiffin
  Y: tree
lamps: |
  . . . . . . . . .
  . . 1 1 1 1 1 . .
  . 2 2 2 2 2 2 2 .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  The citadel's gate: a roof of lamps, a wall of steamers between two trees, and tiffins to bring out through
  its arches.
