# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Sand Sledding, vi: Trượt Cát}
difficulty: easy
moves: 19
stars: [8, 12]
grand_combos: true
goals:
  tiffin: 2
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  o o o . . . . . .
  T T T o . . . . .
  o o o o o . . . .
  o o o o o o o . .
  o o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
legend:
  T: tiffin
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 2 2 . . . . . .
  . 2 2 2 . . . . .
  . 2 2 2 2 2 . . .
  . 1 1 1 1 1 1 . .
currents: |
  . . . . . . . . .
  > > v . . . . . .
  . . > v . . . . .
  . . . > > v . . .
  . . . . . > v . .
  . . . . . . > v .
  . . . . . . . > v
  . . . . . . . . v
notes: >-
  The slope slides the tiffins to the foot of the dune by itself, unless a match for the lamps digs the sand
  from under them.
