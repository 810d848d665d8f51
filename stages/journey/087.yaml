# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Hourglass, vi: Đồng Hồ Cát}
difficulty: medium
moves: 21
stars: [5, 10]
grand_combos: true
goals:
  tiffin: all
  wrap: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  o o T T T T T o o
  o o o o o o o o o
  . o o o o o o o .
  . . o o o o o . .
  . . o o o o o . .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o . . . o o o
legend:
  T: tiffin
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . w w w w w . .
  . . w w w w w . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  > > > > . < < < <
  . . . . . . . . .
notes: >-
  Wraps stop up the neck of the glass, and below it two currents sweep the tiffins to the hole in the
  middle.
