# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Sample Pole, vi: Cây Bẹo}
difficulty: medium
moves: 23
stars: [5, 10]
grand_combos: true
goals:
  wrap: all
  coconut: all
  pho: 50
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1}
board: |
  . . o o o o o . .
  . . o o o o o . .
  . . o o o o o . .
  . o o o o o o o .
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  N o N o N o N o N
  . o o o o o o o .
  . . o o o o o . .
legend:
  N: coconut
wraps: |
  . . . . w . . . .
  . . . w w w . . .
  . . . . w . . . .
  . . . w w w . . .
  . . . . w . . . .
  . . . . w . . . .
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
  > > > > > > > > >
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  A boat shows its wares on a tall pole, and a column popper under it opens them while the river brings the
  coconuts into line.
