# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Po Nagar Towers, vi: Tháp Bà Ponagar}
difficulty: very_hard
moves: 22
stars: [2, 5]
grand_combos: true
goals:
  tiffin: all
  steamer: all
  lamp: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  . . o o o o o . .
  . o o o T o o o .
  o o o o C o o o o
  o T o B C B o T o
  o C o C C C o C o
  o C o C o C o C o
  o C o C o C o C o
  o o o o o o o o o
  o o o o o o o o o
  o o o . . . o o o
legend:
  B: steamer_2
  C: steamer_3
  T: tiffin
lamps: |
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . 2 . . . .
  . 2 . 2 2 2 . 2 .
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
  . . . . . . . . .
  > > > > . < < < <
  . . . . . . . . .
notes: >-
  An offering tops each of three brick towers, and must come down through the bricks to the current that
  runs along the terrace.
