# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Fairy Stream, vi: Suối Tiên}
difficulty: hard
moves: 18
stars: [2, 6]
grand_combos: true
goals:
  hyacinth: all
  lamp: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o o . .
  o o o o o o o o .
  H H o o o H H H o
  H H H o o H H H H
  H H H H o o H H H
  H H H H o o o H H
  o H H o o o H H o
  . o o o o o o o o
  . . o o o o o o o
legend:
  H: hyacinth
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  2 2 . . . 2 2 2 .
  2 2 2 . . 2 2 2 2
  2 2 2 2 . . 2 2 2
  2 2 2 2 . . . 2 2
  . 2 2 . . . 2 2 .
  . . . . . . . . .
  . . . . . . . . .
currents: |
  . . v . . . . . .
  . . v . . . . . .
  . . > > v . . . .
  . . . . v . . . .
  . . . . > v . . .
  . . . . . v . . .
  . . . v < < . . .
  . . . v . . . . .
  . . . v . . . . .
notes: >-
  Hyacinth cannot grow on the stream, so the winding water is always open for cutting at the lamps on both
  banks.
