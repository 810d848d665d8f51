# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Hòn Khói Salt Fields, vi: Ruộng Muối Hòn Khói}
difficulty: hard
moves: 23
stars: [3, 7]
grand_combos: true
goals:
  steamer: all
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . o o o o o o o .
  o o o o o o o o o
  o B B o o o B B o
  o B B o o o B B o
  o o o o o o o o o
  o o o o o o o o o
  o o C C o C C o o
  o o C C o C C o o
  . o o o o o o o .
legend:
  B: steamer_2
  C: steamer_3
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . 1 1 . . . 1 1 .
  . 1 1 . . . 1 1 .
  . . . . . . . . .
  . . . . . . . . .
  . . 2 2 . 2 2 . .
  . . 2 2 . 2 2 . .
  . . . . . . . . .
notes: >-
  Four heaps of steamers cover four pans of lamps, and a match on the dyke between them works on two heaps.
