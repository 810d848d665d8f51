# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Ninh Kiều Quay, vi: Bến Ninh Kiều}
difficulty: medium
moves: 22
stars: [3, 7]
grand_combos: true
goals:
  envelope: 45
  lamp: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  o o o o o o o o o
  o o o o o o o o o
  o Y o o Y o o Y o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  . o o . . . o o .
legend:
  Y: tree
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . 2 . . 2 . . 2 .
  2 . 2 2 . 2 2 . 2
  . 2 . . 2 . . 2 .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  < < < < < < < < <
  . . . . . . . . .
  > > > > > > > > >
  . . . . . . . . .
notes: Trees and lamps line the quay, and the river keeps bringing new tiles along beneath them.
