# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Moọc Spring, vi: Suối Nước Moọc}
difficulty: easy
moves: 22
stars: [8, 13]
grand_combos: true
goals:
  wrap: all
  goi_cuon: 30
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . o o o o . .
  . o o o o o o .
  o o o o o o o o
  o o o o o o o o
  o o o K o o o o
  o o o o o o o o
  . o o o o o o .
  . . o o o o . .
legend:
  K: sticky_rice
wraps: |
  . . . . . . . .
  . . . . . . . .
  . . . w w . . .
  . . w . . w . .
  . . w . . w . .
  . . . w w . . .
  . . . . . . . .
  . . . . . . . .
notes: >-
  A breather: a Sticky Rice wells up in a ring of wraps.
