# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Pine Hill, vi: Đồi Thông}
difficulty: easy
moves: 20
stars: [6, 10]
grand_combos: true
goals:
  lamp: all
  envelope: 12
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . . o . . . .
  . . . o o o . . .
  . . o o o o o . .
  . o o o o o o o .
  . . o o Y o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  . . . o o o . . .
legend:
  Y: tree
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . 1 1 1 . . .
  . . . . . . . . .
  . . 1 1 . 1 1 . .
  . . . 1 . 1 . . .
  . . . . . . . . .
  . 1 1 1 1 1 1 1 .
  . . . . . . . . .
notes: Garlands of lamps hang across a great pine, and the middle one passes on both sides of a lucky tree.
