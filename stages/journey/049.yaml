# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Royal Banquet, vi: Cơm Cung Đình}
difficulty: medium
moves: 26
stars: [4, 9]
grand_combos: true
goals:
  envelope: 16
  wrap: all
  pho: 40
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . o o o . . .
  . o o o o o o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o Y o o o o
  o o o o o o o o o
  . o o o o o o o .
  . o o o o o o o .
  . . . o o o . . .
legend:
  Y: tree
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . w . w . w . .
  . . . . . . . . .
  . . w . . . w . .
  . . . . . . . . .
  . . w . w . w . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  A round table laid with wrapped dishes about one tree, with an order to serve as well.
