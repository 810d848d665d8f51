# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Leaf Parcels, vi: Nem Gói Lá}
difficulty: easy
moves: 19
stars: [7, 12]
grand_combos: true
goals:
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
wraps: |
  . . . . . . . . .
  . w . w . w . w .
  . . . . . . . . .
  . . w . w . w . .
  . . . . . . . . .
  . w . w . w . w .
  . . . . . . . . .
  . . w . w . w . .
notes: >-
  The first wraps stand apart, so a line can reach each from any side.
