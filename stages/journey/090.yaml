# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Basket Boat at Sea, vi: Thúng Ra Khơi}
difficulty: very_hard
moves: 20
stars: [2, 5]
grand_combos: true
goals:
  coconut: all
  steamer: all
  lamp: all
weights: {banh_mi: 1, banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o C C C o o .
  o o N o o o N o o
  o C o o o o o C o
  o C o o N o o C o
  o C o o o o o C o
  o o N o o o N o o
  . o o C C C o o .
  . . o o o o o . .
legend:
  C: steamer_3
  N: coconut
lamps: |
  . . . . . . . . .
  . . 2 2 2 2 2 . .
  . 2 . . . . . 2 .
  . 2 . . . . . 2 .
  . 2 . . . . . 2 .
  . 2 . . . . . 2 .
  . 2 . . . . . 2 .
  . . 2 2 2 2 2 . .
  . . . . . . . . .
currents: |
  . . . . . . . . .
  . . . . . . . . .
  . . > > > > v . .
  . . ^ . . . v . .
  . . ^ . . . v . .
  . . ^ . . . v . .
  . . ^ < < < < . .
  . . . . . . . . .
  . . . . . . . . .
notes: The round boat spins with coconuts aboard, and its woven rim is best broken from the inside.
