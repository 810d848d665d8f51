# yaml-language-server: $schema=../../assets/schemas/stage.json
# After each turn, everything on a lane moves one cell along it. The upper lane is open and has a bend: what
# is in its last cell goes back to its first. The lower lane is a ring.
version: 1
name: {en: River Bend, vi: Khúc Sông Quanh}
difficulty: easy
moves: 10
goals:
  pho: 20
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  o o o o o o o
  . o o o o o .
currents: |
  . . . . . . .
  > > > v . . .
  . . . > > > >
  . . . . . . .
  . . > > v . .
  . . ^ . v . .
  . . ^ < < . .
