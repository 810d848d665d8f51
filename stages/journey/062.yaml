# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Cable Car, vi: Cáp Treo}
difficulty: medium
moves: 28
stars: [7, 12]
grand_combos: true
goals:
  tiffin: 3
  steamer: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  T o T o T o T o T
  C C C C C C C C C
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o B B . . . B B o
legend:
  B: steamer_2
  C: steamer_3
  T: tiffin
currents: |
  > > > > > > > > >
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  The cable carries tiffins round above a row of steamers and drops them through any gap, so open it where
  the bay is shallow.
