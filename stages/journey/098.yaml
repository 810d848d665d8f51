# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Cần Thơ Bridge, vi: Cầu Cần Thơ}
difficulty: very_hard
moves: 26
stars: [2, 7]
grand_combos: true
goals:
  tiffin: all
  steamer: all
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . T . . . T . .
  . T C o . o C T .
  o o C o o o C o o
  o o C o o o C o o
  o o o o o o o o o
  o o o o o o o o o
  o o C o o o C o .
  o o C o o o C o .
  o C C C o C C C .
legend:
  C: steamer_3
  T: tiffin
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . 1 . 1 . 1 . 1 .
  1 . . . 1 . . . 1
  . . . . . . . . .
  2 2 2 2 2 2 2 2 2
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
wraps: |
  . . . . . . . . .
  . . . . . . . . .
  . w . w . w . w .
  w . . . w . . . w
  . . . . . . . . .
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
  > > > > > > > > >
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  Tiffins wait on two pylons and their wrapped cables, and must be brought down to the deck, which carries
  them to the ramp.
