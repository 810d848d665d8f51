# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Sea Turtle, vi: Rùa Biển}
difficulty: medium
moves: 16
stars: [5, 9]
grand_combos: true
goals:
  hyacinth: all
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . . o o o . . .
  o o . o o o . o o
  o o o o o o o o o
  o o o o o o o o o
  o o o H H H o o o
  o o o H H H o o o
  o o o o H o o o o
  . o o o o o o o .
  o o o o o o o o o
  o o . . o . . o o
legend:
  H: hyacinth
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . w w w . . .
  . . w . . . w . .
  . . w . . . w . .
  . . . w . w . . .
  . . . . w . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  The hyacinth on the turtle's back cannot spread until its shell of wraps is opened, so choose when to
  break in.
