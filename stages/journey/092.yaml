# yaml-language-server: $schema=../../assets/schemas/stage.json
version: 1
name: {en: Monkey Bridge, vi: Cầu Khỉ}
difficulty: hard
moves: 19
stars: [4, 8]
grand_combos: true
goals:
  tiffin: all
  hyacinth: all
weights: {banh_xeo: 1, ca_phe_trung: 1, goi_cuon: 1, pho: 1, rau_muong: 1}
board: |
  T T T T o . . . .
  o o o o o o o o .
  o o o o o o o o o
  o o o o o o o o o
  o o o o o o o o o
  H H H H H H H o o
  H H H H H H H o .
  o H H H H H o o .
  . . o o o o o . .
legend:
  H: hyacinth
  T: tiffin
wraps: |
  . . . . . . . . .
  w w w w . . . . .
  . . . . . . . . .
  . . . . . . . . .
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
  > > > > > > > > v
  . . . . . . . . v
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
notes: >-
  A thin current bridges the hyacinth, whose plants hold the tiffins up, so ferry them over before clearing
  the creek.
