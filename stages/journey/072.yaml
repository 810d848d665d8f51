# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Strawberry Beds, vi: Luống Dâu Tây}
difficulty: medium
moves: 23
stars: [5, 9]
grand_combos: true
goals:
  wrap: all
  envelope: 24
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o Y o o Y o o Y o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
legend:
  Y: tree
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . w . . w . . w .
  . w . . w . . w .
  . w . . w . . w .
  . w . . w . . w .
  . . . . . . . . .
notes: Wraps line three beds with a tree at the head of each, and upright matches run best along the furrows.
