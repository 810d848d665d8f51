# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Coconut Tide, vi: Dừa Theo Con Nước}
difficulty: easy
moves: 17
stars: [6, 10]
grand_combos: true
goals:
  coconut: all
weights: {banh_mi: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o V o o . .
  . o o o o o o o .
  o o o o o o o o o
  N o o N o o N o o
  o o o o o o o o o
  o o N o o N o o N
  o o o o o o o o o
  o N o . N . o N o
legend:
  N: coconut
  V: column_popper
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  > > > > > > > > >
  . . . . . . . . .
  < < < < < < < < <
  . . . . . . . . .
  . . . . . . . . .
notes: Two tides carry coconuts in opposite ways, so wait until a blast will catch several at once.
