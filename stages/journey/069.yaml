# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Đầm Market, vi: Chợ Đầm}
difficulty: medium
moves: 21
stars: [5, 8]
grand_combos: true
goals:
  tiffin: 3
  envelope: 36
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o o o o o o .
  T o T o T o T o T
  o Y o Y o Y o Y o
  o o o o o o o o o
  o o o o o o o o o
  . o o o o o o o .
legend:
  Y: tree
  T: tiffin
currents: |
  . . . . . . . . .
  . . . . . . . . .
  > > > > > > > > >
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  The current carries the tiffins along a hedge of trees, so clear under a gap just as one passes over it.
