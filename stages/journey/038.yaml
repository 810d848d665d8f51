# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Paradise Cave, vi: Động Thiên Đường}
difficulty: hard
moves: 20
stars: [5, 10]
grand_combos: true
goals:
  lamp: all
  coconut: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  B B B E E E B B B
  o o o o o o o o o
  o o o o o o o o o
  N o N o N o N o N
legend:
  B: steamer_2
  E: steamer_3
  N: coconut
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . 2 . 2 . 2 . 2 .
  . 2 . 2 . 2 . 2 .
  . 2 . 2 . 2 . 2 .
notes: >-
  A wall of steamers shuts off the lower hall, with its lamps and coconuts.
