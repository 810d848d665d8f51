# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Poem Hat, vi: Nón Bài Thơ}
difficulty: medium
moves: 22
stars: [7, 14]
grand_combos: true
goals:
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . . . o . . . .
  . . . o o o . . .
  . . o o o o o . .
  . o o o o o o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  1 1 1 1 1 1 1 1 1
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  w w w w w w w w w
notes: >-
  The poem is a line of lamps hidden under wraps along the hat's brim.
