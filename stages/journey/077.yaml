# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Valley of Love, vi: Thung Lũng Tình Yêu}
difficulty: medium
moves: 26
stars: [5, 9]
grand_combos: true
goals:
  envelope: 26
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . o o o . o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o Y o Y o o o
  o o o o o o o o o
  . o o o o o o o .
  . . o o o o o . .
  . . . o o o . . .
  . . . . o . . . .
legend:
  Y: tree
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . w . w . . .
  . . w . w . w . .
  . . . w . w . . .
  . . . . w . . . .
  . . . . w . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  A wrapped match gives the trees nothing, so untie the ribbon round the couple before gathering envelopes.
