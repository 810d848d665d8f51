# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Hàn River, vi: Sông Hàn}
difficulty: easy
moves: 19
stars: [5, 9]
grand_combos: true
goals:
  pho: 36
  banh_mi: 36
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o .
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  o o o o o o o o
  . o o o o o o .
currents: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  > > > > > > > >
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
notes: One straight current crosses the board, and shifts its row one cell after every turn.
